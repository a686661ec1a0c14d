use crate::mesh::Mesh;
use ninefold_engine::{Cell, CellSet, Digit, DigitSet, Grid, Setup, Size};
use serde::{Deserialize, Serialize};

/// Under this confidence, a person should look at a cell.
const SURE: f32 = 0.9;

/// A grid's corners, as `[x, y]` in shares of the picture's width and height. They go round the grid.
pub type Corners = [[f32; 2]; 4];

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) cells: [Seen; 81],
    pub(crate) corners: Corners,
    pub(crate) mesh: Mesh,
}

/// What one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Seen {
    /// Its full-size digit, after any repair.
    pub digit: Option<Digit>,
    /// What it looked most like. This differs from `digit` where the puzzle needed another likely reading.
    pub likeliest: Option<Digit>,
    /// Whether the digit's ink, colour or weight makes it a player's and not the puzzle's.
    pub is_entry: bool,
    /// Its pencil marks.
    pub marks: DigitSet,
    /// The chance that the digit, or the marks, are right, from 0 to 1.
    pub confidence: f32,
}

impl Seen {
    /// Whether the digit was changed to give the puzzle one solution. An entry never is.
    pub fn is_repaired(&self) -> bool {
        self.digit != self.likeliest
    }

    /// Whether a person should compare the cell with the picture.
    pub fn is_doubtful(&self) -> bool {
        self.confidence < SURE
    }
}

impl Reading {
    /// Each cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Seen)> + '_ {
        Size::Nine.cells().iter().zip(self.cells)
    }

    /// Every full-size digit, whether given or entered.
    pub fn digits(&self) -> Grid {
        grid_of(|cell| self.cells[Size::Nine.place(cell)].digit)
    }

    /// The digits that look like the puzzle's own.
    pub fn givens(&self) -> Grid {
        only(&self.digits(), self.cells().filter(|(_, seen)| !seen.is_entry).map(|(cell, _)| cell).collect())
    }

    /// Where the grid is, clockwise from its own top left.
    pub fn corners(&self) -> Corners {
        self.corners
    }
}

/// The digits of `grid` that stand in `cells`.
pub fn only(grid: &Grid, cells: CellSet) -> Grid {
    grid_of(|cell| grid.get(cell).filter(|_| cells.contains(cell)))
}

pub fn grid_of(digit_in: impl Fn(Cell) -> Option<Digit>) -> Grid {
    let mut grid = Grid::EMPTY;
    Size::Nine.cells().iter().for_each(|cell| grid.set(cell, digit_in(cell)));
    grid
}

/// The number of a classic grid's solutions, counted no further than two.
pub(crate) fn solutions(givens: Grid) -> usize {
    Setup::classic(givens).count_solutions(2, 0).unwrap_or(0)
}
