//! Why a grid is not a puzzle, and which slip in copying it, or which missing rule, may be the cause.

use crate::setup::differences;
use crate::solve::Order;
use crate::{Flaw, Mend, Puzzle, Setup, Solutions};
use ninefold_text::{Text, each_of, t};
use serde::{Deserialize, Serialize};
use std::fmt;

/// No classic puzzle with fewer clues has only one solution.
pub const FEWEST_CLUES: usize = 17;
const MOST_MENDS_NAMED: usize = 5;
/// A grid that takes longer with the diagonals was not made for them.
const GUESSES_WITH_DIAGONALS: u64 = 2_000;

/// What is wrong with a grid. It displays as a few sentences of advice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    setup: Setup,
    /// Why it is no puzzle.
    pub flaw: Flaw,
    /// The single changes that leave one solution, the likeliest first. Only a classic 9×9 grid has any.
    pub mends: Vec<Mend>,
    /// Whether it has one solution once both long diagonals hold every digit.
    pub needs_diagonals: bool,
}

impl Setup {
    /// Proves within so many guesses that this is a puzzle, or says why it is not and what would make it one.
    ///
    /// ```
    /// use ninefold_engine::{DEFAULT_GUESSES, Setup};
    ///
    /// let mistyped: Setup = "531070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
    /// let fault = mistyped.diagnose(DEFAULT_GUESSES).unwrap_err();
    /// assert!(fault.to_string().contains("row 1 column 3"));
    /// # Ok::<(), ninefold_engine::ParseCodeError>(())
    /// ```
    pub fn diagnose(&self, guesses: u64) -> Result<Puzzle, Box<Fault>> {
        self.prove_within(guesses).map_err(|flaw| Box::new(Fault::new(self, flaw)))
    }
}

impl Fault {
    /// Looks for the causes of a flaw that [`Setup::prove`] has found.
    pub fn new(setup: &Setup, mut flaw: Flaw) -> Self {
        let (layout, clues) = (setup.layout(), setup.clues());
        let has_several = matches!(flaw, Flaw::SeveralSolutions(_));
        // The advice names cells in which two solutions differ, and should read the same everywhere.
        if has_several
            && layout.is_classic()
            && let Solutions::Several(first, second) = clues.solve_in(Order::Fixed)
        {
            flaw = Flaw::SeveralSolutions(Box::new([first, second]));
        }
        let needs_diagonals = has_several
            && !layout.has_diagonals()
            && Setup::new(layout.with_diagonals(true), *clues).prove_within(GUESSES_WITH_DIAGONALS).is_ok();
        let mends = if layout.is_classic() { clues.mends() } else { Vec::new() };
        Self { setup: *setup, flaw, mends, needs_diagonals }
    }

    /// What is wrong, without the mends or the cells in which solutions differ.
    pub fn summary(&self) -> String {
        let is_classic = self.setup.layout().is_classic();
        let (first, may_lack_rule) = match &self.flaw {
            Flaw::NoSolution if is_classic && self.mends.is_empty() => (t(Text::FaultNoMend), true),
            Flaw::NoSolution if is_classic => (t(Text::FaultMendable), true),
            Flaw::NoSolution => (t(Text::FlawNoSolution), true),
            Flaw::SeveralSolutions(_) if is_classic => (t(Text::FaultSeveral), true),
            Flaw::SeveralSolutions(_) => (t(Text::FlawSeveral), false),
            // The givens of a jigsaw repeat in boxes that it does not have.
            Flaw::Repeat { cells: [one, other], .. } => {
                (self.flaw.to_string(), is_classic && one.row() != other.row() && one.column() != other.column())
            }
            flaw => (flaw.to_string(), false),
        };
        match (self.needs_diagonals, may_lack_rule) {
            (true, _) => format!("{first} {}", Text::FaultNeedsDiagonals),
            (false, true) => format!("{first} {}", Text::FaultRuleMissing),
            (false, false) => first,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        if self.needs_diagonals {
            return write!(f, " {}", Text::FaultNameDiagonals);
        }
        if let Flaw::SeveralSolutions(solutions) = &self.flaw {
            let clues = &self.setup.clues().clue_count();
            if self.setup.layout().is_classic() && *clues < FEWEST_CLUES {
                write!(f, " {}", Text::FaultFewClues { fewest: &FEWEST_CLUES, clues })?;
            }
            write!(f, " {}", differences(solutions))?;
        }
        if !self.mends.is_empty() {
            let mends = each_of(self.mends.iter().take(MOST_MENDS_NAMED).map(|mend| mend.spelled_out()));
            let more = self.mends.len().saturating_sub(MOST_MENDS_NAMED);
            write!(f, " {}", Text::FaultMends { more, mends: &mends })?;
        }
        Ok(())
    }
}

impl std::error::Error for Fault {}
