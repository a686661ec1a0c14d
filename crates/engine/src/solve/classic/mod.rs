//! The solver for classic 9×9 grids. `docs/architecture.md` has the method.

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
