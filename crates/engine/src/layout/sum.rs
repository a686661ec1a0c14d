use crate::{Cell, CellSet, Digit, DigitSet, Grid, Size};
use ninefold_text::all_of;
use std::{fmt, sync::OnceLock};

/// Cells whose digits add up to a total, and do not repeat. It displays as its rule calls it: `the 17 cage at r1c1`.
///
/// ```
/// use ninefold_engine::{Size, Sum};
///
/// let sum = Sum::new(15, Size::Nine.cells().iter().take(2).collect());
/// assert_eq!(sum.combinations(Size::Nine).iter().map(|digits| digits.to_sum()).collect::<Vec<_>>(), ["6+9", "7+8"]);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    /// What the digits add up to.
    pub total: usize,
    /// Where they stand.
    pub cells: CellSet,
    name: fn(&Self) -> String,
}

impl Sum {
    /// The sum with this total and these cells.
    pub const fn new(total: usize, cells: CellSet) -> Self {
        Self { total, cells, name: |sum| all_of(sum.cells) }
    }

    pub(crate) const fn named(self, name: fn(&Self) -> String) -> Self {
        Self { name, ..self }
    }

    /// The sets of digits that would fill it, those with the lowest digits first.
    pub fn combinations(self, size: Size) -> &'static [DigitSet] {
        Self::ways(self.cells.len(), self.total, size)
    }

    /// The sets of so many digits that make a total.
    pub(crate) fn ways(count: usize, total: usize, size: Size) -> &'static [DigitSet] {
        static BY_SIDE: [OnceLock<Vec<Vec<Vec<DigitSet>>>>; Digit::MOST + 1] = [const { OnceLock::new() }; _];
        let by_count = BY_SIDE[size.side()].get_or_init(|| sets_by_count_and_total(size));
        by_count.get(count).and_then(|by_total| by_total.get(total)).map_or(&[], Vec::as_slice)
    }

    /// The digits that a grid has in it.
    pub fn digits_in(self, grid: &Grid) -> DigitSet {
        grid.digits_in(self.cells)
    }

    /// The digits with which one of its cells leaves the total within reach, beside those that a grid has in the others.
    pub(crate) fn digits_for(self, cell: Cell, size: Size, grid: &Grid) -> DigitSet {
        let placed = grid.digits_in(self.cells - cell);
        self.combinations_with(placed, size).map(|digits| digits - placed).collect()
    }

    /// Whether a grid's digits leave no way to reach the total.
    pub(crate) fn is_out_of_reach(self, size: Size, grid: &Grid) -> bool {
        let placed = self.digits_in(grid);
        !placed.is_empty() && self.combinations_with(placed, size).next().is_none()
    }

    fn combinations_with(self, placed: DigitSet, size: Size) -> impl Iterator<Item = DigitSet> {
        self.combinations(size).iter().copied().filter(move |&digits| placed.is_subset(digits))
    }
}

fn sets_by_count_and_total(size: Size) -> Vec<Vec<Vec<DigitSet>>> {
    let mut sets = vec![vec![Vec::new(); size.house_sum() + 1]; size.side() + 1];
    // Counting down with the digits turned round puts the sets in the order in which people list them.
    for digits in (0..=size.digits().bits()).rev().map(|bits| DigitSet::from_bits(bits).turned(size)) {
        sets[digits.len()][digits.sum()].push(digits);
    }
    sets
}

impl PartialEq for Sum {
    fn eq(&self, other: &Self) -> bool {
        (self.total, self.cells) == (other.total, other.cells)
    }
}

impl Eq for Sum {}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&(self.name)(self))
    }
}
