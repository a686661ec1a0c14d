use super::{House, Size, Sum};
use crate::{Cell, CellSet, Digit, DigitSet};
use std::{fmt, sync::Arc};

/// What every [`crate::Clue`] is lowered to. The solver, the finders, conflicts and automatic notes know only these.
#[derive(Clone, Debug)]
pub enum Constraint {
    /// The cells hold every digit. The function names them in a sentence.
    House(CellSet, fn(&House) -> String),
    /// A house that stands in place of a box.
    Block(CellSet, fn(&House) -> String),
    /// No digit repeats among the cells.
    Differ(CellSet),
    /// The cell has one of these digits.
    Allowed(Cell, DigitSet),
    /// Two cells have digits that go together.
    Pair(Pair),
    /// Different digits add up to a total. No two sums share a cell.
    Sum(Sum),
    /// Each cell's digit times its weight adds up to a total. Digits may repeat, and so may cells.
    Total(Vec<(Cell, i32)>, i32),
    /// What none of the others can say.
    Custom(Custom),
}

impl Constraint {
    /// The cells that it is about.
    pub fn cells(&self) -> CellSet {
        match self {
            Self::Allowed(cell, _) => CellSet::of(*cell),
            Self::Pair(pair) => pair.cells.into_iter().collect(),
            Self::Total(terms, _) => terms.iter().map(|term| term.0).collect(),
            Self::Custom(custom) => custom.cells.iter().copied().collect(),
            _ => self.distinct_cells(),
        }
    }

    /// The cells in which it lets no digit repeat.
    pub fn distinct_cells(&self) -> CellSet {
        match self {
            Self::House(cells, _) | Self::Block(cells, _) | Self::Differ(cells) | Self::Sum(Sum { cells, .. }) => {
                *cells
            }
            Self::Allowed(..) | Self::Pair(_) | Self::Total(..) | Self::Custom(_) => CellSet::EMPTY,
        }
    }

    /// The cell's value passes a test.
    pub(crate) fn allowed(cell: Cell, size: Size, fits: impl Fn(usize) -> bool) -> Self {
        Self::Allowed(cell, size.digits().iter().filter(|digit| fits(digit.get().into())).collect())
    }

    /// The values of each two cells pass a test. A line that crosses itself may pair a cell with itself.
    pub(crate) fn pairs(
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        size: Size,
        fits: &dyn Fn(usize, usize) -> bool,
    ) -> Vec<Self> {
        // Rust 1.95 crashes on a struct update of this type in a closure.
        let Pair { partners, .. } = Pair::new([Cell::FIRST; 2], size, fits);
        let constraint = |cells @ [one, other]: [Cell; 2]| match one == other {
            true => Self::allowed(one, size, |value| fits(value, value)),
            false => Self::Pair(Pair { cells, partners }),
        };
        pairs.into_iter().map(constraint).collect()
    }

    /// Some cells add up to as much as some others.
    pub(crate) fn equal_sums(some: &[Cell], others: &[Cell]) -> Self {
        Self::Total(some.iter().map(|&cell| (cell, 1)).chain(others.iter().map(|&cell| (cell, -1))).collect(), 0)
    }

    /// Some cells add up to a total.
    pub(crate) fn total(cells: &[Cell], total: usize) -> Self {
        Self::Total(cells.iter().map(|&cell| (cell, 1)).collect(), total as i32)
    }

    /// See [`Custom`].
    pub(crate) fn custom(cells: &[Cell], narrow: impl Fn(&mut [DigitSet]) + Send + Sync + 'static) -> Self {
        Self::Custom(Custom { cells: cells.to_vec(), narrow: Arc::new(narrow) })
    }
}

/// Which digits two cells can have together.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    /// The first cell and the second.
    pub cells: [Cell; 2],
    /// For each of the two cells and each of its digits, the digits that the other can then have.
    partners: [[DigitSet; Digit::MOST]; 2],
}

impl Pair {
    /// `fits` is given the values of the two cells, in their order.
    fn new(cells: [Cell; 2], size: Size, fits: &dyn Fn(usize, usize) -> bool) -> Self {
        let mut partners = [[DigitSet::EMPTY; _]; 2];
        for first in size.digits() {
            for second in size.digits().iter().filter(|second| fits(first.get().into(), second.get().into())) {
                partners[0][first.index()] |= second;
                partners[1][second.index()] |= first;
            }
        }
        Self { cells, partners }
    }

    /// The pair for two cells that see each other.
    pub(super) fn without_repeats(mut self) -> Self {
        for partners in &mut self.partners {
            partners.iter_mut().zip(DigitSet::ALL).for_each(|(others, digit)| *others -= digit);
        }
        self
    }

    /// What the other cell can have, if the one at this end has one of these digits.
    #[inline(always)]
    pub fn partners(&self, end: usize, digits: DigitSet) -> DigitSet {
        // Without a branch, so that it vectorises.
        let of_digit = |index: usize| self.partners[end][index].bits() & (digits.bits() >> index & 1).wrapping_neg();
        DigitSet::from_bits((0..Digit::MOST).fold(0, |all, index| all | of_digit(index)))
    }
}

/// A function that takes from the candidates of some cells, in their order, what cannot be. When each has one
/// candidate, it must take one away if the rule is broken.
#[derive(Clone)]
pub struct Custom {
    pub(crate) cells: Vec<Cell>,
    pub(crate) narrow: Arc<Narrow>,
}

pub(crate) type Narrow = dyn Fn(&mut [DigitSet]) + Send + Sync;

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Custom").field(&self.cells).finish()
    }
}
