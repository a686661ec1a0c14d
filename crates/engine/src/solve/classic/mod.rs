//! The solver for classic 9×9 grids.
//!
//! Each digit's places are one 128-bit vector, with a band of 27 cells in each lane. A sweep applies naked singles,
//! hidden singles and locked candidates to all nine digits without a branch. When sweeps settle nothing more, the
//! search guesses in the two-candidate cell with the most open peers. Until a guess fails, the grid may be wide open,
//! so each guess gets only one sweep. With AVX2 or AVX-512, which is found out at run time, three digits share a vector
//! and a sweep takes a third of the steps. `fearless_simd` compiles the one source for wasm, x86 and Arm, and the
//! workspace has no `unsafe`.
//!
//! Seeds depend on which solution of an open grid comes first. The generator's full grids therefore come from
//! `Order::Fixed`, which takes neither short cut and must never change. So do the two solutions in an `Advice`. All
//! else uses `Order::Fastest`, so the solution that `ninefold solve` prints for a grid with several may change with the
//! release.
//!
//! Code that must stay small in the page, such as its first puzzle, calls this solver directly.

mod bands;
mod candidates;
mod search;
mod sweep;

use super::Solutions;
use crate::{Candidate, Grid};
pub(crate) use search::Order;
use search::Search;

pub(crate) fn solve(givens: &Grid, order: Order) -> Solutions {
    let mut found = [Grid::EMPTY; 2];
    match search(givens, 2, order).run(&mut found) {
        0 => Solutions::None,
        1 => Solutions::One(found[0]),
        _ => Solutions::Several(found[0], found[1]),
    }
}

/// The number of solutions, counted no further than `limit`.
pub(crate) fn count(givens: &Grid, limit: usize) -> usize {
    search(givens, limit, Order::Fastest).run(&mut []).min(limit)
}

pub(crate) fn first_solution(givens: &Grid, order: Order) -> Option<Grid> {
    let mut found = [Grid::EMPTY];
    (search(givens, 1, order).run(&mut found) == 1).then_some(found[0])
}

/// Whether every solution has this candidate.
pub(crate) fn implies(givens: &Grid, candidate: Candidate) -> bool {
    Search { excluded: Some(candidate), ..search(givens, 1, Order::Fastest) }.run(&mut []) == 0
}

fn search(grid: &Grid, limit: usize, order: Order) -> Search<'_> {
    Search { grid, excluded: None, limit, order }
}
