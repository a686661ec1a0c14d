//! Depth-first search over [`Candidates`], compiled once for each SIMD level.

use super::bands::{Masks, has_wide_vectors, is_empty};
use super::candidates::Candidates;
use super::sweep::Sweeping;
use crate::board::{Candidate, Grid};
use fearless_simd::{Level, Simd, dispatch};

/// The order in which a grid's solutions are met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Order {
    /// One order for every release and machine, because seeds depend on it.
    Fixed,
    /// One order for every processor, but a browser has its own, and so may another release.
    Fastest,
}

/// What to look for.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub grid: &'a Grid,
    /// Solutions that hold this are left out.
    pub excluded: Option<Candidate>,
    pub limit: usize,
    pub order: Order,
}

impl Search<'_> {
    /// Counts solutions up to the limit. The first ones go into `found`, as far as it has room.
    pub fn run(self, found: &mut [Grid]) -> usize {
        self.run_at(Level::new(), found)
    }

    fn run_at(self, level: Level, found: &mut [Grid]) -> usize {
        dispatch!(level, simd => self.run_with(simd, found))
    }

    #[inline(always)]
    fn run_with<S: Simd>(self, simd: S, found: &mut [Grid]) -> usize {
        let is_fixed = self.order == Order::Fixed;
        // Browsers have no wide vectors to keep in step with.
        let mut sweeping = Sweeping { is_chained: is_fixed || cfg!(target_family = "wasm"), is_hasty: false };
        // Browsers rebuild a vector constant at each use; hidden from the compiler, it is one load.
        let masks = std::hint::black_box(Masks::new(simd));
        let mut position = Candidates::new(simd, self.grid);
        if let Some(candidate) = self.excluded {
            position.remove(candidate.into());
        }
        let mut untried = Vec::new();
        let mut count = 0;
        // Until a guess fails the grid may be wide open, and there one more guess gains more than one more sweep.
        let mut may_hurry = !is_fixed;
        loop {
            let open = if has_wide_vectors::<S>() && !sweeping.is_chained {
                position.settle_wide(sweeping)
            } else {
                position.settle(&masks, sweeping)
            };
            match open {
                Some(open) if !is_empty(open) => {
                    let guess = position.best_guess(open);
                    if untried.capacity() == 0 {
                        untried.reserve(16);
                    }
                    let mut otherwise = position;
                    otherwise.remove(guess);
                    untried.push(otherwise);
                    position.place(guess);
                    sweeping.is_hasty = may_hurry;
                    continue;
                }
                Some(_) => {
                    if let Some(slot) = found.get_mut(count) {
                        *slot = position.to_grid();
                    }
                    count += 1;
                }
                None => (may_hurry, sweeping.is_hasty) = (false, false),
            }
            match untried.pop() {
                Some(next) if count < self.limit => position = next,
                _ => return count,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Puzzle;

    /// Minimal puzzles, less some clues.
    fn open_grids() -> impl Iterator<Item = Grid> {
        (0..300).map(|seed| {
            let mut grid = *Puzzle::minimal(seed).givens();
            grid.filled().iter().take(seed as usize % 4).for_each(|cell| grid.set(cell, None));
            grid
        })
    }

    fn solutions(grid: &Grid, order: Order, level: Level) -> (usize, [Grid; 3]) {
        let mut found = [Grid::EMPTY; 3];
        (Search { grid, excluded: None, limit: 50, order }.run_at(level, &mut found), found)
    }

    #[test]
    fn every_processor_meets_the_solutions_in_the_same_order() {
        #[cfg(target_arch = "x86_64")]
        let levels = [Level::new(), Level::new().as_avx2().map_or(Level::new(), Level::Avx2)];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [Level::new()];
        for grid in open_grids() {
            for order in [Order::Fixed, Order::Fastest] {
                let plain = solutions(&grid, order, Level::baseline());
                assert!(levels.iter().all(|&level| solutions(&grid, order, level) == plain), "{grid}");
            }
        }
    }

    #[test]
    fn both_orders_count_alike() {
        for grid in open_grids() {
            let count = |order| solutions(&grid, order, Level::new()).0;
            assert_eq!(count(Order::Fastest), count(Order::Fixed), "{grid}");
        }
    }
}
