//! What a set of cells looks like on the page.

use super::{Cell, CellSet, House};

const FIRST_COLUMN: u128 = House::column(0).cells().bits();
const LAST_COLUMN: u128 = House::column(8).cells().bits();

impl Cell {
    pub(crate) fn left(self) -> Option<Self> {
        Self::from_row_column(self.row(), self.column().checked_sub(1)?)
    }

    pub(crate) fn above(self) -> Option<Self> {
        Self::from_row_column(self.row().checked_sub(1)?, self.column())
    }
}

impl CellSet {
    fn moved_right(self) -> Self {
        Self::from_bits((self.bits() & !LAST_COLUMN) << 1)
    }

    fn moved_down(self) -> Self {
        Self::from_bits(self.bits() << 9)
    }

    /// The cells that share an edge with a member.
    pub(crate) fn neighbours(self) -> Self {
        self.moved_right() | self.moved_down() | Self::from_bits((self.bits() & !FIRST_COLUMN) >> 1 | self.bits() >> 9)
    }

    /// The number of edges between two members.
    pub(crate) fn inner_edges(self) -> usize {
        (self & self.moved_right()).len() + (self & self.moved_down()).len()
    }

    pub(crate) fn is_connected(self) -> bool {
        let grow = |&part: &Self| Some(self & (part | part.neighbours())).filter(|&larger| larger != part);
        std::iter::successors(self.first().map(Self::of), grow).last() == Some(self)
    }

    /// The number of rows and of columns that have a member.
    pub(crate) fn extent(self) -> (usize, usize) {
        let (rows, columns) = self
            .iter()
            .fold((0_u16, 0_u16), |(rows, columns), cell| (rows | 1 << cell.row(), columns | 1 << cell.column()));
        (rows.count_ones() as usize, columns.count_ones() as usize)
    }
}
