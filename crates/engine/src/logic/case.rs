//! The proof of a net: an assumption, followed until something has no way left.

use super::{candidates::Candidates, position::Position, tie::Tie};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub assumed: Candidate,
    pub deductions: Vec<Deduction>,
    /// What is then left without a candidate.
    pub dead_end: Choice,
}

/// Candidates of which one is true. A house is given by its index, which keeps a deduction small.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    InCell(Cell),
    InHouse(u8, Digit),
    /// Here it is the ways to keep a tie, of which one is true.
    Keeping(Tie),
}

#[derive(Clone, Debug)]
pub(crate) enum Deduction {
    /// The last candidate of the choice.
    Single(Candidate, Choice),
    /// The digit leaves the cells that see all of its places in the house.
    Locked(u8, Digit),
    /// Two cells that see each other have only these digits.
    NakedPair([Cell; 2], DigitSet),
    /// Two digits have only these places in the house.
    HiddenPair(u8, [Cell; 2], DigitSet),
    /// A tie cannot hold with these.
    RuledOut(Tie, Vec<Candidate>),
    /// An inner assumption fails, so its candidate goes.
    Refuted(Box<Case>),
}

fn house_cells(position: &Position, house: u8) -> CellSet {
    position.geometry().houses[usize::from(house)].cells()
}

impl Choice {
    pub fn cells(self, position: &Position) -> CellSet {
        match self {
            Self::InCell(cell) => cell.into(),
            Self::InHouse(house, _) => house_cells(position, house),
            Self::Keeping(tie) => tie.cells(position.geometry()),
        }
    }

    pub fn candidates(self, position: &Position) -> Vec<Candidate> {
        match self {
            Self::InCell(_) | Self::Keeping(_) => position.candidates(self.cells(position), DigitSet::ALL),
            Self::InHouse(_, digit) => position.candidates(self.cells(position), digit),
        }
    }
}

impl Deduction {
    pub fn apply(&self, position: &mut Position) {
        let both = |[first, second]: [Cell; 2]| CellSet::of(first) | second;
        let (cells, digits) = match *self {
            Self::Single(single, _) => return position.place(single),
            Self::Refuted(ref case) => return position.remove(case.assumed),
            Self::RuledOut(_, ref all) => return all.iter().for_each(|&gone| position.remove(gone)),
            Self::Locked(house, digit) => {
                (position.geometry().common_peers(position.places(digit) & house_cells(position, house)), digit.into())
            }
            Self::NakedPair(cells, digits) => (position.geometry().common_peers(both(cells)), digits),
            Self::HiddenPair(_, cells, digits) => (both(cells), DigitSet::ALL - digits),
        };
        for digit in digits {
            (position.places(digit) & cells).iter().for_each(|cell| position.remove(cell.with(digit)));
        }
    }

    /// The candidates of `start` that it reasons about. Those of them that are gone before it are its premises.
    pub fn subject(&self, start: &Position) -> Candidates {
        let candidates = match *self {
            Self::Single(_, choice) => choice.candidates(start),
            Self::Locked(house, digit) => Choice::InHouse(house, digit).candidates(start),
            Self::NakedPair([first, second], _) => start.candidates(CellSet::of(first) | second, DigitSet::ALL),
            Self::HiddenPair(house, _, digits) => start.candidates(house_cells(start, house), digits),
            Self::RuledOut(tie, _) => Choice::Keeping(tie).candidates(start),
            Self::Refuted(_) => Vec::new(),
        };
        candidates.into_iter().collect()
    }
}

impl Case {
    pub fn inner(&self) -> impl Iterator<Item = &Self> {
        self.deductions.iter().filter_map(|deduction| match deduction {
            Deduction::Refuted(case) => Some(&**case),
            _ => None,
        })
    }

    /// The cases inside it, at any depth.
    pub fn inner_count(&self) -> usize {
        self.inner().map(|case| 1 + case.inner_count()).sum()
    }

    /// How much there is to read.
    pub fn length(&self) -> usize {
        1 + self.deductions.len() + self.inner().map(Self::length).sum::<usize>()
    }

    /// Drops the deductions that the dead end does not rest on. Gives what the case needs to have gone between
    /// `start` and `before`, the position in which it is assumed.
    pub fn trim(&mut self, start: &Position, before: &Position) -> Candidates {
        let mut position = before.clone();
        position.place(self.assumed);
        let mut positions = Vec::new();
        for deduction in &self.deductions {
            positions.push(position.clone());
            deduction.apply(&mut position);
        }
        let mut needed = Candidates::from_iter(self.dead_end.candidates(start)) - position.all_candidates();
        let mut kept = Vec::new();
        for (mut deduction, earlier) in std::mem::take(&mut self.deductions).into_iter().zip(positions).rev() {
            let left = earlier.all_candidates();
            if !(needed & left).is_empty() {
                if let Deduction::RuledOut(_, all) = &mut deduction {
                    all.retain(|gone| needed.of(gone.digit).contains(gone.cell));
                }
                let premises = match &mut deduction {
                    Deduction::Refuted(case) => case.trim(start, &earlier),
                    other => other.subject(start) - left,
                };
                needed = (needed - left) | premises;
                kept.push(deduction);
            }
        }
        kept.reverse();
        self.deductions = kept;
        needed - before.all_candidates()
    }
}
