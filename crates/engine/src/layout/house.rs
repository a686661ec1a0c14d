use crate::{Cell, CellSet, Digit};
use ninefold_text::{Text, all_of, t};
use std::fmt;

/// Cells that hold each digit once. It displays as `row 4`, or `the region at r1c1`.
///
/// ```
/// use ninefold_engine::{HouseKind, Layout, Rule, Size};
///
/// let layout = Layout::new(Size::Six).switched(Rule::DIAGONALS, true);
/// let houses = layout.houses();
/// assert_eq!((houses.len(), houses[0].kind(), houses[6].to_string()), (20, HouseKind::Block, "row 1".into()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct House {
    cells: CellSet,
    /// In a smaller grid, filled up with a cell that lies outside it.
    members: [Cell; Digit::MOST],
    kind: HouseKind,
    /// Its place among the houses of its kind.
    number: u8,
    /// Its place among all of its layout's houses.
    index: u8,
    name: fn(&Self) -> String,
}

/// The kinds of [`House`], in the order in which people scan.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum HouseKind {
    /// A box, or what a rule puts in its place.
    Block,
    /// A row.
    Row,
    /// A column.
    Column,
    /// One that a rule adds, such as a diagonal.
    Extra,
}

impl House {
    pub(super) fn new(kind: HouseKind, number: usize, index: usize, cells: CellSet, name: fn(&Self) -> String) -> Self {
        let mut members = [Cell::LAST; _];
        members.iter_mut().zip(cells).for_each(|(member, cell)| *member = cell);
        Self { cells, members, kind, number: number as u8, index: index as u8, name }
    }

    /// The name of a box, a row or a column.
    pub(super) fn numbered_name(&self) -> String {
        let number = &(self.number + 1);
        t(match self.kind {
            HouseKind::Row => Text::HouseRow { number },
            HouseKind::Column => Text::HouseColumn { number },
            HouseKind::Block | HouseKind::Extra => Text::HouseBox { number },
        })
    }

    /// Its cells.
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// What kind of house it is.
    pub const fn kind(&self) -> HouseKind {
        self.kind
    }

    /// Whether it is a box, or stands in place of one.
    pub const fn is_block(&self) -> bool {
        matches!(self.kind, HouseKind::Block)
    }

    /// The cell at this position in reading order, from 0.
    pub(crate) const fn cell(&self, position: usize) -> Cell {
        self.members[position]
    }

    /// Several houses in words. Rows or columns must stand side by side: `rows 2 to 4`.
    pub(crate) fn list(houses: &[Self]) -> String {
        let [first, .., last] = houses else { return all_of(houses) };
        let (from, to) = (&(first.number + 1), &(last.number + 1));
        match first.kind {
            HouseKind::Row => t(Text::HouseRows { from, to }),
            HouseKind::Column => t(Text::HouseColumns { from, to }),
            _ => all_of(houses),
        }
    }

    pub(crate) const fn index(&self) -> u8 {
        self.index
    }
}

impl PartialEq for House {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && self.cells == other.cells
    }
}

impl Eq for House {}

impl From<House> for CellSet {
    fn from(house: House) -> Self {
        house.cells
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.name)(self))
    }
}
