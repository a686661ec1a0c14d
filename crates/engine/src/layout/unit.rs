use crate::{Cell, CellSet};
use ninefold_text::{Text, all_of, t};
use std::fmt;

/// A house of any [`crate::Layout`]: cells that hold each digit once. It displays as `row 4`, or `the region at r1c1`.
///
/// ```
/// use ninefold_engine::{Layout, Size, UnitKind};
///
/// let units = Layout::new(Size::Six).with_diagonals(true).units();
/// assert_eq!((units.len(), units[0].kind(), units[6].to_string()), (20, UnitKind::Box, "row 1".into()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Unit {
    cells: CellSet,
    /// In a smaller grid, filled up with a cell that lies outside it.
    members: [Cell; 9],
    kind: UnitKind,
    number: u8,
    /// Its place among its layout's units.
    index: u8,
}

/// The kinds of [`Unit`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnitKind {
    /// A box.
    Box,
    /// What a jigsaw has in place of a box.
    Region,
    /// A row.
    Row,
    /// A column.
    Column,
    /// One of the two long diagonals.
    Diagonal,
}

impl Unit {
    pub(super) fn new(kind: UnitKind, number: usize, index: usize, cells: CellSet) -> Self {
        let mut members = [Cell::at(80); 9];
        members.iter_mut().zip(cells).for_each(|(member, cell)| *member = cell);
        Self { cells, members, kind, number: number as u8, index: index as u8 }
    }

    /// Its cells.
    pub const fn cells(self) -> CellSet {
        self.cells
    }

    /// What kind of house it is.
    pub const fn kind(self) -> UnitKind {
        self.kind
    }

    /// Whether it is a box, or a region that stands for one.
    pub const fn is_block(self) -> bool {
        matches!(self.kind, UnitKind::Box | UnitKind::Region)
    }

    /// The cell at this position, 0 to 8 in reading order.
    pub(crate) const fn cell(&self, position: usize) -> Cell {
        self.members[position]
    }

    /// Several houses in words. Rows or columns must stand side by side: `rows 2 to 4`.
    pub(crate) fn list(houses: &[Self]) -> String {
        let [first, .., last] = houses else { return all_of(houses) };
        let (from, to) = (&(first.number + 1), &(last.number + 1));
        match first.kind {
            UnitKind::Row => t(Text::HouseRows { from, to }),
            UnitKind::Column => t(Text::HouseColumns { from, to }),
            _ => all_of(houses),
        }
    }

    pub(crate) const fn index(self) -> u8 {
        self.index
    }
}

impl PartialEq for Unit {
    fn eq(&self, other: &Self) -> bool {
        (self.index, self.cells) == (other.index, other.cells)
    }
}

impl Eq for Unit {}

impl From<Unit> for CellSet {
    fn from(unit: Unit) -> Self {
        unit.cells
    }
}

impl fmt::Display for Unit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = &(self.number + 1);
        let text = match self.kind {
            UnitKind::Box => Text::HouseBox { number },
            UnitKind::Region => Text::HouseRegion { cell: &self.members[0] },
            UnitKind::Row => Text::HouseRow { number },
            UnitKind::Column => Text::HouseColumn { number },
            UnitKind::Diagonal if self.number == 0 => Text::HouseFallingDiagonal,
            UnitKind::Diagonal => Text::HouseRisingDiagonal,
        };
        text.fmt(f)
    }
}
