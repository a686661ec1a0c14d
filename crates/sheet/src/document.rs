mod measuring;

use crate::choices::Lattice;
use crate::entry::Entry;
use crate::font::Fonts;
use crate::frame::Frame;
use crate::front_matter::FrontMatter;
use crate::heading::{self, Statement};
use crate::marks::{Area, Page};
use crate::plan::{Content, Plan};
use crate::slot::Slot;
use crate::{MOST_PUZZLES, Options, SheetError, booklet, figure, press};
use measuring::Cautions;
use ninefold_engine::{Layout, Level, Puzzle, Rules};
use ninefold_text::{SheetText, t};
use std::ops::Range;

/// An address up to this many bytes fits a QR code with any generated puzzle.
const SAFE_ADDRESS: usize = 2000;

/// Puzzles laid out on pages. Making one is quick: a page is drawn only when it is asked for.
pub struct Document<'a> {
    pub(crate) puzzles: Vec<(Puzzle, Level)>,
    pub(crate) options: Options,
    pub(crate) fonts: &'a Fonts<'a>,
    pub(crate) frame: Frame,
    pub(crate) plan: Plan,
    pub(crate) front: FrontMatter,
    /// For each puzzle, its place among those that were given.
    order: Vec<usize>,
    /// The pages that are printed. Each keeps its number, and so its side of the binding.
    part: Range<usize>,
    paper_size: (f32, f32),
    cautions: Cautions,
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
            generated.try_for_each(|(puzzle, _)| figure::qr_code(address, puzzle, options.symbols).map(drop))?;
        }
        options.language.speak(|| Self::lay_out(puzzles, options.clone(), fonts))
    }

    /// A book takes fewer grids a page for as long as its type is too small.
    fn lay_out(puzzles: &[(Puzzle, Level)], mut options: Options, fonts: &'a Fonts<'a>) -> Result<Self, SheetError> {
        let cells_a_side = puzzles.iter().map(|(puzzle, _)| puzzle.layout().size().side()).max().unwrap_or(1);
        let chosen = (options.per_page, options.answers_per_page.lattice());
        let mut key = chosen.1.unwrap_or_else(|| Frame::narrowest(&options).key_lattice(&options, cells_a_side));
        loop {
            let mut document = Self::planned(puzzles, options.clone(), key, fonts)?;
            let (mut fewer, mut fewer_answers) = (None, None);
            for crowding in document.crowding() {
                let has_way_out = match document.plan.pages[crowding.page] {
                    Content::Puzzles(_) => options.per_page.fewer().inspect(|&count| fewer = Some(count)).is_some(),
                    Content::Key(_) => key.fewer().inspect(|&lattice| fewer_answers = Some(lattice)).is_some(),
                    _ => false,
                };
                if !has_way_out && !crowding.is_bearable {
                    return Err(document.too_small(crowding.page));
                }
            }
            if fewer.is_none() && fewer_answers.is_none() {
                document.check_back_text()?;
                document.cautions.has_fewer_grids =
                    chosen.0 != options.per_page || chosen.1.is_some_and(|own| own != key);
                return Ok(document);
            }
            (options.per_page, key) = (fewer.unwrap_or(options.per_page), fewer_answers.unwrap_or(key));
        }
    }

    fn planned(
        puzzles: &[(Puzzle, Level)],
        options: Options,
        key: Lattice,
        fonts: &'a Fonts<'a>,
    ) -> Result<Self, SheetError> {
        let levels = |puzzles: &[(Puzzle, Level)]| puzzles.iter().map(|&(_, level)| level).collect::<Vec<_>>();
        let order = options.order(&levels(puzzles));
        let puzzles: Vec<_> = order.iter().map(|&place| puzzles[place].clone()).collect();
        let front = FrontMatter::new(&puzzles, &options, Frame::narrowest(&options), fonts)?;
        let plan = Plan::new(&levels(&puzzles), &options, key, &front);
        let (frame, part) = (Frame::new(&options, plan.pages.len()), plan.part(options.part_in_force()));
        let (paper_size, cautions) = (options.sheet_size(), Cautions::default());
        let mut document = Self { puzzles, options, fonts, frame, plan, front, order, part, paper_size, cautions };
        if let Some(column) = &document.options.column {
            let heights = (0..document.puzzles.len()).map(|place| document.draw_column(column, place).1);
            document.paper_size = (column.width.points(), heights.fold(0.0, f32::max));
        }
        document.cautions = document.measure_grids()?;
        Ok(document)
    }

    /// How many sides of paper it takes. A booklet has two pages on each.
    pub fn page_count(&self) -> usize {
        if self.options.booklet { booklet::side_count(self.part.len()) } else { self.part.len() }
    }

    /// The width and height of those sides, in points.
    pub fn paper_size(&self) -> (f32, f32) {
        self.paper_size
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
        let mut page = self.options.language.speak(|| self.draw_page(index));
        if self.options.book.is_some() {
            press::keep_limits(&mut page);
        }
        page
    }

    pub(crate) fn draw_page(&self, index: usize) -> Page {
        let (mut page, body) = self.start_page(index);
        match &self.plan.pages[index] {
            Content::Empty => {}
            Content::Title => self.draw_title_page(&mut page, body),
            Content::Copyright => self.draw_copyright(&mut page, body),
            Content::Contents => self.draw_contents(&mut page, body),
            Content::Introduction(place) => self.draw_introduction(&mut page, body, *place),
            Content::Rules(place) => self.draw_rules(&mut page, body, *place),
            Content::Column(place) => {
                page.extend(self.options.column.iter().flat_map(|own| self.draw_column(own, *place).0))
            }
            Content::Divider => self.draw_divider(&mut page, body, index),
            Content::BlankGrids(count) => {
                let layout = Layout::new(self.options.blank_size);
                for slot in self.slots(body, false).take(*count) {
                    slot.bare().blank(&mut page, &layout, self.options.inking());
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
    pub(crate) fn start_page(&self, index: usize) -> (Page, Area) {
        let Self { options, fonts, frame, .. } = self;
        let is_right_hand = self.is_right_hand(index);
        let (mut page, mut area, content) = (Page::new(), frame.area(is_right_hand), &self.plan.pages[index]);
        if matches!(
            content,
            Content::Empty | Content::Title | Content::Copyright | Content::Divider | Content::Column(_)
        ) {
            return (page, area);
        }
        let whole = area;
        if options.page_numbers || options.book.is_some() {
            frame.number(&mut page, &mut area, self.page_number(index), options);
        }
        if let Some(code) = options.code.as_ref().filter(|_| options.book.is_none()) {
            area.height = area.height.min(frame.code(&mut page, whole, code, options, fonts));
        }
        if matches!(content, Content::Contents | Content::Introduction(_) | Content::Rules(_)) {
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

    pub(crate) fn slots(&self, body: Area, is_key: bool) -> impl Iterator<Item = Slot<'_>> {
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

    pub(crate) fn entry(&self, place: usize, is_key: bool) -> Entry<'_> {
        let other_page = match (self.options.has_references(), is_key) {
            (false, _) => None,
            (true, true) => self.plan.page_of_puzzle(place),
            (true, false) => self.plan.page_of_answer(place),
        };
        let (puzzle, level) = &self.puzzles[place];
        let other_page = other_page.map(|index| self.page_number(index));
        let day = self.options.first_day.map(|first| first.after(self.order[place]));
        Entry { puzzle, level: *level, number: self.options.first_puzzle + place, day, other_page }
    }
}

#[cfg(test)]
mod tests;
