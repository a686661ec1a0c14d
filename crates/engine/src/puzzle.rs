//! A grid with one solution, and why a grid may be none.

use crate::solve::classic::{self, Order};
use crate::{Candidate, Cell, Digit, Grid, Layout, Setup};
use ninefold_text::{Text, each_of, t};
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_NAMED: usize = 8;

/// Givens that are proved to have exactly one solution in their layout. [`Setup::prove`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    layout: Layout,
    givens: Grid,
    solution: Grid,
}

/// Why a [`Setup`] is not a [`Puzzle`]. It displays as a sentence or two, and [`crate::Advice`] says more.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotAPuzzle {
    /// No grid can be filled in the layout, for this reason.
    Layout(String),
    /// A digit stands in two cells that must differ.
    Repeat {
        /// The digit.
        digit: Digit,
        /// What the cells share, in words.
        within: String,
        /// The two places.
        cells: [Cell; 2],
    },
    /// The givens break a rule in another way, which this sentence tells.
    Broken(String),
    /// No rule is broken yet, but the grid cannot be completed.
    NoSolution,
    /// Two of the solutions.
    SeveralSolutions(Box<[Grid; 2]>),
    /// The search ran out of guesses before it could tell.
    Undecided,
}

impl Puzzle {
    /// Proves that these givens have one solution as a classic 9×9 grid. Unlike [`Setup::prove`] it links only that
    /// solver, which keeps a WebAssembly module small.
    pub fn classic(givens: Grid) -> Result<Self, NotAPuzzle> {
        let setup = Setup::classic(givens);
        setup.judge(Some(classic::solve(setup.givens(), Order::Fastest)))
    }

    /// For callers that have the proof already.
    pub(crate) const fn proved(layout: Layout, givens: Grid, solution: Grid) -> Self {
        Self { layout, givens, solution }
    }

    /// The size and the rules.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The layout and the givens.
    pub fn setup(&self) -> Setup {
        Setup::new(self.layout.clone(), self.givens)
    }

    /// The digits that it starts with.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The solution.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn answer(&self, cell: Cell) -> Option<Candidate> {
        Some(cell.with(self.solution.get(cell)?))
    }
}

impl fmt::Display for NotAPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layout(words) | Self::Broken(words) => f.write_str(words),
            Self::Repeat { digit, within, cells } => {
                let [first, second] = &cells.map(Cell::spelled_out);
                Text::FaultDuplicate { digit, house: within, first, second }.fmt(f)
            }
            Self::NoSolution => Text::FlawNoSolution.fmt(f),
            Self::SeveralSolutions(solutions) => write!(f, "{} {}", Text::FlawSeveral, differences(solutions)),
            Self::Undecided => Text::FlawUndecided.fmt(f),
        }
    }
}

impl std::error::Error for NotAPuzzle {}

/// A sentence on where two solutions differ.
pub(crate) fn differences([first, second]: &[Grid; 2]) -> String {
    let cells = first.differences(second);
    let (named, more) = (each_of(cells.iter().take(MOST_NAMED)), cells.len().saturating_sub(MOST_NAMED));
    t(Text::FaultDifferences { cells: &named, more })
}
