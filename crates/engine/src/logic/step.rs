use super::{Technique, position::Position};
use crate::layout::Tally;
use crate::{Cage, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Layout, Symbols, Unit};

/// One deduction, with the position it was made in and all that justifies it.
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) technique: Technique,
    /// Tenths on Explainer's scale; 0 for a technique that is not on it.
    pub(crate) tenths: u8,
    pub(crate) placement: Option<Candidate>,
    pub(crate) eliminations: Vec<Candidate>,
    pub(crate) proof: Proof,
    pub(crate) position: Position,
    pub(crate) symbols: Symbols,
}

#[derive(Clone, Debug)]
pub(crate) enum Proof {
    HiddenSingle(Candidate, Unit),
    NakedSingle(Candidate),
    /// Within `base` the digit is confined to `cover`.
    Locked {
        digit: Digit,
        base: Unit,
        cover: Unit,
    },
    Subset {
        house: Unit,
        cells: CellSet,
        digits: DigitSet,
        hidden: bool,
    },
    Fish {
        digit: Digit,
        base: Vec<Unit>,
        cover: Vec<Unit>,
        fins: CellSet,
    },
    /// The last end of each link sees the first end of the next.
    StrongLinks {
        digit: Digit,
        links: Vec<StrongLink>,
    },
    /// Two almost locked sets; each `linking` digit can be in only one of them.
    AlmostLocked {
        sets: [CellSet; 2],
        linking: DigitSet,
    },
    /// Without one of the guardians, `cells` could be filled in two ways.
    Deadly {
        cells: CellSet,
        guardians: Vec<Candidate>,
        escape: Escape,
    },
    /// Strong and weak links in turn, first and last a strong one.
    Chain {
        nodes: Vec<Candidate>,
        closed: bool,
    },
    /// One assumption that leads to a candidate being both true and false.
    Contradiction(Vec<Inference>),
    /// Every way to fill a cell, or to place a digit in a house, leads to the same result.
    Cases {
        house: Option<Unit>,
        branches: Vec<Vec<Inference>>,
    },
    /// Each place for the digit in the house sees the cells that lose it.
    CommonPeers(Digit, Unit),
    /// The cells that only the lines have, and those that only their regions have, hold the same digits.
    Leftovers {
        lines: Vec<Unit>,
        sides: [CellSet; 2],
        /// The side that cannot have the digits which the other loses.
        lacking: CellSet,
    },
    Cage(Cage, CageProof),
    Tally(Tally),
    Guess(Candidate),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum CageProof {
    Remainder,
    Combinations,
    InEveryWay(Digit),
    /// The house has no place for the digit outside the cage.
    Confined(Digit, Unit),
}

/// A house in which a digit must be in one of two groups of cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrongLink {
    pub house: Unit,
    pub ends: [CellSet; 2],
}

/// How the guardians of a deadly pattern lead to an elimination.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    OneCell,
    OneDigit,
    Subset { house: Unit, cells: CellSet, digits: DigitSet },
    LockedDigit { house: Unit, digit: Digit },
}

/// A candidate that an assumption makes true or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Inference {
    pub candidate: Candidate,
    pub holds: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Assumed,
    ExcludedBy(Candidate),
    LastInCell,
    /// By its index, which keeps an inference small.
    LastInHouse(u8),
}

impl Step {
    pub(crate) fn placing(
        position: &Position,
        technique: Technique,
        tenths: u8,
        placed: Candidate,
        proof: Proof,
    ) -> Self {
        Self {
            technique,
            tenths,
            placement: Some(placed),
            eliminations: Vec::new(),
            proof,
            position: position.clone(),
            symbols: Symbols::Digits,
        }
    }

    /// A step, unless there is nothing to remove.
    pub(crate) fn removing(
        position: &Position,
        technique: Technique,
        tenths: u8,
        mut eliminations: Vec<Candidate>,
        proof: impl FnOnce() -> Proof,
    ) -> Option<Self> {
        if eliminations.is_empty() {
            return None;
        }
        tidy(&mut eliminations);
        Some(Self {
            technique,
            tenths,
            placement: None,
            eliminations,
            proof: proof(),
            position: position.clone(),
            symbols: Symbols::Digits,
        })
    }

    pub(crate) fn apply(&self, position: &mut Position) {
        self.eliminations.iter().for_each(|&candidate| position.remove(candidate));
        self.placement.into_iter().for_each(|candidate| position.place(candidate));
    }

    /// The same step, with these symbols in its words where its layout can use them.
    #[must_use]
    pub fn told_with(self, symbols: Symbols) -> Self {
        Self { symbols: symbols.in_layout(self.layout()), ..self }
    }

    /// The technique used.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// The digit that the step places, if any.
    pub fn placement(&self) -> Option<Candidate> {
        self.placement
    }

    /// The candidates that the step removes.
    pub fn eliminations(&self) -> &[Candidate] {
        &self.eliminations
    }

    /// The rules of the puzzle.
    pub fn layout(&self) -> &Layout {
        &self.position.geometry().layout
    }

    /// The digits on the board before the step.
    pub fn grid(&self) -> &Grid {
        self.position.grid()
    }

    /// A cell's candidates before the step.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.position.options(cell)
    }
}

/// Orders candidates by digit, then cell, and drops repeats.
fn tidy(candidates: &mut Vec<Candidate>) {
    let mut cells = [CellSet::EMPTY; 9];
    for candidate in candidates.drain(..) {
        cells[candidate.digit.index()] |= candidate.cell;
    }
    for digit in Digit::all() {
        candidates.extend(cells[digit.index()].iter().map(|cell| cell.with(digit)));
    }
}
