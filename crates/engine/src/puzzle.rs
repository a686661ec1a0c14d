//! A grid with one solution, and why a grid may be none.

use crate::solve::classic::{self, Order};
use crate::{Candidate, Cell, Digit, Grid, Layout, Setup};
use ninefold_text::{Text, each_of, t};
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_NAMED: usize = 8;

/// Givens that are proved to have exactly one solution in their layout. [`Setup::prove`] makes one.
///
/// The one exception comes from [`NotAPuzzle::UnknownRule`], and says so by [`Puzzle::is_proved`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    layout: Layout,
    givens: Grid,
    solution: Grid,
    is_proved: bool,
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
    /// Its setter has a rule that Ninefold has not, as far as it can tell. It can still be played and printed as this.
    UnknownRule(Box<Puzzle>),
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
        Self { layout, givens, solution, is_proved: true }
    }

    /// A puzzle that is taken on its setter's word.
    pub(crate) fn unproved(setup: &Setup) -> Self {
        let (layout, givens) = (setup.layout().clone(), *setup.givens());
        let solution = layout.about().and_then(|about| about.solution).unwrap_or(givens);
        Self { layout, givens, solution, is_proved: false }
    }

    /// Whether Ninefold knows all of its rules. If not, logic has nothing to say of it.
    pub const fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// Whether its solution is known: by proof, or from its setter.
    pub fn has_solution(&self) -> bool {
        self.solution.filled() == self.layout.cells()
    }

    /// Whether these digits are its solution or, where none is known, fill the grid and break no rule that is.
    pub fn is_solved_by(&self, digits: &Grid) -> bool {
        match self.has_solution() {
            true => *digits == self.solution,
            false => digits.filled() == self.layout.cells() && self.layout.conflicts(digits).is_empty(),
        }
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

    /// The solution. Where [none is known](Puzzle::has_solution), it has only the givens.
    pub const fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn answer(&self, cell: Cell) -> Option<Candidate> {
        Some(cell.with(self.solution.get(cell)?))
    }
}

impl NotAPuzzle {
    /// The puzzle as it is drawn, if all that is wrong is a rule that Ninefold lacks.
    pub fn as_drawn(self) -> Result<Puzzle, Self> {
        match self {
            Self::UnknownRule(puzzle) => Ok(*puzzle),
            error => Err(error),
        }
    }
}

impl fmt::Display for NotAPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layout(words) | Self::Broken(words) => f.write_str(words),
            Self::Repeat { digit, within, cells } => {
                let [first, second] = &cells.map(Cell::spelled_out);
                // A large grid may be shown in numbers or in letters.
                let letter = if digit.get() > 9 { format!(" ({})", digit.character()) } else { String::new() };
                Text::FaultDuplicate { digit: &format!("{digit}{letter}"), house: within, first, second }.fmt(f)
            }
            Self::NoSolution => Text::FlawNoSolution.fmt(f),
            Self::SeveralSolutions(solutions) => write!(f, "{} {}", Text::FlawSeveral, differences(solutions)),
            Self::Undecided => Text::FlawUndecided.fmt(f),
            Self::UnknownRule(puzzle) => f.write_str(&puzzle.why_unproved()),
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
