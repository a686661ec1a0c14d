//! What a book says between its contents and its puzzles: an introduction, and a page for each kind inside.

use crate::book::draw_page_heading;
use crate::example::Example;
use crate::font::Fonts;
use crate::frame::Frame;
use crate::grid::{Inking, Square};
use crate::heading::Statement;
use crate::lettering::Block;
use crate::marks::{Anchor, Area, Page, Style};
use crate::press::SMALLEST_TYPE;
use crate::{Document, Options, SheetError};
use ninefold_engine::{Layout, Level, Puzzle};
use ninefold_text::{SheetText, t};

/// Running text is set more openly than a caption.
const PROSE_LEADING: f32 = 1.5;
/// The words of a kind's page shrink until its grid has this share of the page's width.
const GRID_SHARE: f32 = 0.72;
const WIDEST_GRID: f32 = 340.0;

#[derive(Default)]
pub(crate) struct FrontMatter {
    /// Page by page.
    pub introduction: Vec<Block>,
    /// The rules of each kind, and the place of its easiest puzzle.
    pub kinds: Vec<(Statement, usize)>,
}

impl FrontMatter {
    pub fn new(
        puzzles: &[(Puzzle, Level)],
        options: &Options,
        frame: Frame,
        fonts: &Fonts,
    ) -> Result<Self, SheetError> {
        let Some(book) = &options.book else { return Ok(Self::default()) };
        let area = Area { height: frame.area.height - frame.number_height(), ..frame.area };
        if area.width <= 0.0 {
            return Err(SheetError::NoRoom);
        }
        let mut first = area;
        draw_page_heading(&mut Page::new(), &mut first, &t(SheetText::Introduction), frame.label_size, fonts);
        let style = Style::regular(prose_size(frame));
        let mut text = Block::new(&book.introduction, style, area.width, fonts).with_leading(PROSE_LEADING);
        let heights = [first.height].into_iter().chain(std::iter::repeat(area.height));
        Ok(Self {
            introduction: heights.map_while(|height| text.take(height)).collect(),
            kinds: kinds(puzzles, options),
        })
    }
}

fn prose_size(frame: Frame) -> f32 {
    (frame.label_size * 1.15).min(frame.area.width / 18.0).max(SMALLEST_TYPE)
}

fn kinds(puzzles: &[(Puzzle, Level)], options: &Options) -> Vec<(Statement, usize)> {
    // A setter's puzzle has its rules under it, so the book tells only those that it shares with all others.
    let told = |(puzzle, _): &(Puzzle, Level)| match puzzle.layout() {
        layout if layout.is_custom() => Layout::new(layout.size()),
        layout => layout.clone(),
    };
    let layouts: Vec<_> = puzzles.iter().map(told).collect();
    let with_easiest = |(rules, _): (Statement, _)| {
        let own = (0..puzzles.len()).filter(|&place| layouts[place].variant() == rules.variant);
        let rank = |(puzzle, level): &(Puzzle, Level)| (!puzzle.has_solution(), puzzle.layout().is_custom(), *level);
        let easiest = own.min_by_key(|&place| rank(&puzzles[place]))?;
        Some((rules, easiest))
    };
    let mut kinds: Vec<_> =
        Statement::of(layouts.iter(), options.symbols).into_iter().filter_map(with_easiest).collect();
    kinds.sort_by_key(|(rules, _)| rules.variant);
    kinds
}

impl Document<'_> {
    pub(crate) fn draw_introduction(&self, page: &mut Page, mut area: Area, place: usize) {
        if place == 0 {
            draw_page_heading(page, &mut area, &t(SheetText::Introduction), self.frame.label_size, self.fonts);
        }
        self.front.introduction[place].draw(page, &mut area, Anchor::Start);
    }

    pub(crate) fn draw_rules(&self, page: &mut Page, mut area: Area, place: usize) {
        let (fonts, (rules, easiest)) = (self.fonts, &self.front.kinds[place]);
        draw_page_heading(page, &mut area, &t(SheetText::HowToPlay), self.frame.label_size, fonts);
        let entry = self.entry(*easiest, false);
        let example = Example::of(entry.puzzle, rules.symbols);
        let about_example = example
            .as_ref()
            .map(|example| (t(SheetText::ExampleFrom { puzzle: &entry.short_name() }), example.words()));
        let write = |size: f32, page: &mut Page| {
            let mut rest = area;
            let paragraph = |text: &str, style: Style, page: &mut Page, rest: &mut Area| {
                Block::new(text, style, area.width, fonts).draw(page, rest, Anchor::Start);
                rest.take_top(size * if style.size > size { 0.3 } else { 1.0 });
            };
            if place == 0 {
                paragraph(&t(SheetText::Goal), Style::regular(size), page, &mut rest);
            }
            paragraph(&rules.variant.to_string(), Style::bold(size * 1.1), page, &mut rest);
            paragraph(&rules.text, Style::regular(size), page, &mut rest);
            rules.draw_shapes(page, &mut rest, size, Anchor::Start);
            if let Some((heading, words)) = &about_example {
                paragraph(heading, Style::bold(size * 1.1), page, &mut rest);
                paragraph(words, Style::regular(size), page, &mut rest);
            }
            rest
        };
        let widest = area.width.min(WIDEST_GRID);
        let sizes = std::iter::successors(Some(prose_size(self.frame)), |size| Some(size * 0.93));
        let leaves_room = |size: &f32| write(*size, &mut Page::new()).height >= widest * GRID_SHARE;
        let size = sizes.take_while(|&size| size > SMALLEST_TYPE).find(leaves_room).unwrap_or(SMALLEST_TYPE);
        let rest = write(size, page);
        if let Some(example) = example {
            let square = Square::within(Area { height: rest.height.clamp(1.0, widest), ..rest }.inset(1.0));
            example.draw(page, square, Inking { is_large: false, is_for_press: true });
        }
    }
}
