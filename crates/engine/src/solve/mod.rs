//! Brute-force solving: how many solutions a grid has, and what they are.

mod bands;
mod candidates;
pub(crate) mod general;
mod search;
mod sweep;

use crate::{Candidate, Cell, Grid, Layout, Setup};
pub(crate) use search::Order;
use search::Search;

/// What solving a grid gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    /// The grid cannot be completed.
    None,
    /// The only solution.
    One(Grid),
    /// Two of the solutions. Which two may change with the release.
    Several(Grid, Grid),
}

impl Grid {
    /// Solves the grid and checks whether the solution is the only one.
    ///
    /// ```
    /// use ninefold_engine::{Grid, Solutions};
    ///
    /// let grid: Grid = "530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
    /// let Solutions::One(solution) = grid.solve() else { panic!("it has one solution") };
    /// assert!(solution.to_string().starts_with("534678912"));
    /// assert!(matches!(Grid::EMPTY.solve(), Solutions::Several(..)));
    /// # Ok::<(), ninefold_engine::ParseGridError>(())
    /// ```
    pub fn solve(&self) -> Solutions {
        self.solve_in(Order::Fastest)
    }

    pub(crate) fn solve_in(&self, order: Order) -> Solutions {
        let mut found = [Self::EMPTY; 2];
        match self.search(2, order).run(&mut found) {
            0 => Solutions::None,
            1 => Solutions::One(found[0]),
            _ => Solutions::Several(found[0], found[1]),
        }
    }

    /// The number of solutions, counted no further than `limit`.
    pub fn count_solutions(&self, limit: usize) -> usize {
        self.search(limit, Order::Fastest).run(&mut []).min(limit)
    }

    pub(crate) fn first_solution(&self, order: Order) -> Option<Self> {
        let mut found = [Self::EMPTY];
        (self.search(1, order).run(&mut found) == 1).then_some(found[0])
    }

    pub(crate) fn has_solution_without(&self, candidate: Candidate) -> bool {
        Search { excluded: Some(candidate), ..self.search(1, Order::Fastest) }.run(&mut []) == 1
    }

    fn search(&self, limit: usize, order: Order) -> Search<'_> {
        Search { grid: self, excluded: None, limit, order }
    }
}

/// A grid that is proved to have exactly one solution. It is classic, unless it came from a [`Setup`] or a
/// [`crate::Variant`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    layout: Layout,
    clues: Grid,
    solution: Grid,
}

/// Why a grid is not a [`Puzzle`]. [`Setup::diagnose`] says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAPuzzle {
    /// The grid cannot be completed.
    #[error("the grid has no solution")]
    NoSolution,
    /// The grid can be completed in more than one way.
    #[error("the grid has more than one solution")]
    SeveralSolutions,
}

impl Puzzle {
    /// Proves that `clues` has one solution as a classic 9×9 grid.
    pub fn new(clues: Grid) -> Result<Self, NotAPuzzle> {
        match clues.solve() {
            Solutions::None => Err(NotAPuzzle::NoSolution),
            Solutions::One(solution) => Ok(Self::proved(clues, solution)),
            Solutions::Several(..) => Err(NotAPuzzle::SeveralSolutions),
        }
    }

    /// For callers that have the proof already.
    pub(crate) const fn proved(clues: Grid, solution: Grid) -> Self {
        Self::proved_in(Layout::CLASSIC, clues, solution)
    }

    pub(crate) const fn proved_in(layout: Layout, clues: Grid, solution: Grid) -> Self {
        Self { layout, clues, solution }
    }

    /// The rules.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The rules and the givens.
    pub fn setup(&self) -> Setup {
        Setup::new(self.layout, self.clues)
    }

    /// The givens.
    pub const fn clues(&self) -> &Grid {
        &self.clues
    }

    /// The solution.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn answer(&self, cell: Cell) -> Option<Candidate> {
        Some(cell.with(self.solution.get(cell)?))
    }
}

impl TryFrom<Grid> for Puzzle {
    type Error = NotAPuzzle;

    fn try_from(clues: Grid) -> Result<Self, Self::Error> {
        Self::new(clues)
    }
}

impl From<Puzzle> for Grid {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.clues
    }
}
