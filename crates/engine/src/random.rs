use crate::{Cell, CellSet};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

/// Seeded randomness that is the same on 32-bit and 64-bit targets, unlike rand's default generators.
pub(crate) struct Random(Xoshiro256PlusPlus);

impl Random {
    /// One of a seed's many independent streams.
    pub fn new(seed: u64, stream: u64) -> Self {
        let key: u64 = Xoshiro256PlusPlus::seed_from_u64(seed).random();
        Self(Xoshiro256PlusPlus::seed_from_u64(key ^ stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.random_range(0..bound as u32) as usize
    }

    /// One of the cells, if there are any.
    pub fn cell(&mut self, cells: CellSet) -> Option<Cell> {
        cells.iter().nth(self.below(cells.len().max(1)))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// The numbers below `N` in a random order.
    pub fn permutation<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|index| index);
        self.shuffle(&mut order);
        order
    }
}
