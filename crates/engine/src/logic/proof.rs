//! What justifies a step, as data.

use super::case::Case;
use crate::layout::{Equation, Words};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet, House, Sum};

#[derive(Clone, Debug)]
pub(crate) enum Proof {
    HiddenSingle(Candidate, House),
    NakedSingle(Candidate),
    /// Within `base` the digit is confined to `cover`.
    Locked {
        digit: Digit,
        base: House,
        cover: House,
    },
    Subset {
        house: House,
        cells: CellSet,
        digits: DigitSet,
        hidden: bool,
    },
    Fish {
        digit: Digit,
        base: Vec<House>,
        cover: Vec<House>,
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
        house: Option<House>,
        branches: Vec<Vec<Inference>>,
    },
    /// Each place for the digit in the house sees the cells that lose it.
    CommonPeers(Digit, House),
    /// The cells that only the lines have, and those that only their regions have, hold the same digits.
    Leftovers {
        lines: Vec<House>,
        sides: [CellSet; 2],
        /// The side that cannot have the digits which the other loses.
        lacking: CellSet,
    },
    /// For each of the digits, one side has it in all its cells and the other in none.
    Colours {
        digits: DigitSet,
        sides: [CellSet; 2],
        links: Vec<[Cell; 2]>,
        /// Two cells of the first side that see each other.
        clash: Option<[Cell; 2]>,
    },
    /// One assumption that fills a rectangle with two digits, which could be swapped.
    Rectangle([Candidate; 4], Vec<Inference>),
    /// So many cells with so many digits, of which none can be there twice. Each wing shares a house with the core.
    SueDeCoq {
        core: CellSet,
        wings: [(CellSet, House); 2],
    },
    /// Three almost locked sets. Each wing has a digit that either it or the pivot goes without.
    AlmostLockedWing {
        pivot: CellSet,
        wings: [(CellSet, Digit); 2],
    },
    /// Strong links, of which the last end of each excludes the first end of the next.
    Grouped(Vec<GroupLink>),
    Net(Case),
    Sum(Sum, SumProof),
    /// The limits at this place in the geometry have no way to hold with the candidates that go.
    Limits(usize, LimitsProof),
    /// With the digits on the board, the limits on a cell leave it these. Its other candidates are gone.
    ClueSingle(Candidate, DigitSet),
    Equation(Equation),
    Guess(Candidate),
}

impl Proof {
    /// Tells the shorter of two proofs by one technique.
    pub fn size(&self) -> usize {
        match self {
            Self::StrongLinks { links, .. } => 2 * links.len(),
            Self::Chain { nodes, .. } => nodes.len(),
            Self::Grouped(links) => links.len(),
            Self::AlmostLocked { sets, .. } => (sets[0] | sets[1]).len(),
            Self::AlmostLockedWing { pivot, wings } => (*pivot | wings[0].0 | wings[1].0).len(),
            Self::Contradiction(inferences) => inferences.len(),
            Self::Cases { branches, .. } => branches.iter().map(Vec::len).sum(),
            _ => 0,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum LimitsProof {
    /// Only that no digits fit.
    NoWay,
    /// The words may start from a cell.
    Reason(Option<Cell>, Words),
    Required(Digit),
    /// What the cell loses would leave the clue no way, once it is taken from the cell's peers.
    Trial(Cell),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum SumProof {
    Remainder,
    Combinations,
    InEveryWay(Digit),
    /// The house has no place for the digit outside the sum.
    Confined(Digit, House),
}

/// A house in which a digit must be in one of two groups of cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrongLink {
    pub house: House,
    pub ends: [CellSet; 2],
}

/// A digit that is in one of some cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub cells: CellSet,
    pub digit: Digit,
}

/// Two groups of which one is true: the two candidates of a cell, or all of a digit's places in a house.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GroupLink {
    pub house: Option<House>,
    pub ends: [Group; 2],
}

/// How the guardians of a deadly pattern lead to an elimination.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Escape {
    OneCell,
    OneDigit,
    Subset { house: House, cells: CellSet, digits: DigitSet },
    LockedDigit { house: House, digit: Digit },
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
