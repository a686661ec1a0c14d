//! Depth-first search over [`Candidates`], compiled once for each SIMD level.

use super::bands::Masks;
use super::candidates::{Candidates, Progress};
use crate::board::{Candidate, Grid};
use fearless_simd::{Level, Simd, dispatch};

/// Counts solutions up to `limit`, leaving out those that hold `excluded`.
/// The first ones go into `found`, as far as it has room.
pub(super) fn search(grid: &Grid, excluded: Option<Candidate>, limit: usize, found: &mut [Grid]) -> usize {
    dispatch!(Level::new(), simd => search_with(simd, grid, excluded, limit, found))
}

#[inline(always)]
fn search_with<S: Simd>(simd: S, grid: &Grid, excluded: Option<Candidate>, limit: usize, found: &mut [Grid]) -> usize {
    // Browsers rebuild a vector constant at each use; hidden from the compiler, it is one load.
    let masks = std::hint::black_box(Masks::new(simd));
    let mut position = Candidates::new(simd, grid);
    if let Some(candidate) = excluded {
        position.remove(candidate);
    }
    let mut untried = Vec::new();
    let mut count = 0;
    loop {
        match position.propagate(&masks) {
            Progress::Stuck(guess) => {
                if untried.capacity() == 0 {
                    untried.reserve(16);
                }
                let mut otherwise = position;
                otherwise.remove(guess);
                untried.push(otherwise);
                position.place(guess);
                continue;
            }
            Progress::Solved => {
                if let Some(slot) = found.get_mut(count) {
                    *slot = position.to_grid();
                }
                count += 1;
            }
            Progress::Contradiction => {}
        }
        match untried.pop() {
            Some(next) if count < limit => position = next,
            _ => return count,
        }
    }
}
