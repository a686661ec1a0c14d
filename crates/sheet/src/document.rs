use crate::font::Fonts;
use crate::frame::Frame;
use crate::heading::{self, Statement};
use crate::length::MILLIMETRE;
use crate::marks::{Area, Page};
use crate::plan::{Content, Plan};
use crate::rules_page::RulesPages;
use crate::slot::{Entry, Fitted, Slot};
use crate::{MOST_PUZZLES, Options, SheetError, booklet, figure};
use ninefold_engine::{Layout, Level, Puzzle, Rules};
use ninefold_text::{SheetText, t};
use std::ops::Range;

/// An address up to this many bytes fits a QR code with any generated puzzle.
const SAFE_ADDRESS: usize = 2000;
/// A narrower grid is no more than a blot.
const SMALLEST_GRID: f32 = 5.0 * MILLIMETRE;
/// The side of a cell in an answer that is easy to read, and the same for large print.
const LEGIBLE_CELL: [f32; 2] = [3.3 * MILLIMETRE, 7.0 * MILLIMETRE];
/// Its sum is then 5 pt.
const LEGIBLE_LABELLED_CELL: f32 = 8.0 * MILLIMETRE;
const LEGIBLE_TYPE: f32 = 6.0;

/// Puzzles laid out on pages. Making one is quick: a page is drawn only when it is asked for.
pub struct Document<'a> {
    pub(crate) puzzles: Vec<(Puzzle, Level)>,
    pub(crate) options: Options,
    pub(crate) fonts: &'a Fonts<'a>,
    pub(crate) frame: Frame,
    pub(crate) plan: Plan,
    rules: RulesPages,
    /// The pages that are printed. Each keeps its number, and so its side of the binding.
    part: Range<usize>,
    small_answers: Option<usize>,
    has_small_sums: bool,
}

impl<'a> Document<'a> {
    /// Lays the puzzles out and numbers them, in [`Options::order`].
    pub fn new(puzzles: &[(Puzzle, Level)], options: &Options, fonts: &'a Fonts<'a>) -> Result<Self, SheetError> {
        if puzzles.len() > MOST_PUZZLES || (puzzles.is_empty() && options.blank_grids == 0) {
            return Err(SheetError::PuzzleCount);
        }
        let mut options = options.checked(fonts)?;
        // Blank grids alone have no rules, levels or solutions to make a book of.
        options.book.take_if(|_| puzzles.is_empty());
        if let Some(address) = options.qr_address.as_ref().filter(|address| address.len() > SAFE_ADDRESS) {
            let mut generated = puzzles.iter().filter(|(puzzle, _)| !puzzle.layout().is_custom());
            generated.try_for_each(|(puzzle, _)| figure::qr_code(address, puzzle).map(drop))?;
        }
        let levels = |puzzles: &[(Puzzle, Level)]| puzzles.iter().map(|&(_, level)| level).collect::<Vec<_>>();
        let puzzles: Vec<_> = options.order(&levels(puzzles)).into_iter().map(|place| puzzles[place].clone()).collect();
        let narrowest = Frame::narrowest(&options);
        let cells_a_side = puzzles.iter().map(|(puzzle, _)| puzzle.layout().size().side()).max().unwrap_or(1);
        let key_lattice =
            options.answers_per_page.lattice().unwrap_or_else(|| narrowest.key_lattice(&options, cells_a_side));
        let rules = options.language.speak(|| RulesPages::new(&puzzles, &options, narrowest, fonts))?;
        let plan = options.language.speak(|| Plan::new(&levels(&puzzles), &options, key_lattice, rules.count()));
        let (frame, part) = (Frame::new(&options, plan.pages.len()), plan.part(options.part_in_force()));
        let mut document =
            Self { puzzles, options, fonts, frame, plan, rules, part, small_answers: None, has_small_sums: false };
        (document.small_answers, document.has_small_sums) =
            document.options.language.speak(|| document.measure_grids())?;
        Ok(document)
    }

    /// How many sides of paper it takes. A booklet has two pages on each.
    pub fn page_count(&self) -> usize {
        if self.options.booklet { booklet::side_count(self.part.len()) } else { self.part.len() }
    }

    /// The width and height of those sides, in points.
    pub fn paper_size(&self) -> (f32, f32) {
        self.options.sheet_size()
    }

    /// The width of the smallest answers in millimetres, if they are hard to read.
    pub fn small_answers(&self) -> Option<usize> {
        self.small_answers
    }

    /// Whether a puzzle is so small that its sums or its setter's rules are hard to read.
    pub fn has_small_sums(&self) -> bool {
        self.has_small_sums
    }

    pub(crate) fn title(&self) -> String {
        let Options { title, language, .. } = &self.options;
        if title.is_empty() { language.speak(|| t(SheetText::Untitled)) } else { title.clone() }
    }

    /// The pages on a side of paper, each with its left edge.
    pub(crate) fn side(&self, side: usize) -> impl Iterator<Item = (f32, Page)> {
        let places = if self.options.booklet { booklet::pages_on(side, self.part.len()).to_vec() } else { vec![side] };
        let placed = places.into_iter().zip([0.0, self.options.page_size().0]);
        placed
            .filter(|&(place, _)| place < self.part.len())
            .map(|(place, left)| (left, self.page(self.part.start + place)))
    }

    /// Each chapter's name, and the side of paper on which it starts.
    pub(crate) fn bookmarks(&self) -> impl Iterator<Item = (&str, usize)> {
        self.plan.chapters.iter().filter(|chapter| self.part.contains(&chapter.page)).map(|chapter| {
            let place = chapter.page - self.part.start;
            (&*chapter.name, if self.options.booklet { booklet::side_of(place, self.part.len()) } else { place })
        })
    }

    pub(crate) fn page(&self, index: usize) -> Page {
        self.options.language.speak(|| self.draw_page(index))
    }

    fn draw_page(&self, index: usize) -> Page {
        let (mut page, body) = self.start_page(index);
        match &self.plan.pages[index] {
            Content::Empty => {}
            Content::Title => self.draw_title_page(&mut page, body),
            Content::Copyright => self.draw_copyright(&mut page, body),
            Content::Contents => self.draw_contents(&mut page, body),
            Content::Rules(place) => self.rules.draw(*place, &mut page, body, self.fonts),
            Content::Divider => self.draw_divider(&mut page, body, index),
            Content::BlankGrids(count) => {
                let layout = Layout::new(self.options.blank_size);
                for slot in self.slots(body, false).take(*count) {
                    slot.bare().blank(&mut page, &layout, self.options.large_print);
                }
            }
            content @ (Content::Puzzles(puzzles) | Content::Key(puzzles)) => {
                let is_key = matches!(content, Content::Key(_));
                for (slot, place) in self.slots(body, is_key).zip(puzzles.clone()) {
                    slot.draw(&mut page, &self.entry(place, is_key), self.fonts);
                }
            }
        }
        page
    }

    pub(crate) fn page_number(&self, index: usize) -> usize {
        self.options.first_page + index
    }

    /// A booklet starts with its front, whatever that page's number.
    fn is_right_hand(&self, index: usize) -> bool {
        let front = if self.options.booklet { self.page_number(self.part.start) } else { 1 };
        self.page_number(index) % 2 == front % 2
    }

    /// A page with its heading and number, and the room that is left on it.
    fn start_page(&self, index: usize) -> (Page, Area) {
        let Self { options, fonts, frame, .. } = self;
        let is_right_hand = self.is_right_hand(index);
        let (mut page, mut area, content) = (Page::new(), frame.area(is_right_hand), &self.plan.pages[index]);
        if matches!(content, Content::Empty | Content::Title | Content::Copyright | Content::Divider) {
            return (page, area);
        }
        let whole = area;
        if options.page_numbers || options.book.is_some() {
            frame.number(&mut page, &mut area, self.page_number(index), options);
        }
        if let Some(code) = options.code.as_ref().filter(|_| options.book.is_none()) {
            area.height = area.height.min(frame.code(&mut page, whole, code, options, fonts));
        }
        if matches!(content, Content::Contents | Content::Rules(_)) {
            return (page, area);
        }
        match self.plan.chapter_of(index) {
            Some(chapter) if is_right_hand => frame.running_head(&mut page, &mut area, &chapter.name, true, fonts),
            Some(_) => frame.running_head(&mut page, &mut area, &self.title(), false, fonts),
            None => heading::title(&mut page, &mut area, &options.title, (frame.label_size * 1.9).min(24.0), fonts),
        }
        match content {
            Content::Key(_) if options.book.is_some() => {}
            Content::Key(_) => heading::subtitle(&mut page, &mut area, t(SheetText::Answers), frame.label_size * 1.2),
            _ if options.name_lines => heading::name_lines(&mut page, &mut area, frame.label_size, fonts),
            _ => {}
        }
        if let Content::Puzzles(places) = content {
            // A setter's puzzle has its rules under it. A modern kind's are stated unasked, unless a book has done so
            // and its grids show them.
            let is_due = |layout: &Layout| {
                layout.unseen_rules() != Rules::CLASSIC || (layout.has_more_rules() && options.book.is_none())
            };
            let layouts = self.puzzles[places.clone()].iter().map(|(puzzle, _)| puzzle.layout());
            let told = layouts.filter(|layout| !layout.is_custom() && (options.rules || is_due(layout)));
            let statements = Statement::of(told, options.symbols);
            if !statements.is_empty() {
                heading::rules(&mut page, &mut area, &statements, frame.label_size, fonts);
            }
        }
        (page, area)
    }

    fn slots(&self, body: Area, is_key: bool) -> impl Iterator<Item = Slot<'_>> {
        let is_large = self.puzzles.iter().any(|(puzzle, _)| puzzle.layout().size().is_large());
        let lattice = if is_key { self.plan.key_lattice } else { self.options.per_page.lattice() };
        let scale = match lattice.count() {
            ..=2 => 1.2,
            _ if is_key && !self.options.large_print => 0.85,
            _ => 1.0,
        };
        let (options, label_size) = (&self.options, self.frame.label_size * scale);
        self.frame.divide(body, lattice).map(move |area| Slot { area, is_key, options, label_size, is_large })
    }

    fn entry(&self, place: usize, is_key: bool) -> Entry<'_> {
        let other_page = match (self.options.has_references(), is_key) {
            (false, _) => None,
            (true, true) => self.plan.page_of_puzzle(place),
            (true, false) => self.plan.page_of_answer(place),
        };
        let (puzzle, level) = &self.puzzles[place];
        let other_page = other_page.map(|index| self.page_number(index));
        Entry { puzzle, level: *level, number: self.options.first_puzzle + place, other_page }
    }

    /// Refuses pages that have no room for their grids, and finds answers and sums that are too small.
    fn measure_grids(&self) -> Result<(Option<usize>, bool), SheetError> {
        if self.frame.area.width.min(self.frame.area.height) < SMALLEST_GRID {
            return Err(SheetError::NoRoom);
        }
        let legible_cell = LEGIBLE_CELL[usize::from(self.options.large_print)];
        let (mut small_answers, mut has_small_sums) = (Vec::new(), false);
        for index in self.part.clone() {
            let (puzzles, is_key) = match &self.plan.pages[index] {
                Content::Puzzles(puzzles) => (&self.puzzles[puzzles.clone()], false),
                Content::Key(puzzles) => (&self.puzzles[puzzles.clone()], true),
                Content::BlankGrids(_) => (&[][..], false),
                _ => continue,
            };
            // A page's slots are all of one size.
            let Some(slot) = self.slots(self.start_page(index).1, is_key).next() else { continue };
            let places = slot.places();
            let grid = if puzzles.is_empty() { slot.bare() } else { places.grid };
            if grid.side < SMALLEST_GRID {
                return Err(SheetError::NoRoom);
            }
            let is_cramped = |layout: &Layout| {
                layout.has_labels() && grid.side < LEGIBLE_LABELLED_CELL * layout.size().side() as f32
            };
            has_small_sums |= !is_key && puzzles.iter().any(|(puzzle, _)| is_cramped(puzzle.layout()));
            for (puzzle, _) in puzzles.iter().filter(|(puzzle, _)| puzzle.layout().is_custom()) {
                let Fitted { places, legend, .. } = slot.fitted(puzzle, self.fonts);
                if places.grid.side < SMALLEST_GRID {
                    return Err(SheetError::NoRoom);
                }
                has_small_sums |= legend.is_some_and(|legend| legend.type_size() < LEGIBLE_TYPE);
            }
            let cells = puzzles.iter().map(|(puzzle, _)| puzzle.layout().size().side()).max().unwrap_or(0);
            let small = places.answer.filter(|answer| answer.side < legible_cell * cells as f32);
            small_answers.extend(small.map(|answer| (answer.side / MILLIMETRE) as usize));
        }
        Ok((small_answers.into_iter().min(), has_small_sums))
    }
}

#[cfg(test)]
mod tests;
