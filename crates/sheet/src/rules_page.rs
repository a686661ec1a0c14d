//! A book's pages of rules: those of each kind inside, beside a small grid that shows them.

use crate::book::draw_page_heading;
use crate::font::Fonts;
use crate::frame::Frame;
use crate::grid::Square;
use crate::heading::Statement;
use crate::lettering::Block;
use crate::marks::{Anchor, Area, Page, Style};
use crate::{Options, SheetError};
use ninefold_engine::{Cell, CellSet, HouseKind, Layout, Level, Puzzle, Rules};
use ninefold_text::{SheetText, t};

#[derive(Default)]
pub(crate) struct RulesPages {
    /// The rules on each page, with a layout that has them.
    pages: Vec<Vec<(Statement, Layout)>>,
    size: f32,
    /// The room that they were fitted to.
    width: f32,
}

impl RulesPages {
    pub fn new(
        puzzles: &[(Puzzle, Level)],
        options: &Options,
        frame: Frame,
        fonts: &Fonts,
    ) -> Result<Self, SheetError> {
        if options.book.is_none() {
            return Ok(Self::default());
        }
        let (area, width) =
            (Area { height: frame.area.height - frame.number_height(), ..frame.area }, frame.area.width);
        if width <= 0.0 {
            return Err(SheetError::NoRoom);
        }
        // A setter's puzzle has its rules under it, so the book tells only those that it shares with all others.
        let told = |(puzzle, _): &(Puzzle, Level)| match puzzle.layout() {
            layout if layout.is_custom() => Layout::new(layout.size()),
            layout => layout.clone(),
        };
        let layouts: Vec<_> = puzzles.iter().map(told).collect();
        let mut all = Statement::of(layouts.iter(), options.symbols);
        all.sort_by_key(|(rules, _)| rules.variant);
        let mut fitted = Self { pages: Vec::new(), size: (frame.label_size * 1.15).min(width / 18.0), width };
        let (mut room, mut on_page) = (area, Vec::new());
        fitted.draw_opening(&mut Page::new(), &mut room, fonts);
        for (rules, layout) in all {
            let (entry, mut left_over) = ((rules, layout.clone()), area);
            fitted.draw_entry(&entry, &mut Page::new(), &mut left_over, fonts);
            let height = left_over.y - area.y;
            if height > area.height {
                return Err(SheetError::NoRoom);
            }
            if height > room.height {
                fitted.pages.push(std::mem::take(&mut on_page));
                room = area;
            }
            room.take_top(height);
            on_page.push(entry);
        }
        fitted.pages.push(on_page);
        Ok(fitted)
    }

    pub fn count(&self) -> usize {
        self.pages.len()
    }

    pub fn draw(&self, place: usize, page: &mut Page, mut area: Area, fonts: &Fonts) {
        if place == 0 {
            self.draw_opening(page, &mut area, fonts);
        }
        for entry in &self.pages[place] {
            self.draw_entry(entry, page, &mut area, fonts);
        }
    }

    fn draw_opening(&self, page: &mut Page, area: &mut Area, fonts: &Fonts) {
        draw_page_heading(page, area, &t(SheetText::HowToPlay), self.size / 1.15, fonts);
        Block::new(&t(SheetText::Goal), Style::regular(self.size), area.width, fonts).draw(page, area, Anchor::Start);
    }

    fn draw_entry(&self, (rules, layout): &(Statement, Layout), page: &mut Page, area: &mut Area, fonts: &Fonts) {
        area.take_top(self.size * 1.6);
        let share = if has_clues(layout) { 0.44 } else { 0.32 };
        let (side, indent) = (self.width * share, self.width * share + self.size * 1.4);
        draw_example(page, Square { x: area.x + 1.0, y: area.y, side }, layout);
        let mut words = Area { x: area.x + indent, width: area.width - indent, ..*area };
        for (text, style) in
            [(&rules.variant.to_string(), Style::bold(self.size * 1.1)), (&rules.text, Style::regular(self.size))]
        {
            Block::new(text, style, words.width, fonts).draw(page, &mut words, Anchor::Start);
            words.take_top(self.size * 0.3);
        }
        let shape_size = self.size.min(words.width / 14.0);
        rules.draw_shapes(page, &mut words, shape_size, Anchor::Start);
        area.take_top(side.max(words.y - area.y));
    }
}

fn has_clues(layout: &Layout) -> bool {
    layout.has_labels() || layout.has_more_rules()
}

/// An empty grid with its clues. One that has none has its extra houses shaded, or a row, a column and a block. A rule
/// that is not drawn has the cells shaded that it keeps apart from the middle one.
fn draw_example(page: &mut Page, square: Square, layout: &Layout) {
    if has_clues(layout) {
        let (size, unseen) = (layout.size(), layout.unseen_rules());
        if let Some(middle) = size.cell_at(size.side() / 2, size.side() / 2).filter(|_| unseen != Rules::CLASSIC) {
            let bare = unseen.iter().fold(Layout::new(size), |bare, rule| bare.switched(rule, true));
            square.inside(layout).shade(page, size, |cell| cell == middle || bare.tied_cells(middle).contains(cell));
        }
        return square.blank(page, layout, false);
    }
    let extras: CellSet = layout.houses().iter().copied().filter(|house| house.kind() == HouseKind::Extra).collect();
    let (last, first_block) = (layout.size().side() - 1, layout.houses()[0].cells());
    let is_usual = |cell: Cell| cell.row() == last || cell.column() == last || first_block.contains(cell);
    square.shade(page, layout.size(), |cell| if extras.is_empty() { is_usual(cell) } else { extras.contains(cell) });
    square.blank(page, layout, true);
}
