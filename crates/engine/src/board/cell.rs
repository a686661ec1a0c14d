use super::{CellSet, Digit};
use crate::Size;
use ninefold_text::{Text, t};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A cell of a grid of any size. It displays as `r4c6`, counting from 1.
///
/// A smaller grid lies in the top left corner of the largest, so a cell has the same row and column in every size.
/// [`Size`] gives a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u16", into = "u16")]
pub struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    pub(crate) const LAST: Self = Self(u8::MAX);
    /// The number of cells in the largest grid.
    pub(crate) const COUNT: usize = Digit::MOST * Digit::MOST;

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    /// The place in the largest grid's reading order.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, from 0.
    pub const fn row(self) -> usize {
        self.index() / Digit::MOST
    }

    /// The column, from 0.
    pub const fn column(self) -> usize {
        self.index() % Digit::MOST
    }

    /// The cell so many rows down and columns to the right, if any grid has it.
    pub fn offset(self, rows: i32, columns: i32) -> Option<Self> {
        let moved = |line: usize, by: i32| line.checked_add_signed(by as isize);
        Size::LARGEST.cell_at(moved(self.row(), rows)?, moved(self.column(), columns)?)
    }

    /// Whether the other cell shares an edge or a corner with this one.
    pub const fn touches(self, other: Self) -> bool {
        self.0 != other.0 && self.row().abs_diff(other.row()) <= 1 && self.column().abs_diff(other.column()) <= 1
    }

    /// The cell in words: `row 4 column 6`.
    pub fn spelled_out(self) -> String {
        t(Text::CellInWords { row: &(self.row() + 1), column: &(self.column() + 1) })
    }

    pub(crate) const fn with(self, digit: Digit) -> Candidate {
        Candidate { cell: self, digit }
    }
}

/// A cell's number in stored formats: its place in a 9×9 grid, or for any other cell 256 more than its place in 16×16.
impl From<Cell> for u16 {
    fn from(cell: Cell) -> Self {
        (if Size::Nine.cells().contains(cell) { Size::Nine.place(cell) } else { Cell::COUNT + cell.index() }) as Self
    }
}

impl TryFrom<u16> for Cell {
    type Error = &'static str;

    fn try_from(number: u16) -> Result<Self, Self::Error> {
        let beyond = || Size::LARGEST.cell(usize::from(number).checked_sub(Self::COUNT)?);
        Size::Nine.cell(number.into()).or_else(beyond).ok_or("no cell has this number")
    }
}

impl CellSet {
    /// A bit for the place of each member in a 9×9 grid, as stored formats have it.
    pub fn nine_by_nine_bits(self) -> u128 {
        self.by_row()[..9].iter().rev().fold(0, |bits, &row| bits << 9 | u128::from(row & 0x1ff))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::CellName { row: &(self.row() + 1), column: &(self.column() + 1) }.fmt(f)
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Candidate {
    /// Where.
    pub cell: Cell,
    /// What.
    pub digit: Digit,
}

impl fmt::Display for Candidate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::Candidate { digit: &self.digit, cell: &self.cell }.fmt(f)
    }
}
