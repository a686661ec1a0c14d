//! What a printer of books asks for. The figures are Amazon KDP's for a paperback in black ink.

use crate::grid::{SHADE, smallest_clue_type};
use crate::length::{INCH, MILLIMETRE};
use crate::marks::{Mark, Page};
use crate::plan::Content;
use crate::{BookText, Document, SheetError, Stock};
use ninefold_engine::{Shape, Variant};
use ninefold_text::{SheetText, t};
use std::ops::RangeInclusive;

/// In points.
pub(crate) const THINNEST_LINE: f32 = 0.75;
pub(crate) const SMALLEST_TYPE: f32 = 7.0;
/// A clue's type can grow by so much before it crowds its cell.
const MOST_GROWTH: f32 = 1.35;
const FEWEST_PAGES: usize = 24;
/// In inches.
const TRIM_WIDTHS: RangeInclusive<f32> = 3.995..=8.505;
const TRIM_HEIGHTS: RangeInclusive<f32> = 5.995..=11.7;
const NARROWEST_MARGIN: f32 = 0.25;

impl Stock {
    /// The width of a spine, in points.
    pub(crate) fn spine(self, pages: usize) -> f32 {
        pages as f32 * INCH * if self == Self::Cream { 0.0025 } else { 0.002_252 }
    }

    /// The widest trims take fewer.
    fn most_pages(self, width_in_inches: f32) -> usize {
        let [white, cream] = match width_in_inches {
            ..8.2 => [828, 776],
            ..8.4 => [780, 730],
            _ => [590, 550],
        };
        if self == Self::Cream { cream } else { white }
    }
}

/// Raises what is too fine for a press. A layout leaves room for type of that size, and draws its grids with such lines.
pub(crate) fn keep_limits(page: &mut Page) {
    let printable = |grey: &mut f32| *grey = if *grey < 1.0 { grey.min(SHADE) } else { *grey };
    for mark in page {
        match mark {
            Mark::Lines { pen, grey, .. } => {
                pen.width = pen.width.max(THINNEST_LINE);
                printable(grey);
            }
            Mark::Disc { radius, grey, .. } => {
                *radius = radius.max(THINNEST_LINE / 2.0);
                printable(grey);
            }
            Mark::Polygon { grey, .. } | Mark::Squares { grey, .. } => printable(grey),
            Mark::Text { style, .. } | Mark::Digits { style, .. } => style.size = style.size.max(SMALLEST_TYPE),
            Mark::Symbols { side, line, .. } => {
                *line = line.map(|line| line.max(THINNEST_LINE / *side * Shape::CELL as f32));
            }
            Mark::Group { .. } => {}
        }
    }
}

/// Why a book's layout cannot stay.
pub(crate) struct Crowding {
    pub page: usize,
    /// Whether it is only that clues have grown to 7 pt, which will do if nothing else can.
    pub is_bearable: bool,
}

/// One line of a book's checklist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Check {
    /// Such as `Trim: 6 × 9 in`.
    pub fact: String,
    /// What KDP asks for, if the book does not meet it.
    pub fault: Option<String>,
}

impl Document<'_> {
    /// The pages of a book whose type is too small. Puzzles of one kind and level are all drawn alike, so the last
    /// stands for them.
    pub(crate) fn crowding(&self) -> Vec<Crowding> {
        let mut seen: Vec<(bool, Variant, _)> = Vec::new();
        let mut all = Vec::new();
        for (page, content) in self.plan.pages.iter().enumerate().rev().filter(|_| self.options.book.is_some()) {
            let (places, is_key) = match content {
                Content::Puzzles(places) => (places.clone(), false),
                Content::Key(places) => (places.clone(), true),
                _ => (0..0, false),
            };
            let (puzzles, known) = (&self.puzzles[places], seen.len());
            for (puzzle, level) in puzzles {
                let sort = (is_key, puzzle.layout().variant(), *level);
                seen.extend((!seen.contains(&sort) || (puzzle.layout().is_custom() && !is_key)).then_some(sort));
            }
            if seen.len() == known && !puzzles.is_empty() {
                continue;
            }
            if self.draw_page(page).iter().filter_map(Mark::type_size).any(|size| size < SMALLEST_TYPE) {
                all.push(Crowding { page, is_bearable: false });
            } else if let Some(slot) = self.slots(self.start_page(page).1, is_key).next().filter(|_| !is_key) {
                let is_cramped = puzzles.iter().any(|(puzzle, _)| {
                    let grid = slot.fitted(puzzle, self.fonts).places.grid.inside(puzzle.layout());
                    let pitch = grid.side / puzzle.layout().size().side() as f32;
                    smallest_clue_type(puzzle.layout()).is_some_and(|share| share * pitch * MOST_GROWTH < SMALLEST_TYPE)
                });
                all.extend(is_cramped.then_some(Crowding { page, is_bearable: true }));
            }
        }
        all
    }

    pub(crate) fn too_small(&self, page: usize) -> SheetError {
        match self.plan.pages[page] {
            Content::Copyright => SheetError::TextRoom(BookText::Copyright),
            _ => SheetError::SmallType(self.page_number(page)),
        }
    }

    /// What a printer will ask of a bound book: its trim, pages, spine and margins. It is in the language that is spoken.
    pub fn checklist(&self) -> Option<[Check; 4]> {
        let (stock, pages) = (self.bound_book()?.cover.stock, self.page_count());
        let (width, height) = self.paper_size();
        let (spine, outer, most) = (stock.spine(pages), self.frame.area.x, stock.most_pages(width / INCH));
        let is_offered = TRIM_WIDTHS.contains(&(width / INCH)) && TRIM_HEIGHTS.contains(&(height / INCH));
        let check = |fact: SheetText, fault: Option<SheetText>| Check { fact: t(fact), fault: fault.map(t) };
        let (spine, millimetres) = (&decimal(spine / INCH, 3), &decimal(spine / MILLIMETRE, 1));
        let (inner, margin) = (&decimal((outer + self.frame.gutter) / INCH, 2), &decimal(outer / INCH, 2));
        Some([
            check(
                SheetText::CheckTrim { width: &decimal(width / INCH, 2), height: &decimal(height / INCH, 2) },
                (!is_offered).then_some(SheetText::CheckTrimFault),
            ),
            check(
                SheetText::CheckPages { pages: &pages },
                (!(FEWEST_PAGES..=most).contains(&pages))
                    .then_some(SheetText::CheckPagesFault { least: &FEWEST_PAGES, most: &most }),
            ),
            check(
                match self.spine_type_size() {
                    Some(_) => SheetText::CheckSpine { inches: spine, millimetres },
                    None => SheetText::CheckThinSpine { inches: spine, millimetres },
                },
                None,
            ),
            // The gutter alone is wider than the inner margin that is asked for.
            check(
                SheetText::CheckMargins { inner, outer: margin },
                (outer / INCH < NARROWEST_MARGIN - 0.001).then_some(SheetText::CheckMarginsFault),
            ),
        ])
    }
}

/// With so many places at most.
fn decimal(number: f32, places: u32) -> String {
    let (unit, width) = (10_u32.pow(places), places as usize);
    let parts = (number * unit as f32).round() as u32;
    match format!("{:0width$}", parts % unit).trim_end_matches('0') {
        "" => (parts / unit).to_string(),
        rest => ninefold_text::number(&format!("{}.{rest}", parts / unit)),
    }
}
