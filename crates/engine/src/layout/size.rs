use crate::{Cell, CellSet, Digit, DigitSet, Grid};
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// How many cells a grid has along a side. It displays as `6×6`.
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
    /// With boxes of two rows and four columns.
    Eight = 8,
    /// With boxes of three by three.
    #[default]
    Nine = 9,
    /// With boxes of three rows and four columns.
    Twelve = 12,
    /// With boxes of four by four.
    Sixteen = 16,
}

impl Size {
    pub(crate) const LARGEST: Self = Self::Sixteen;
    /// Every size, the smallest first.
    pub const ALL: &[Self] = &[Self::Four, Self::Six, Self::Eight, Self::Nine, Self::Twelve, Self::Sixteen];
    /// Those that are generated.
    pub const GENERATED: &[Self] = &[Self::Four, Self::Six, Self::Nine, Self::Twelve, Self::Sixteen];

    /// The size of a grid with so many cells in all.
    pub fn with_cell_count(count: usize) -> Option<Self> {
        Self::ALL.iter().copied().find(|size| size.cell_count() == count)
    }

    /// The number of cells along a side, which is also the highest digit.
    pub const fn side(self) -> usize {
        self as usize
    }

    /// Whether it has digits above 9.
    pub const fn is_large(self) -> bool {
        self.side() > 9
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
            Self::Four => const { CellSet::rectangle(0, 0, 4, 4) },
            Self::Six => const { CellSet::rectangle(0, 0, 6, 6) },
            Self::Eight => const { CellSet::rectangle(0, 0, 8, 8) },
            Self::Nine => const { CellSet::rectangle(0, 0, 9, 9) },
            Self::Twelve => const { CellSet::rectangle(0, 0, 12, 12) },
            Self::Sixteen => CellSet::ALL,
        }
    }

    /// The digits that the grid takes.
    pub const fn digits(self) -> DigitSet {
        DigitSet::from_bits(u16::MAX >> (Digit::MOST - self.side()))
    }

    /// The last of them.
    pub const fn highest_digit(self) -> Digit {
        Digit::at(self.side() - 1)
    }

    /// The digit with this value, if the grid takes it.
    pub fn digit(self, value: impl TryInto<u8>) -> Option<Digit> {
        Digit::new(value.try_into().ok()?).filter(|&digit| self.digits().contains(digit))
    }

    /// What the digits of a row add up to: 45 in a 9×9 grid.
    pub const fn house_sum(self) -> usize {
        self.side() * (self.side() + 1) / 2
    }

    /// The cell at this place in the grid's reading order, from 0.
    pub const fn cell(self, place: usize) -> Option<Cell> {
        self.cell_at(place / self.side(), place % self.side())
    }

    /// The cell in this row and column, each from 0.
    pub const fn cell_at(self, row: usize, column: usize) -> Option<Cell> {
        if row < self.side() && column < self.side() { Some(Cell::at(row * Digit::MOST + column)) } else { None }
    }

    /// A cell's place in the grid's reading order, from 0.
    pub const fn place(self, cell: Cell) -> usize {
        cell.row() * self.side() + cell.column()
    }

    /// The grid's cells as one line, with `.` for a blank and `A` to `G` for 10 to 16.
    pub fn line(self, grid: &Grid) -> String {
        let mut line = Vec::with_capacity(self.cell_count() + Digit::MOST);
        for row in 0..self.side() {
            // Whole rows are written and then cut, which lets the loop vectorise.
            let first = |value| if value < 10 { b'0' } else { b'A' - 10 };
            line.extend(grid.row(row).map(|value| if value == 0 { b'.' } else { first(value) + value }));
            line.truncate((row + 1) * self.side());
        }
        String::from_utf8(line).expect("digits and letters are ASCII")
    }

    /// Reads the line of a grid of any size, as [`Size::parse`] does.
    pub fn parse_line(line: &str) -> Option<(Self, Grid)> {
        let size = Self::with_cell_count(line.len())?;
        Some((size, size.parse(line)?))
    }

    /// Reads what [`Size::line`] writes. A blank may also be `0`.
    pub fn parse(self, line: &str) -> Option<Grid> {
        let mut grid = Grid::EMPTY;
        for (cell, character) in self.cells().iter().zip(line.chars()).filter(|(_, blank)| !"0.".contains(*blank)) {
            grid.set(cell, Some(self.digit(character.to_digit(Digit::MOST as u32 + 1)?)?));
        }
        (line.len() == self.cell_count()).then_some(grid)
    }

    pub(crate) const fn row(self, row: usize) -> CellSet {
        CellSet::rectangle(row, 0, 1, self.side())
    }

    pub(crate) const fn column(self, column: usize) -> CellSet {
        CellSet::rectangle(0, column, self.side(), 1)
    }

    /// The place of a cell's box among the boxes.
    pub(crate) const fn box_of(self, cell: Cell) -> usize {
        cell.row() / self.box_height() * self.box_height() + cell.column() / self.box_width()
    }

    /// The boxes in reading order.
    pub(crate) fn boxes(self) -> Vec<CellSet> {
        let (height, width) = (self.box_height(), self.box_width());
        (0..self.side())
            .map(|number| CellSet::rectangle(number / height * height, number % height * width, height, width))
            .collect()
    }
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
        Self::ALL.iter().copied().find(is_named).ok_or("use 4, 6, 8, 9, 12 or 16")
    }
}
