use super::{House, Size, Sum};
use crate::{Cell, CellSet, Digit, DigitSet};

/// What every [`crate::Clue`] is lowered to. The solver, the finders and automatic notes know only these.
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
    /// Different digits add up to a total.
    Sum(Sum),
}

impl Constraint {
    /// The cells in which it lets no digit repeat.
    pub fn distinct_cells(&self) -> CellSet {
        match self {
            Self::House(cells, _) | Self::Block(cells, _) | Self::Differ(cells) | Self::Sum(Sum { cells, .. }) => {
                *cells
            }
            Self::Allowed(..) | Self::Pair(_) => CellSet::EMPTY,
        }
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
    pub fn new(cells: [Cell; 2], size: Size, fits: impl Fn(usize, usize) -> bool) -> Self {
        let mut partners = [[DigitSet::EMPTY; _]; 2];
        for first in size.digits() {
            for second in size.digits().iter().filter(|second| fits(first.get().into(), second.get().into())) {
                partners[0][first.index()] |= second;
                partners[1][second.index()] |= first;
            }
        }
        Self { cells, partners }
    }

    /// The pair as its second cell sees it.
    pub fn reversed(self) -> Self {
        let ([first, second], [forth, back]) = (self.cells, self.partners);
        Self { cells: [second, first], partners: [back, forth] }
    }

    /// What the second cell can have, if the first has one of these digits.
    #[inline]
    pub fn partners(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.partners[0][digit.index()]).collect()
    }
}
