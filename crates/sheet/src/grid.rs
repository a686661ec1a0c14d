//! The square things on a page: a puzzle, its answer and its QR code.

use crate::SheetError;
use crate::font::{CAP_HEIGHT, Weight};
use crate::marks::{Mark, Page, Style, runs};
use ninefold_engine::{Cell, Grid, Puzzle};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

#[derive(Clone, Copy)]
pub(crate) struct Square {
    pub x: f32,
    pub y: f32,
    pub side: f32,
}

impl Square {
    pub fn puzzle(self, page: &mut Page, puzzle: &Puzzle, large_print: bool) {
        self.lines(page, if large_print { 1.5 } else { 1.0 });
        page.push(self.digits(puzzle.clues(), Weight::Bold, if large_print { 0.8 } else { 0.58 }, |_| true));
    }

    /// Givens are bold on grey, so that they differ from solved digits even when small.
    pub fn answer(self, page: &mut Page, puzzle: &Puzzle) {
        let givens = puzzle.clues().filled();
        let is_given = |column: u8, row: u8| {
            Cell::from_row_column(row.into(), column.into()).is_some_and(|cell| givens.contains(cell))
        };
        page.push(Mark::Squares { x: self.x, y: self.y, side: self.side / 9.0, grey: 0.9, runs: runs(9, is_given) });
        self.lines(page, 0.85);
        page.push(self.digits(puzzle.clues(), Weight::Bold, 0.7, |_| true));
        page.push(self.digits(puzzle.solution(), Weight::Regular, 0.7, |cell| !givens.contains(cell)));
    }

    pub fn qr_code(self, page: &mut Page, address: &str, puzzle: &Puzzle) -> Result<(), SheetError> {
        // With zeros for blanks the clues take the numeric mode, which makes the code coarser.
        let clues = puzzle.clues().to_string().replace('.', "0");
        let segments = [QrSegment::make_bytes(format!("{address}#p=").as_bytes()), QrSegment::make_numeric(&clues)];
        let code = QrCode::encode_segments(&segments, QrCodeEcc::Low).map_err(|_| SheetError::LinkLength)?;
        let runs = runs(code.size() as u8, |column, row| code.get_module(column.into(), row.into()));
        page.push(Mark::Squares { x: self.x, y: self.y, side: self.side / code.size() as f32, grey: 0.0, runs });
        Ok(())
    }

    fn lines(self, page: &mut Page, heaviness: f32) {
        let Self { x, y, side } = self;
        let heavy = (0.6 + side / 220.0) * heaviness;
        for (width, is_heavy) in [((heavy / 4.5).max(0.25), false), (heavy, true)] {
            let offsets =
                (0..10_u8).filter(|line| (line % 3 == 0) == is_heavy).map(|line| f32::from(line) * side / 9.0);
            let segments = offsets.flat_map(|at| [[x, y + at, x + side, y + at], [x + at, y, x + at, y + side]]);
            page.push(Mark::Lines { width, segments: segments.collect() });
        }
    }

    fn digits(self, grid: &Grid, weight: Weight, share_of_cell: f32, is_shown: impl Fn(Cell) -> bool) -> Mark {
        let pitch = self.side / 9.0;
        let size = pitch * share_of_cell;
        let digits = Cell::all().filter(|&cell| is_shown(cell)).filter_map(|cell| {
            let x = self.x + (cell.column() as f32 + 0.5) * pitch;
            let y = self.y + (cell.row() as f32 + 0.5) * pitch + size * CAP_HEIGHT / 2.0;
            Some((char::from(b'0' + grid.get(cell)?.get()), x, y))
        });
        Mark::Digits { style: Style { size, weight }, digits: digits.collect() }
    }
}
