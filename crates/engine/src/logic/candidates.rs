use crate::{Candidate, CellSet, Digit, DigitSet};
use std::ops::{BitAnd, BitOr, Sub};

/// A set of candidates, as the cells of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Candidates(pub [CellSet; Digit::MOST]);

impl Candidates {
    pub fn of(&self, digit: Digit) -> CellSet {
        self.0[digit.index()]
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|cells| cells.is_empty())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// By digit, then cell.
    pub fn iter(self) -> impl Iterator<Item = Candidate> {
        DigitSet::ALL.iter().flat_map(move |digit| self.of(digit).iter().map(move |cell| cell.with(digit)))
    }

    fn zip(self, other: Self, join: impl Fn(CellSet, CellSet) -> CellSet) -> Self {
        Self(std::array::from_fn(|digit| join(self.0[digit], other.0[digit])))
    }
}

impl FromIterator<Candidate> for Candidates {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::default();
        candidates.into_iter().for_each(|Candidate { cell, digit }| set.0[digit.index()] |= cell);
        set
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, CellSet::bitand)
    }
}

impl BitOr for Candidates {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, CellSet::bitor)
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, CellSet::sub)
    }
}
