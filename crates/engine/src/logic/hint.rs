//! The next step for a player, and all the steps for a reader.
//!
//! A hint starts from the digits on the board, the removals of earlier hints, and what automatic notes rightly leave
//! out. No other note is a premise, so a wrong one cannot make a hint false. A removal that the notes already show is
//! passed over.

use super::{Situation, Step, Technique, proof::Proof};
use crate::{Cell, CellSet, DigitSet, Grid, Puzzle};

/// The steps that solve a puzzle, or go as far as logic does.
#[derive(Clone, Debug)]
pub struct Walkthrough {
    /// At each point the simplest step. None of them is a guess.
    pub steps: Vec<Step>,
    /// The digits after the last step: the solution, unless logic gave out.
    pub end: Grid,
}

/// What a player knows about one cell beyond its digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Knowledge {
    /// Digits that earlier hints removed.
    pub ruled_out: DigitSet,
    /// The player's own list of candidates, or none. It may be incomplete or wrong.
    pub notes: DigitSet,
}

/// Help for a player.
#[derive(Clone, Debug)]
pub enum Hint {
    /// These entries are not the solution's.
    Mistakes(CellSet),
    /// The simplest step that is news to the player.
    Step(Box<Step>),
    /// Nothing is left to do.
    Solved,
}

impl Puzzle {
    /// Solves the puzzle by logic, one explained step at a time.
    ///
    /// ```
    /// # let puzzle = ninefold_engine::Puzzle::classic("530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?)?;
    /// let walkthrough = puzzle.walkthrough();
    /// assert_eq!(&walkthrough.end, puzzle.solution());
    /// assert!(walkthrough.steps[0].explanation().starts_with("In box 2,"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn walkthrough(&self) -> Walkthrough {
        let mut situation = Situation::start(self);
        let steps = std::iter::from_fn(|| situation.take_step()).collect();
        Walkthrough { steps, end: *situation.grid() }
    }

    /// The next thing to tell a player whose board, givens included, shows `board`.
    ///
    /// Notes are never premises. They only let the hint pass over eliminations that the player
    /// has made already.
    pub fn hint(&self, board: &Grid, knowledge: impl Fn(Cell) -> Knowledge) -> Hint {
        let mistakes = self.wrong_entries(board);
        if !mistakes.is_empty() {
            return Hint::Mistakes(mistakes);
        }
        let mut situation = Situation::new(self, board, |cell| knowledge(cell).ruled_out);
        if let Some(step) = situation.take_new_step(|cell| knowledge(cell).notes) {
            return Hint::Step(Box::new(step));
        }
        let position = situation.position;
        let narrowest = position.open().iter().min_by_key(|&cell| position.options(cell).len());
        narrowest.and_then(|cell| self.answer(cell)).map_or(Hint::Solved, |answer| {
            Hint::Step(Box::new(Step::placing(&position, Technique::Guess, 0, answer, Proof::Guess(answer))))
        })
    }
}
