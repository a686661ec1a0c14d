use crate::{Cell, CellSet};

const NO_GROUP: u8 = u8::MAX;

/// Groups of cells that do not overlap. Each cell names the first cell of its group, so equal groups are equal values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Partition([u8; 81]);

impl Partition {
    pub const EMPTY: Self = Self([NO_GROUP; 81]);

    pub fn first_of(&self, cell: Cell) -> Option<Cell> {
        Cell::new(self.0[cell.index()].into())
    }

    /// The cells of a cell's group; none if it is in no group.
    pub fn group_of(&self, cell: Cell) -> CellSet {
        let first = self.first_of(cell);
        Cell::all().filter(|&other| first.is_some() && self.first_of(other) == first).collect()
    }

    /// In the order of their first cells.
    pub fn groups(&self) -> Vec<CellSet> {
        let mut by_first = [CellSet::EMPTY; 81];
        for cell in Cell::all() {
            if let Some(first) = self.first_of(cell) {
                by_first[first.index()] |= cell;
            }
        }
        by_first.into_iter().filter(|group| !group.is_empty()).collect()
    }

    /// Makes a group of cells. No other group may be left with a first cell among them.
    pub fn join(&mut self, cells: CellSet) {
        let first = cells.first().map_or(NO_GROUP, |first| first.index() as u8);
        cells.iter().for_each(|cell| self.0[cell.index()] = first);
    }

    pub fn of(groups: impl IntoIterator<Item = CellSet>) -> Self {
        let mut partition = Self::EMPTY;
        groups.into_iter().for_each(|group| partition.join(group));
        partition
    }
}
