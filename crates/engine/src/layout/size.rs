use crate::{Cell, CellSet, Digit, DigitSet, Grid};
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// How many cells a grid has along a side. It displays as `6×6`.
///
/// A smaller grid lies in the top left corner of a [`Grid`], so a [`Cell`] has the same row and column in any size.
///
/// ```
/// use ninefold_engine::Size;
///
/// let (size, grid) = Size::parse_line("..3...2..4...2..").unwrap();
/// assert_eq!((size, size.cell(6).unwrap().to_string()), (Size::Four, "r2c3".into()));
/// assert_eq!(size.line(&grid), "..3...2..4...2..");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// With boxes of two by two.
    Four = 4,
    /// With boxes of two rows and three columns.
    Six = 6,
    /// With boxes of three by three.
    #[default]
    Nine = 9,
}

impl Size {
    /// Every size, the smallest first.
    pub const ALL: &[Self] = &[Self::Four, Self::Six, Self::Nine];

    /// The size of a grid with so many cells in all.
    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.cell_count() == count)
    }

    /// The number of cells along a side, which is also the highest digit.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// The number of cells in all.
    pub const fn cell_count(self) -> usize {
        self.side() * self.side()
    }

    /// The number of columns in a box.
    pub const fn box_width(self) -> usize {
        self.side() / self.box_height()
    }

    /// The number of rows in a box.
    pub const fn box_height(self) -> usize {
        self.side().isqrt()
    }

    /// The cells of the grid.
    pub const fn cells(self) -> CellSet {
        match self {
            Self::Four => const { rectangle(0, 0, 4, 4) },
            Self::Six => const { rectangle(0, 0, 6, 6) },
            Self::Nine => CellSet::ALL,
        }
    }

    /// The digits that the grid takes.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits((1 << self.side()) - 1)
    }

    /// What the digits of a row add up to: 45 in a 9×9 grid.
    pub const fn house_sum(self) -> usize {
        self.side() * (self.side() + 1) / 2
    }

    /// The cell at this place in the grid's reading order, from 0.
    pub const fn cell(self, place: usize) -> Option<Cell> {
        if place < self.cell_count() { Cell::from_row_column(place / self.side(), place % self.side()) } else { None }
    }

    /// A cell's place in the grid's reading order, from 0.
    pub const fn place(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// The grid's cells as one line, with `.` for a blank.
    pub fn line(self, grid: &Grid) -> String {
        if self == Self::Nine {
            return grid.to_string();
        }
        self.cells().iter().map(|cell| grid.get(cell).map_or('.', |digit| char::from(b'0' + digit.get()))).collect()
    }

    /// Reads a line of 16, 36 or 81 characters, each a digit of that size, or `0` or `.` for a blank.
    pub fn parse_line(line: &str) -> Option<(Self, Grid)> {
        let (size, mut grid) = (Self::with_cell_count(line.len())?, Grid::EMPTY);
        for (cell, character) in size.cells().iter().zip(line.chars()).filter(|(_, blank)| !"0.".contains(*blank)) {
            grid.set(cell, Some(Digit::from_char(character).filter(|&digit| size.digits().contains(digit))?));
        }
        Some((size, grid))
    }

    pub(crate) const fn row(self, row: usize) -> CellSet {
        rectangle(row, 0, 1, self.side())
    }

    pub(crate) const fn column(self, column: usize) -> CellSet {
        rectangle(0, column, self.side(), 1)
    }

    pub(crate) const fn box_of(self, cell: Cell) -> CellSet {
        let (height, width) = (self.box_height(), self.box_width());
        rectangle(cell.row() / height * height, cell.column() / width * width, height, width)
    }

    /// The one that falls from the top left corner, then the one that rises to the top right.
    pub(crate) fn diagonals(self) -> [CellSet; 2] {
        let diagonal =
            |column: &dyn Fn(usize) -> usize| (0..self.side()).map(|row| Cell::at(row * 9 + column(row))).collect();
        [diagonal(&|row| row), diagonal(&|row| self.side() - 1 - row)]
    }
}

const fn rectangle(top: usize, left: usize, height: usize, width: usize) -> CellSet {
    let (mut bits, mut row) = (0, top);
    while row < top + height {
        bits |= ((1 << width) - 1) << (row * 9 + left);
        row += 1;
    }
    CellSet::from_bits(bits)
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::GridSize { side: &self.side() }.fmt(f)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(side: &str) -> Result<Self, Self::Err> {
        let is_named = |size: &Self| side.split(['x', '×']).all(|side| side.parse() == Ok(size.side()));
        Self::ALL.iter().copied().find(is_named).ok_or("use 4, 6 or 9")
    }
}
