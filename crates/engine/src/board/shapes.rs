//! What a set of cells looks like on the page.

use super::{Cell, CellSet};
use std::array::from_fn;

/// In a word of four rows.
const FIRST_COLUMN: u64 = 0x0001_0001_0001_0001;

impl Cell {
    pub(crate) fn left(self) -> Option<Self> {
        self.offset(0, -1)
    }

    pub(crate) fn above(self) -> Option<Self> {
        self.offset(-1, 0)
    }
}

impl CellSet {
    fn moved_right(self) -> Self {
        Self(self.0.map(|word| word << 1 & !FIRST_COLUMN))
    }

    fn moved_left(self) -> Self {
        Self(self.0.map(|word| (word & !FIRST_COLUMN) >> 1))
    }

    fn moved_down(self) -> Self {
        Self(from_fn(|word| self.0[word] << 16 | self.0.get(word.wrapping_sub(1)).map_or(0, |above| above >> 48)))
    }

    fn moved_up(self) -> Self {
        Self(from_fn(|word| self.0[word] >> 16 | self.0.get(word + 1).map_or(0, |below| below << 48)))
    }

    /// The cells that share an edge with a member.
    pub(crate) fn neighbours(self) -> Self {
        self.moved_right() | self.moved_left() | self.moved_down() | self.moved_up()
    }

    /// The number of edges between two members.
    pub(crate) fn inner_edges(self) -> usize {
        (self & self.moved_right()).len() + (self & self.moved_down()).len()
    }

    pub(crate) fn is_connected(self) -> bool {
        self.first().is_some_and(|first| self.part_with(first) == self)
    }

    /// The members that can be reached from one of them, from edge to edge.
    pub(crate) fn part_with(self, member: Cell) -> Self {
        let grow = |&part: &Self| Some(self & (part | part.neighbours())).filter(|&larger| larger != part);
        std::iter::successors(Some(Self::of(member)), grow).last().unwrap_or_default()
    }

    /// The number of rows and of columns that have a member.
    pub(crate) fn extent(self) -> (usize, usize) {
        let rows = self.by_row();
        (rows.iter().filter(|&&row| row != 0).count(), rows.iter().fold(0, |all, row| all | row).count_ones() as usize)
    }
}
