//! Why a grid is not a puzzle, and which slip in copying it, or which missing rule, may be the cause.

use crate::puzzle::differences;
use crate::solve::classic::{self, Order};
use crate::{Grid, Mend, NotAPuzzle, Puzzle, Rule, Setup, Solutions, mend};
use ninefold_text::{Text, each_of, t};
use serde::{Deserialize, Serialize};
use std::fmt;

/// No classic puzzle with fewer clues has only one solution.
pub const FEWEST_CLUES: usize = 17;
const MOST_MENDS_NAMED: usize = 5;
/// A grid that takes longer with the diagonals was not made for them.
const GUESSES_WITH_DIAGONALS: u64 = 2_000;

/// Why a grid is no puzzle, and what would make it one. It displays as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advice {
    /// The number of givens, if the grid is a classic 9×9 one.
    classic_givens: Option<usize>,
    /// Why it is no puzzle.
    pub error: NotAPuzzle,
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
    /// let advice = mistyped.diagnose(DEFAULT_GUESSES).unwrap_err();
    /// assert!(advice.to_string().contains("row 1 column 3"));
    /// # Ok::<(), ninefold_engine::text::Problem>(())
    /// ```
    pub fn diagnose(&self, guesses: u64) -> Result<Puzzle, Box<Advice>> {
        self.prove_within(guesses).map_err(|error| Box::new(Advice::new(self, error)))
    }
}

impl Advice {
    /// Looks for the causes of an error that [`Setup::prove`] has found.
    pub fn new(setup: &Setup, mut error: NotAPuzzle) -> Self {
        let (layout, givens) = (setup.layout(), setup.givens());
        let classic = (layout.is_classic() && !matches!(error, NotAPuzzle::UnknownRule(_))).then_some(givens);
        let has_several = matches!(error, NotAPuzzle::SeveralSolutions(_));
        // The advice names cells in which two solutions differ, and should read the same everywhere.
        if has_several
            && let Some(givens) = classic
            && let Solutions::Several(first, second) = classic::solve(givens, Order::Fixed)
        {
            error = NotAPuzzle::SeveralSolutions(Box::new([first, second]));
        }
        let with_diagonals = Setup::new(layout.clone().switched(Rule::DIAGONALS, true), *givens);
        let needs_diagonals =
            has_several && with_diagonals != *setup && with_diagonals.prove_within(GUESSES_WITH_DIAGONALS).is_ok();
        let mends = classic.map(mend::all).unwrap_or_default();
        Self { classic_givens: classic.map(Grid::clue_count), error, mends, needs_diagonals }
    }

    /// The number of givens, if no classic puzzle has so few.
    pub fn too_few_givens(&self) -> Option<usize> {
        self.classic_givens.filter(|&count| count < FEWEST_CLUES)
    }

    /// What is wrong, without the mends or the cells in which solutions differ.
    pub fn summary(&self) -> String {
        let is_classic = self.classic_givens.is_some();
        let (first, may_lack_rule) = match &self.error {
            NotAPuzzle::NoSolution if is_classic && self.mends.is_empty() => (t(Text::FaultNoMend), true),
            NotAPuzzle::NoSolution if is_classic => (t(Text::FaultMendable), true),
            NotAPuzzle::NoSolution => (t(Text::FlawNoSolution), true),
            NotAPuzzle::SeveralSolutions(_) if is_classic => (t(Text::FaultSeveral), true),
            NotAPuzzle::SeveralSolutions(_) => (t(Text::FlawSeveral), false),
            // The givens of a jigsaw repeat in boxes that it does not have.
            NotAPuzzle::Repeat { cells: [one, other], .. } => {
                (self.error.to_string(), is_classic && one.row() != other.row() && one.column() != other.column())
            }
            error => (error.to_string(), false),
        };
        match (self.needs_diagonals, may_lack_rule) {
            (true, _) => format!("{first} {}", Text::FaultNeedsDiagonals),
            (false, true) => format!("{first} {}", Text::FaultRuleMissing),
            (false, false) => first,
        }
    }
}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        if self.needs_diagonals {
            return write!(f, " {}", Text::FaultNameDiagonals);
        }
        if let NotAPuzzle::SeveralSolutions(solutions) = &self.error {
            if let Some(clues) = &self.too_few_givens() {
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
