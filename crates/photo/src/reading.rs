use crate::mesh::Mesh;
use ninefold_engine::{Cell, CellSet, Digit, DigitSet, FEWEST_CLUES, Grid, Layout, Setup};
use serde::{Deserialize, Serialize};

/// Under this confidence, a person should look at a cell.
pub(crate) const SURE: f32 = 0.9;
/// Enough to prove the puzzles of papers and apps. A search in a misread one may have no end.
const GUESSES: u64 = 3000;

/// A grid's corners, as `[x, y]` in shares of the picture's width and height. They go round the grid.
pub type Corners = [[f32; 2]; 4];

/// What a picture shows.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) layout: Layout,
    pub(crate) cells: Vec<Seen>,
    pub(crate) has_unknown_marks: bool,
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
    /// The sum in its corner, if it is the first cell of a cage.
    pub sum: Option<SeenSum>,
}

/// A cage's sum.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeenSum {
    /// After any repair.
    pub total: usize,
    /// What it looked most like. This differs from `total` where the sums would not add up to the grid's.
    pub likeliest: usize,
    /// The chance that the sum and the cage's outline are right, from 0 to 1.
    pub confidence: f32,
}

impl SeenSum {
    /// Whether it was changed to give the puzzle one solution.
    pub fn is_repaired(&self) -> bool {
        self.total != self.likeliest
    }

    /// Whether a person should compare the cage with the picture.
    pub fn is_doubtful(&self) -> bool {
        self.confidence < SURE || self.is_repaired()
    }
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
    /// Its size, and the cages, regions and diagonals that it shows.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Whether it has lines, dots or other marks that were not read. They may be rules that the layout lacks.
    pub fn has_unknown_marks(&self) -> bool {
        self.has_unknown_marks
    }

    /// Each cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Seen)> + '_ {
        self.layout.cells().iter().zip(self.cells.iter().copied())
    }

    /// Every full-size digit, whether given or entered.
    pub fn digits(&self) -> Grid {
        grid_of(self.layout.cells(), |cell| self.cells[self.layout.size().place(cell)].digit)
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
    grid_of(cells, |cell| grid.get(cell))
}

pub fn grid_of(cells: CellSet, digit_in: impl Fn(Cell) -> Option<Digit>) -> Grid {
    let mut grid = Grid::EMPTY;
    cells.iter().for_each(|cell| grid.set(cell, digit_in(cell)));
    grid
}

pub(crate) fn fewest_givens(layout: &Layout) -> usize {
    match (layout.is_classic(), layout.has_sums()) {
        (true, _) => FEWEST_CLUES,
        (_, true) => 0,
        _ => layout.size().side() - 1,
    }
}

/// The number of solutions, counted no further than two, if that is found out soon.
pub(crate) fn solutions(layout: &Layout, givens: Grid) -> Option<usize> {
    Setup::new(layout.clone(), givens).count_solutions(2, GUESSES)
}

/// A hard Killer is given the benefit of the doubt.
pub(crate) fn has_one_solution(layout: &Layout, givens: Grid) -> bool {
    solutions(layout, givens).map_or(layout.has_sums(), |count| count == 1)
}
