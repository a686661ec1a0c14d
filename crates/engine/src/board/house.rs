use super::{Cell, CellSet};
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A box, row or column. It displays as `row 4`, counting from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct House(u8);

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    /// A 3×3 box.
    Box,
    /// A row.
    Row,
    /// A column.
    Column,
}

static MEMBERS: [[Cell; 9]; 27] = {
    let mut members = [[Cell::at(0); 9]; 27];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        members[cell.block()][cell.row() % 3 * 3 + cell.column() % 3] = cell;
        members[9 + cell.row()][cell.column()] = cell;
        members[18 + cell.column()][cell.row()] = cell;
        index += 1;
    }
    members
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let cell = House((index / 9) as u8).cell(index % 9);
        cells[index / 9] = CellSet::from_bits(cells[index / 9].bits() | 1 << cell.index());
        index += 1;
    }
    cells
};

impl House {
    /// Boxes, then rows, then columns: the order in which people scan.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub(crate) fn blocks() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub(crate) fn lines() -> impl Iterator<Item = Self> + Clone {
        (9..27).map(Self)
    }

    pub(crate) const fn block(number: usize) -> Self {
        Self(number as u8)
    }

    pub(crate) const fn row(number: usize) -> Self {
        Self(9 + number as u8)
    }

    pub(crate) const fn column(number: usize) -> Self {
        Self(18 + number as u8)
    }

    /// Whether this is a box, a row or a column.
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Box,
            1 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// The nine cells.
    pub const fn cells(self) -> CellSet {
        CELLS[self.0 as usize]
    }

    /// The cell at this position in the house, 0 to 8 in reading order.
    pub(crate) const fn cell(self, position: usize) -> Cell {
        MEMBERS[self.0 as usize][position]
    }
}

impl TryFrom<u8> for House {
    type Error = &'static str;

    fn try_from(index: u8) -> Result<Self, Self::Error> {
        if index < 27 { Ok(Self(index)) } else { Err("a house is 0 to 26") }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = &(self.0 % 9 + 1);
        let text = match self.kind() {
            HouseKind::Box => Text::HouseBox { number },
            HouseKind::Row => Text::HouseRow { number },
            HouseKind::Column => Text::HouseColumn { number },
        };
        text.fmt(f)
    }
}
