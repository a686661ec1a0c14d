//! Where a rule's clues lie, and what numbers they show. Codes, JSON and the editor's tools follow from these.

use crate::{Cell, CellSet, Size};
use ninefold_text::{Text, t};

/// Where a rule's clues lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The rule is on or off for the whole grid. Its one clue has no cells.
    Grid,
    /// Groups of cells that do not overlap.
    Groups,
    /// Groups of cells that cover the grid, in place of its boxes.
    Blocks,
    /// Paths of two cells or more. One may end where it starts, or cross itself.
    Lines,
    /// One cell each.
    Cells,
    /// Two cells that touch.
    Edges,
    /// The four cells around a corner.
    Corners,
    /// Any cells.
    Sets,
    /// Some cells, and then as many others that go with them in order.
    Copies,
    /// A row or a column, from the side on which its number stands.
    Sides,
    /// A diagonal of any length, from the end at which its number stands.
    Slants,
}

/// What numbers a rule's clues show.
#[derive(Clone, Copy, Debug)]
pub enum Numbers {
    /// None.
    None,
    /// One.
    Needed,
    /// One or none.
    Optional,
    /// One, which is this unless a clue says otherwise.
    Usually(fn(Size) -> usize),
    /// One of these, each shown as its letter.
    Letters(&'static [(usize, &'static str)]),
    /// Some of the grid's digits.
    Digits,
}

impl Place {
    /// Whether the order of a clue's cells matters.
    pub const fn is_ordered(self) -> bool {
        matches!(self, Self::Lines | Self::Copies | Self::Sides | Self::Slants)
    }

    /// Whether a clue's number stands outside the grid.
    pub const fn is_outside(self) -> bool {
        matches!(self, Self::Sides | Self::Slants)
    }

    /// Whether some cells of a grid, in a clue's order, lie so.
    pub fn fits(self, cells: &[Cell], size: Size) -> bool {
        let set: CellSet = cells.iter().copied().collect();
        let has_no_repeat = set.len() == cells.len();
        match (self, cells) {
            (Self::Grid, _) | (_, []) => self == Self::Grid && cells.is_empty(),
            (Self::Groups | Self::Blocks | Self::Sets, _) => has_no_repeat,
            (Self::Lines, _) => {
                (2..=Cell::COUNT).contains(&cells.len()) && cells.windows(2).all(|step| step[0] != step[1])
            }
            (Self::Cells, _) => cells.len() == 1,
            (Self::Edges, _) => matches!(cells, [one, other] if one.touches(*other)),
            (Self::Corners, _) => size.corner(cells[0]).is_some_and(|corner| corner == cells),
            (Self::Copies, _) => has_no_repeat && cells.len().is_multiple_of(2),
            (Self::Sides | Self::Slants, _) => {
                let step @ [rows, columns] = way_of(cells);
                (rows != 0 && columns != 0) == (self == Self::Slants) && size.line_from_edge(cells[0], step) == cells
            }
        }
    }

    /// What to say of a clue that has no cell, or one that the grid lacks.
    pub(crate) fn off_grid(self) -> String {
        t(if self == Self::Groups { Text::LayoutCageOffGrid } else { Text::LayoutClueOffGrid })
    }

    /// What the catalogue knows it by.
    pub const fn keyword(self) -> &'static str {
        match self {
            Self::Lines => "line",
            Self::Cells => "cell",
            Self::Edges => "edge",
            Self::Corners => "corner",
            Self::Copies => "copy",
            Self::Sides => "side",
            Self::Slants => "slant",
            Self::Grid | Self::Groups | Self::Blocks | Self::Sets => "set",
        }
    }
}

/// The rows and columns from the first of some cells to the second. A lone one is taken for a diagonal across a corner.
pub(crate) fn way_of(cells: &[Cell]) -> [i32; 2] {
    match *cells {
        [first, second, ..] => {
            [second.row() as i32 - first.row() as i32, second.column() as i32 - first.column() as i32].map(i32::signum)
        }
        [corner] if corner.row() == corner.column() => [1, -1],
        _ => [1, 1],
    }
}

impl Size {
    /// The cell so many rows and columns from another, if the grid has it.
    pub fn step(self, cell: Cell, [rows, columns]: [i32; 2]) -> Option<Cell> {
        cell.offset(rows, columns).filter(|&next| self.cells().contains(next))
    }

    /// The cells from one on the grid's edge right across it, by steps of so many rows and columns. There are none if
    /// the line would have begun earlier.
    pub fn line_from_edge(self, first: Cell, way: [i32; 2]) -> Vec<Cell> {
        let start = self.step(first, way.map(|part| -part)).is_none().then_some(first);
        std::iter::successors(start, |&cell| self.step(cell, way)).collect()
    }

    /// The four cells around a cell's bottom right corner.
    pub fn corner(self, top_left: Cell) -> Option<Vec<Cell>> {
        [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().map(|way| self.step(top_left, way)).collect()
    }

    /// Each two cells that lie so many rows and columns apart.
    pub(crate) fn pairs(self, ways: &[[i32; 2]]) -> Vec<[Cell; 2]> {
        let from = |cell| ways.iter().filter_map(move |&way| Some([cell, self.step(cell, way)?]));
        self.cells().iter().flat_map(from).collect()
    }

    /// Each two cells that lie side by side, in reading order.
    pub(crate) fn edges(self) -> Vec<[Cell; 2]> {
        self.pairs(&[[0, 1], [1, 0]])
    }
}
