//! Steps, for hints and walk-throughs.

use crate::{Job, StepView};
use ninefold_engine::{
    CellMap, CellSet, DigitSet, Grid, Hint, Knowledge, Puzzle, Situation, Step, StepKey, Symbols, Technique,
};
use ninefold_game::Board;
use serde::{Deserialize, Serialize};

/// The steps from a position. It stops after one that takes a while to find, so that the page can show its progress.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    pub from: Situation,
    /// For each cell. Steps at the start that these have made already are left out.
    pub notes: CellMap<DigitSet>,
    pub symbols: Symbols,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub steps: Vec<StepView>,
    pub end: Situation,
    /// Whether the puzzle is solved there, or logic has given out.
    pub is_over: bool,
}

impl Job for Explain {
    type Output = Explained;

    fn run(self) -> Explained {
        let is_slow = |step: &Step| {
            matches!(step.technique(), Technique::ForcingNet | Technique::PatternNet | Technique::NestedNet)
        };
        let mut situation = self.from;
        let first = situation.take_new_step(|cell| self.notes[cell]);
        let mut steps = Vec::from_iter(first);
        while steps.last().is_some_and(|last| !is_slow(last))
            && let Some(step) = situation.take_step()
        {
            steps.push(step);
        }
        Explained {
            is_over: !steps.last().is_some_and(is_slow),
            steps: steps.into_iter().map(|step| StepView::from(&step.told_with(self.symbols))).collect(),
            end: situation,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct AllSteps(pub Situation, pub Symbols);

impl Job for AllSteps {
    type Output = Vec<StepView>;

    fn run(self) -> Self::Output {
        self.0.all_steps().into_iter().map(|step| StepView::from(&step.told_with(self.1))).collect()
    }
}

/// The position in which a puzzle first needs a technique.
#[derive(Serialize, Deserialize)]
pub struct FirstNeed(pub Puzzle, pub Technique);

impl Job for FirstNeed {
    type Output = Option<StepView>;

    fn run(self) -> Self::Output {
        let mut situation = Situation::start(&self.0);
        std::iter::from_fn(|| situation.take_step())
            .find(|step| step.technique() == self.1)
            .as_ref()
            .map(StepView::from)
    }
}

/// Words a hint again.
#[derive(Serialize, Deserialize)]
pub struct FindStep(pub Puzzle, pub Technique, pub StepKey, pub Symbols);

impl Job for FindStep {
    type Output = Option<StepView>;

    fn run(self) -> Self::Output {
        Some(StepView::from(&self.0.step_of(self.1, &self.2)?.told_with(self.3)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct GetHint {
    puzzle: Puzzle,
    board: Grid,
    knowledge: CellMap<Knowledge>,
    symbols: Symbols,
}

impl GetHint {
    pub fn new(puzzle: Puzzle, board: &Board, symbols: Symbols) -> Self {
        let known = |cell| Knowledge { ruled_out: board[cell].ruled_out, notes: board[cell].centre };
        Self { knowledge: CellMap::from_fn(puzzle.layout().cells(), known), puzzle, board: board.digits(), symbols }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HintView {
    Mistakes(CellSet),
    Step(Box<StepView>),
    Solved,
}

impl Job for GetHint {
    type Output = HintView;

    fn run(self) -> HintView {
        match self.puzzle.hint(&self.board, |cell| self.knowledge[cell]) {
            Hint::Mistakes(cells) => HintView::Mistakes(cells),
            Hint::Step(step) => HintView::Step(Box::new(StepView::from(&step.told_with(self.symbols)))),
            Hint::Solved => HintView::Solved,
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use ninefold_engine::{Level, Recipe, Technique, Variant};
    use ninefold_game::{Action, Game};

    #[test]
    fn hints_alone_finish_every_kind() {
        let mut told = Vec::new();
        for (variant, seed) in Variant::generated().zip([1, 2].into_iter().cycle()) {
            let recipe = Recipe::level(variant.level_up_to(Level::Hard)).with_variant(variant);
            let mut game = Game::new(recipe.generate(seed, 0).unwrap());
            while let HintView::Step(step) = GetHint::new(game.puzzle().clone(), game.board(), Symbols::Digits).run() {
                let before = *game.board();
                game.play(&match step.placement {
                    Some(placed) => Action::Enter { cells: placed.cell.into(), digit: placed.digit, clear_notes: true },
                    None => Action::NoteAndRuleOut(step.eliminations),
                });
                assert!(*game.board() != before && step.technique != Technique::Guess, "{}", step.explanation);
                told.push(step.technique);
            }
            assert!(game.is_finished(), "{variant}");
        }
        assert!(told.contains(&Technique::CageRemainder) && told.contains(&Technique::RuleOf45));
    }
}
