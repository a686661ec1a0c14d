//! The square things on a page: a puzzle, its answer and its QR code.

use crate::figure::Figure;
use crate::font::{CAP_HEIGHT, Weight};
use crate::marks::{Anchor, Mark, Page, Style, runs};
use crate::{Shape, SheetError, Stroke};
use ninefold_engine::{Digit, Symbols};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// Shares of a cell's side.
const SUM_SIZE: f32 = 0.22;
const DASH: f32 = 0.0625;

#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

impl Square {
    pub fn puzzle(self, page: &mut Page, figure: &Figure, large_print: bool) {
        self.lines(page, &figure.shape, if large_print { 1.5 } else { 1.0 });
        let share_of_cell = if large_print { 0.8 } else { 0.58 };
        // A digit must stay clear of its cage's sum.
        let share_of_cell = if figure.layout.has_cages() { 0.5 } else { share_of_cell };
        page.push(self.digits(figure, &figure.givens, Weight::Bold, share_of_cell));
    }

    /// Givens are bold on grey, so that they differ from solved digits even when small. Cages would only clutter.
    pub fn answer(self, page: &mut Page, figure: &Figure) {
        let Figure { shape, givens, solution, .. } = figure;
        let size = shape.size();
        let runs = runs(size as u8, |column, row| givens[usize::from(row) * size + usize::from(column)].is_some());
        page.push(Mark::Squares { x: self.x, y: self.y, side: self.side / size as f32, grey: 0.9, runs });
        self.lines(page, &shape.uncaged(), 0.85);
        let solved: Vec<_> = solution.iter().zip(givens).map(|(&digit, &given)| digit.xor(given)).collect();
        page.push(self.digits(figure, givens, Weight::Bold, 0.7));
        page.push(self.digits(figure, &solved, Weight::Regular, 0.7));
    }

    pub fn qr_code(self, page: &mut Page, address: &str, figure: &Figure) -> Result<(), SheetError> {
        // The digits at the link's end take the numeric mode, which makes the code coarser.
        let link = format!("{address}#{}", figure.link);
        let (start, digits) = link.split_at(link.trim_end_matches(|character: char| character.is_ascii_digit()).len());
        let segments = [QrSegment::make_bytes(start.as_bytes()), QrSegment::make_numeric(digits)];
        let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).map_err(|_| SheetError::LinkLength)?;
        let runs = runs(code.size() as u8, |column, row| code.get_module(column.into(), row.into()));
        page.push(Mark::Squares { x: self.x, y: self.y, side: self.side / code.size() as f32, grey: 0.0, runs });
        Ok(())
    }

    fn lines(self, page: &mut Page, shape: &Shape, heaviness: f32) {
        let Self { x, y, side } = self;
        let length = |units: i32| units as f32 / Shape::CELL as f32 * side / shape.size() as f32;
        let (pitch, heavy) = (length(Shape::CELL), (0.6 + side / 220.0) * heaviness);
        let thin = (heavy / 4.5).max(0.25);
        for (stroke, width, dash) in [
            (Stroke::Diagonal, thin, None),
            (Stroke::Cage, thin, Some(pitch * DASH)),
            (Stroke::Thin, thin, None),
            (Stroke::Heavy, heavy, None),
        ] {
            let segments = shape.segments(stroke).into_iter().map(|segment| segment.map(length));
            let segments: Vec<_> = segments.map(|[x1, y1, x2, y2]| [x + x1, y + y1, x + x2, y + y2]).collect();
            if !segments.is_empty() {
                page.push(Mark::Lines { width, dash, segments });
            }
        }
        let style = Style { size: pitch * SUM_SIZE, weight: Weight::Regular };
        for (sum, [across, down]) in shape.sums() {
            let (x, y) = (x + length(across), y + length(down));
            page.push(Mark::Text { x, y, anchor: Anchor::Start, style, text: sum.to_string() });
        }
    }

    fn digits(
        self,
        Figure { shape, symbols, .. }: &Figure,
        digits: &[Option<Digit>],
        weight: Weight,
        share_of_cell: f32,
    ) -> Mark {
        let pitch = self.side / shape.size() as f32;
        if *symbols == Symbols::Shapes {
            let corner = |cell: usize, digit| {
                (digit, self.x + (cell % shape.size()) as f32 * pitch, self.y + (cell / shape.size()) as f32 * pitch)
            };
            let symbols = digits.iter().enumerate().filter_map(|(cell, &digit)| Some(corner(cell, digit?)));
            return Mark::Symbols { side: pitch, is_solid: weight == Weight::Bold, symbols: symbols.collect() };
        }
        let size = pitch * share_of_cell;
        let digits = digits.iter().enumerate().filter_map(|(cell, &digit)| {
            let x = self.x + ((cell % shape.size()) as f32 + 0.5) * pitch;
            let y = self.y + ((cell / shape.size()) as f32 + 0.5) * pitch + size * CAP_HEIGHT / 2.0;
            Some((char::from(b'0' + digit?.get()), x, y))
        });
        Mark::Digits { style: Style { size, weight }, digits: digits.collect() }
    }
}
