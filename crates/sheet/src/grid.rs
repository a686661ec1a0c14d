//! The square things on a page: a puzzle, its answer and its QR code.

use crate::clues::{Scale, segments};
use crate::figure::Figure;
use crate::font::{CAP_HEIGHT, Weight};
use crate::marks::{Anchor, Area, Mark, Page, Pen, SYMBOL_LINE, Style, runs};
use crate::press::{SMALLEST_TYPE, THINNEST_LINE};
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
/// A box's border grows by this, to stand out beside the thinnest line of a press.
const HEAVIER_ON_PRESS: f32 = 0.6;
/// A dash's length in widths of its line, below which its square ends close the gaps.
const SHORTEST_DASH: f32 = 2.4;

/// How heavy a grid's lines and type are.
#[derive(Clone, Copy, Default)]
pub(crate) struct Inking {
    pub is_large: bool,
    /// Whether it keeps to the limits of a book's printer.
    pub is_for_press: bool,
}

impl Inking {
    pub const LARGE: Self = Self { is_large: true, is_for_press: false };

    fn heaviness(self, usual: f32) -> f32 {
        if self.is_large { HEAVY } else { usual }
    }
}

/// The smallest type among a grid's clues, as a share of a cell's side.
pub(crate) fn smallest_clue_type(layout: &Layout) -> Option<f32> {
    let share = |shape| match shape {
        Shape::Label(..) => Some(LABEL_SIZE),
        Shape::Figure(.., ninefold_engine::Figure::Text(_, size, _)) => Some(size as f32 / Shape::CELL as f32),
        _ => None,
    };
    layout.drawing().into_iter().filter_map(share).reduce(f32::min)
}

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

    /// The largest in the middle of an area.
    pub fn within(area: Area) -> Self {
        let side = area.width.min(area.height);
        Self { x: area.x + (area.width - side) / 2.0, y: area.y + (area.height - side) / 2.0, side }
    }

    pub fn area(self) -> Area {
        Area { x: self.x, y: self.y, width: self.side, height: self.side }
    }

    pub fn cell(self, size: Size, cell: Cell) -> Self {
        let side = self.side / size.side() as f32;
        Self { x: self.x + side * cell.column() as f32, y: self.y + side * cell.row() as f32, side }
    }

    pub fn blank(self, page: &mut Page, layout: &Layout, inking: Inking) {
        self.inside(layout).lines(page, layout.size(), &layout.drawing(), inking.heaviness(1.0), inking);
    }

    pub fn puzzle(self, page: &mut Page, figure: &Figure, inking: Inking) {
        self.blank(page, &figure.layout, inking);
        let share_of_cell = figure.digit_share(if inking.is_large { LARGE_DIGIT } else { 0.58 });
        page.push(self.inside(&figure.layout).digits(figure, &figure.givens, Weight::Bold, share_of_cell));
    }

    /// Givens are bold on grey, so that they differ from solved digits even when small. Clues are there in lighter grey,
    /// but for their numbers and what lies outside the grid.
    pub fn answer(self, page: &mut Page, figure: &Figure, inking: Inking) {
        let (size, heaviness) = (figure.layout.size(), inking.heaviness(0.85));
        let within = figure.layout.clone().without(|clue| clue.rule.place().is_outside());
        let is_of_grid = |shape: &Shape| matches!(shape, Shape::Line(Stroke::Faint | Stroke::Thin | Stroke::Heavy, _));
        let (grid, mut clues): (Vec<_>, Vec<_>) = within.drawing().into_iter().partition(is_of_grid);
        let is_type = |shape: &Shape| matches!(shape, Shape::Figure(.., ninefold_engine::Figure::Text(..)));
        clues.retain(|shape| !(matches!(shape, Shape::Label(..)) || (inking.is_for_press && is_type(shape))));
        self.shade(page, size, |cell| figure.givens[size.place(cell)].is_some());
        let first_clue = page.len();
        self.lines(page, size, &clues, heaviness, inking);
        page[first_clue..].iter_mut().for_each(Mark::lighten);
        self.lines(page, size, &grid, heaviness, inking);
        let share_of_cell = if inking.is_large { LARGE_DIGIT } else { 0.7 };
        page.push(self.digits(figure, &figure.givens, Weight::Bold, share_of_cell));
        page.push(self.digits(figure, &figure.solved, Weight::Regular, share_of_cell));
    }

    /// A grid by itself. Its lines are heavy enough to survive being shown small.
    pub fn picture(self, page: &mut Page, figure: &Figure, is_solved: bool) {
        self.blank(page, &figure.layout, Inking::LARGE);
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

    fn lines(self, page: &mut Page, size: Size, drawing: &[Shape], heaviness: f32, inking: Inking) {
        let (pitch, heavy) = (self.side / size.side() as f32, (0.6 + self.side / 220.0) * heaviness);
        let (heavy, thin, smallest_type) = match inking.is_for_press {
            true => (heavy + HEAVIER_ON_PRESS, (heavy / 4.5).max(THINNEST_LINE), SMALLEST_TYPE),
            false => (heavy, (heavy / 4.5).max(0.25), 0.0),
        };
        let scale = Scale { origin: [self.x, self.y], pitch, smallest_type };
        let figures = |are_on_top| Shape::figures(drawing, are_on_top).map(|(paint, figure)| scale.mark(paint, figure));
        page.extend(figures(false));
        for stroke in Stroke::ALL {
            let (width, grey, dash) = match stroke {
                Stroke::Faint => (thin * 2.0, FAINT_GREY, None),
                Stroke::Dashed => (thin, 0.0, Some((pitch * DASH).max(thin * SHORTEST_DASH))),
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
                let ([x, y], style) = (scale.point(*start), Style::regular((pitch * LABEL_SIZE).max(smallest_type)));
                // A label that has grown keeps its top.
                let y = y + (style.size - pitch * LABEL_SIZE) * CAP_HEIGHT;
                page.push(Mark::Text { x, y, anchor: Anchor::Start, style, text: text.clone() });
            }
        }
        page.extend(figures(true));
    }

    pub fn digits(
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
            let line = (weight == Weight::Regular).then_some(SYMBOL_LINE);
            return Mark::Symbols { side: pitch, line, symbols: symbols.collect() };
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
