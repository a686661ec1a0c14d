//! A newsletter's column: this puzzle over the last one's answer, as tall as they need.

use crate::entry::day_in_year;
use crate::figure::{self, Figure};
use crate::grid::Square;
use crate::heading;
use crate::legend::Legend;
use crate::lettering::Block;
use crate::marks::{Anchor, Area, Page, Style};
use crate::slot::{QR_SIDE, QR_SQUARE};
use crate::{Column, Document};
use ninefold_engine::Puzzle;
use ninefold_game::Day;
use ninefold_text::{SheetText, t};

/// Room for the outer half of the grid's border.
const EDGE: f32 = 2.0;
/// An answer's side as a share of the puzzle's, and the least that it has where the column allows.
const ANSWER_SHARE: f32 = 0.55;
const LEGIBLE_CELL: f32 = 10.0;

impl Document<'_> {
    /// The column of the puzzle at a place, and its height.
    pub(crate) fn draw_column(&self, column: &Column, place: usize) -> (Page, f32) {
        let Self { options, fonts, .. } = self;
        let (mut page, entry, width) = (Page::new(), self.entry(place, false), column.width.points() - 2.0 * EDGE);
        let size = (width / 24.0).clamp(7.0, 12.0) * if options.large_print { 1.3 } else { 1.0 };
        let mut area = Area { x: EDGE, y: 2.0 * EDGE, width, height: f32::INFINITY };
        heading::title(&mut page, &mut area, &options.title, size * 1.7, fonts);
        let name = (options.puzzle_numbers || entry.day.is_some()).then(|| entry.name());
        let caption = [name, entry.level_name().filter(|_| options.levels)];
        area.take_top(if caption == [None, None] { 0.0 } else { size * 1.4 });
        entry.draw_caption(&mut page, caption, area, size, options.inking(), fonts);
        let grid = Square { x: area.x, y: area.y, side: width };
        grid.puzzle(&mut page, &Figure::new(entry.puzzle, options.symbols), options.inking());
        area.take_top(width + EDGE);

        let layout = entry.puzzle.layout();
        if layout.is_custom() || !layout.is_plain() || options.rules {
            area.take_top(size * 0.6);
            let words = Legend::words(entry.puzzle, options.symbols);
            let legend = Legend::new(entry.puzzle, &words, (size * 1.2).max(10.0), area, fonts);
            legend.draw(&mut page);
            area.take_top(legend.height());
        }
        let last = place.checked_sub(1).map(|before| &self.puzzles[before].0).or(column.last.as_ref());
        if let Some(last) = last.filter(|last| last.has_solution()) {
            let caption = match entry.day {
                Some(Day(day)) if place > 0 => t(SheetText::AnswerOfDay { day: &day_in_year(Day(day - 1)) }),
                None if options.puzzle_numbers && entry.number > 1 => {
                    t(SheetText::AnswerToPuzzle { number: &(entry.number - 1) })
                }
                _ => t(SheetText::LastAnswer),
            };
            self.draw_last_answer(&mut page, &mut area, last, &caption, size);
        }
        let code = options
            .qr_address
            .as_ref()
            .and_then(|address| figure::qr_code(address, entry.puzzle, options.symbols).ok());
        if let Some(code) = code {
            area.take_top(size);
            let side = QR_SIDE.max(code.size() as f32 * QR_SQUARE).min(width);
            Square::within(Area { height: side, ..area }).qr_code(&mut page, &code);
            area.take_top(side + size);
        }
        (page, area.y.ceil())
    }

    fn draw_last_answer(&self, page: &mut Page, area: &mut Area, last: &Puzzle, caption: &str, size: f32) {
        area.take_top(size * 1.2);
        Block::new(caption, Style::bold((size * 0.9).max(7.0)), area.width, self.fonts).draw(
            page,
            area,
            Anchor::Middle,
        );
        let side = (area.width * ANSWER_SHARE).max(LEGIBLE_CELL * last.layout().size().side() as f32).min(area.width);
        let figure = Figure::new(last, self.options.symbols);
        Square::within(Area { height: side, ..*area }).answer(page, &figure, self.options.inking());
        area.take_top(side + EDGE);
    }
}
