use crate::{CellSet, DigitSet, Grid, Size};
use ninefold_text::Text;
use std::{fmt, sync::LazyLock};

/// The sets of digits of each size and sum.
static WAYS: LazyLock<Vec<Vec<Vec<DigitSet>>>> = LazyLock::new(|| {
    let mut ways = vec![vec![Vec::new(); DigitSet::ALL.sum() + 1]; DigitSet::ALL.len() + 1];
    // Counting down with the bits reversed puts the sets in the order in which people list them.
    for digits in (0..=DigitSet::ALL.bits()).rev().map(|bits| DigitSet::from_bits(bits.reverse_bits() >> 7)) {
        ways[digits.len()][digits.sum()].push(digits);
    }
    ways
});

/// Cells whose digits add up to a sum, and do not repeat. It displays as `the 17 cage at r1c1`.
///
/// ```
/// use ninefold_engine::{Cage, Cell, Size};
///
/// let cage = Cage::new(15, Cell::all().take(2).collect());
/// let ways: Vec<_> = cage.combinations(Size::Nine).map(|digits| digits.iter().map(|digit| digit.get()).collect::<Vec<_>>()).collect();
/// assert_eq!(ways, [[6, 9], [7, 8]]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    /// What the digits add up to.
    pub sum: usize,
    /// Where they stand.
    pub cells: CellSet,
}

impl Cage {
    /// The cage with this sum and these cells.
    pub const fn new(sum: usize, cells: CellSet) -> Self {
        Self { sum, cells }
    }

    /// The sets of digits that would fill it, those with the lowest digits first.
    pub fn combinations(self, size: Size) -> impl Iterator<Item = DigitSet> {
        let ways = WAYS.get(self.cells.len()).and_then(|by_sum| by_sum.get(self.sum));
        ways.into_iter().flatten().copied().filter(move |digits| digits.is_subset(size.digits()))
    }

    /// The digits that a grid has in it.
    pub fn digits_in(self, grid: &Grid) -> DigitSet {
        self.cells.iter().filter_map(|cell| grid.get(cell)).collect()
    }

    /// Whether its digits leave no way to reach its sum.
    pub(crate) fn is_broken(self, size: Size, grid: &Grid) -> bool {
        let placed = self.digits_in(grid);
        !placed.is_empty() && !self.combinations(size).any(|digits| placed.is_subset(digits))
    }
}

impl fmt::Display for Cage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = self.cells.first().map(|cell| cell.to_string()).unwrap_or_default();
        Text::CageAt { sum: &self.sum, cell: &cell }.fmt(f)
    }
}
