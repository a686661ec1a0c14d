//! Brute-force solving: how many solutions a grid has, and what they are.

pub(crate) mod classic;
mod general;

use crate::{Candidate, Grid, Layout, generate::full_grid, random::Random};
use classic::Order;

/// What solving a grid gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a box would cost an allocation for every puzzle")]
pub enum Solutions {
    /// The grid cannot be completed.
    None,
    /// The only solution.
    One(Grid),
    /// Two of the solutions. Which two may change with the release.
    Several(Grid, Grid),
}

/// The solver that suits a layout. A search gives `None` if it takes more than the guesses that it is allowed, but the
/// classic one needs no limit, and always answers.
pub(crate) enum Solver<'a> {
    Classic,
    General(Box<general::Solver<'a>>),
}

impl<'a> Solver<'a> {
    /// The layout must have no fault.
    pub fn of(layout: &'a Layout) -> Self {
        if layout.is_classic() { Self::Classic } else { Self::General(Box::new(general::Solver::new(layout))) }
    }

    /// Works out more beforehand, which pays over many searches. Their guesses then count together.
    pub fn for_many_searches(self) -> Self {
        match self {
            Self::Classic => self,
            Self::General(solver) => Self::General(Box::new(solver.with_equations())),
        }
    }

    pub fn solve(self, givens: &Grid, guesses: u64) -> Option<Solutions> {
        match self {
            Self::Classic => Some(classic::solve(givens, Order::Fastest)),
            Self::General(solver) => solver.solve(givens, guesses),
        }
    }

    /// The number of solutions, counted no further than `limit`.
    pub fn count(&mut self, givens: &Grid, limit: usize, guesses: u64) -> Option<usize> {
        match self {
            Self::Classic => Some(classic::count(givens, limit)),
            Self::General(solver) => Some(solver.solutions(givens, limit, guesses)?.len()),
        }
    }

    pub fn any_solution(&mut self, givens: &Grid, guesses: u64) -> Option<Option<Grid>> {
        match self {
            Self::Classic => Some(classic::first_solution(givens, Order::Fastest)),
            Self::General(solver) => Some(solver.solutions(givens, 1, guesses)?.pop()),
        }
    }

    /// Whether so many guesses prove that every solution has this candidate.
    pub fn implies(&mut self, givens: &Grid, candidate: Candidate, guesses: u64) -> bool {
        match self {
            Self::Classic => classic::implies(givens, candidate),
            Self::General(solver) => solver.implies(givens, candidate, guesses),
        }
    }

    /// A full grid drawn at random, if so many guesses find one.
    pub fn fill(&mut self, guesses: u64, random: &mut Random) -> Option<Grid> {
        match self {
            Self::Classic => Some(full_grid(random)),
            Self::General(solver) => solver.fill(guesses, random),
        }
    }
}
