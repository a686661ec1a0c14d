//! The square things on a page: a puzzle, its answer and its QR code.

use crate::clues::{Scale, segments};
use crate::figure::Figure;
use crate::font::{CAP_HEIGHT, Weight};
use crate::marks::{Anchor, Mark, Page, Pen, Style, runs};
use ninefold_engine::{Cell, Digit, Layout, Shape, Size, Stroke, Symbols};
use qrcodegen::QrCode;

/// Shares of a cell's side.
const LABEL_SIZE: f32 = 0.22;
const DASH: f32 = 0.0625;
pub(crate) const LARGE_DIGIT: f32 = 0.8;
const LARGEST_TWO_FIGURES: f32 = 0.66;
/// How far the middles of a 1 and the figure after it are from their cell's, in ems.
const TWO_FIGURES: [f32; 2] = [-0.3, 0.21];
pub(crate) const SHADE: f32 = 0.9;
/// Light enough for a digit to be read over it.
const FAINT_GREY: f32 = 0.65;
/// How much heavier the lines of large print are.
const HEAVY: f32 = 1.5;

#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

impl Square {
    /// The grid's own square, which leaves room for any clues outside it.
    pub fn inside(self, layout: &Layout) -> Self {
        let margins = if layout.has_margin() { Shape::MARGIN as f32 / Shape::CELL as f32 } else { 0.0 };
        let margin = self.side * margins / (layout.size().side() as f32 + 2.0 * margins);
        Self { x: self.x + margin, y: self.y + margin, side: self.side - 2.0 * margin }
    }

    pub fn blank(self, page: &mut Page, layout: &Layout, large_print: bool) {
        self.inside(layout).lines(page, layout.size(), &layout.drawing(), if large_print { HEAVY } else { 1.0 });
    }

    pub fn puzzle(self, page: &mut Page, figure: &Figure, large_print: bool) {
        self.blank(page, &figure.layout, large_print);
        let share_of_cell = figure.digit_share(if large_print { LARGE_DIGIT } else { 0.58 });
        page.push(self.inside(&figure.layout).digits(figure, &figure.givens, Weight::Bold, share_of_cell));
    }

    /// Givens are bold on grey, so that they differ from solved digits even when small. Clues are there in lighter grey,
    /// but for their numbers and what lies outside the grid.
    pub fn answer(self, page: &mut Page, figure: &Figure, large_print: bool) {
        let (size, heaviness) = (figure.layout.size(), if large_print { HEAVY } else { 0.85 });
        let within = figure.layout.clone().without(|clue| clue.rule.place().is_outside());
        let is_of_grid = |shape: &Shape| matches!(shape, Shape::Line(Stroke::Faint | Stroke::Thin | Stroke::Heavy, _));
        let (grid, mut clues): (Vec<_>, Vec<_>) = within.drawing().into_iter().partition(is_of_grid);
        clues.retain(|shape| !matches!(shape, Shape::Label(..)));
        self.shade(page, size, |cell| figure.givens[size.place(cell)].is_some());
        let first_clue = page.len();
        self.lines(page, size, &clues, heaviness);
        page[first_clue..].iter_mut().for_each(Mark::lighten);
        self.lines(page, size, &grid, heaviness);
        let share_of_cell = if large_print { LARGE_DIGIT } else { 0.7 };
        page.push(self.digits(figure, &figure.givens, Weight::Bold, share_of_cell));
        page.push(self.digits(figure, &figure.solved, Weight::Regular, share_of_cell));
    }

    /// A grid by itself. Its lines are heavy enough to survive being shown small.
    pub fn picture(self, page: &mut Page, figure: &Figure, is_solved: bool) {
        self.blank(page, &figure.layout, true);
        let (grid, share_of_cell) = (self.inside(&figure.layout), figure.digit_share(0.66));
        page.push(grid.digits(figure, &figure.givens, Weight::Bold, share_of_cell));
        if is_solved {
            page.push(grid.digits(figure, &figure.solved, Weight::Regular, share_of_cell));
        }
    }

    pub fn shade(self, page: &mut Page, size: Size, is_shaded: impl Fn(Cell) -> bool) {
        let runs =
            runs(size.side() as u8, |column, row| size.cell_at(row.into(), column.into()).is_some_and(&is_shaded));
        page.push(Mark::Squares { x: self.x, y: self.y, side: self.side / size.side() as f32, grey: SHADE, runs });
    }

    pub fn qr_code(self, page: &mut Page, code: &QrCode) {
        let runs = runs(code.size() as u8, |column, row| code.get_module(column.into(), row.into()));
        page.push(Mark::Squares { x: self.x, y: self.y, side: self.side / code.size() as f32, grey: 0.0, runs });
    }

    fn lines(self, page: &mut Page, size: Size, drawing: &[Shape], heaviness: f32) {
        let (pitch, heavy) = (self.side / size.side() as f32, (0.6 + self.side / 220.0) * heaviness);
        let (scale, thin) = (Scale { origin: [self.x, self.y], pitch }, (heavy / 4.5).max(0.25));
        let figures = |are_on_top| Shape::figures(drawing, are_on_top).map(|(paint, figure)| scale.mark(paint, figure));
        page.extend(figures(false));
        for stroke in Stroke::ALL {
            let (width, grey, dash) = match stroke {
                Stroke::Faint => (thin * 2.0, FAINT_GREY, None),
                Stroke::Dashed => (thin, 0.0, Some(pitch * DASH)),
                Stroke::Thin => (thin, 0.0, None),
                Stroke::Heavy => (heavy, 0.0, None),
            };
            let mut all = Vec::new();
            for points in Shape::lines(drawing, stroke) {
                all.extend(segments(&points.iter().map(|&point| scale.point(point)).collect::<Vec<_>>()));
            }
            page.extend((!all.is_empty()).then(|| Mark::Lines {
                pen: Pen { dash, ..Pen::plain(width) },
                grey,
                segments: all,
            }));
        }
        for shape in drawing {
            if let Shape::Label(start, text) = shape {
                let ([x, y], style) = (scale.point(*start), Style::regular(pitch * LABEL_SIZE));
                page.push(Mark::Text { x, y, anchor: Anchor::Start, style, text: text.clone() });
            }
        }
        page.extend(figures(true));
    }

    fn digits(
        self,
        Figure { layout, symbols, .. }: &Figure,
        digits: &[Option<Digit>],
        weight: Weight,
        share_of_cell: f32,
    ) -> Mark {
        let side = layout.size().side();
        let pitch = self.side / side as f32;
        if *symbols == Symbols::Shapes {
            let corner = |cell: usize, digit| {
                (digit, self.x + (cell % side) as f32 * pitch, self.y + (cell / side) as f32 * pitch)
            };
            let symbols = digits.iter().enumerate().filter_map(|(cell, &digit)| Some(corner(cell, digit?)));
            return Mark::Symbols { side: pitch, is_solid: weight == Weight::Bold, symbols: symbols.collect() };
        }
        let has_two_figures = layout.size().is_large() && *symbols == Symbols::Digits;
        let size = pitch * if has_two_figures { share_of_cell.min(LARGEST_TWO_FIGURES) } else { share_of_cell };
        let digits = digits.iter().enumerate().filter_map(|(cell, &digit)| Some((cell, digit?)));
        let digits = digits.flat_map(|(cell, digit)| {
            let x = self.x + ((cell % side) as f32 + 0.5) * pitch;
            let y = self.y + ((cell / side) as f32 + 0.5) * pitch + size * CAP_HEIGHT / 2.0;
            let figures: Vec<_> = symbols.of(digit).chars().collect();
            let offsets = if figures.len() == 1 { [0.0; 2] } else { TWO_FIGURES };
            figures.into_iter().zip(offsets).map(move |(figure, offset)| (figure, x + offset * size, y))
        });
        Mark::Digits { style: Style::new(size, weight), digits: digits.collect() }
    }
}
