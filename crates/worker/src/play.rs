//! Steps, for hints and walk-throughs.

use crate::{Job, PuzzleState, StepView};
use ninefold_engine::{CellSet, DigitSet, Grid, Hint, Knowledge, Puzzle, Step, StepKey, Symbols, Technique};
use serde::{Deserialize, Serialize};

/// The steps from a position. It stops after one that takes a while to find, so that the page can show its progress.
#[derive(Serialize, Deserialize)]
pub struct Explain {
    pub from: PuzzleState,
    /// For each cell. Steps at the start that these have made already are left out.
    pub notes: Vec<DigitSet>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub steps: Vec<StepView>,
    pub end: PuzzleState,
    /// Whether the puzzle is solved there, or logic has given out.
    pub is_over: bool,
}

impl Job for Explain {
    type Output = Explained;

    fn run(self) -> Explained {
        let is_slow = |step: &Step| {
            matches!(step.technique(), Technique::ForcingNet | Technique::PatternNet | Technique::NestedNet)
        };
        let mut situation = self.from.situation();
        let first = situation.take_new_step(|cell| self.notes.get(cell.index()).copied().unwrap_or_default());
        let mut steps = Vec::from_iter(first);
        while steps.last().is_some_and(|last| !is_slow(last))
            && let Some(step) = situation.take_step()
        {
            steps.push(step);
        }
        Explained {
            is_over: !steps.last().is_some_and(is_slow),
            steps: steps.iter().map(StepView::from).collect(),
            end: PuzzleState::new(self.from.puzzle, *situation.grid(), |cell| situation.candidates(cell)),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct AllSteps(pub PuzzleState, pub Symbols);

impl Job for AllSteps {
    type Output = Vec<StepView>;

    fn run(self) -> Self::Output {
        self.0.situation().all_steps().into_iter().map(|step| StepView::from(&step.told_with(self.1))).collect()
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
    pub puzzle: Puzzle,
    pub board: Grid,
    /// One for each cell.
    pub knowledge: Vec<Knowledge>,
    pub symbols: Symbols,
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
        match self.puzzle.hint(&self.board, |cell| self.knowledge[cell.index()]) {
            Hint::Mistakes(cells) => HintView::Mistakes(cells),
            Hint::Step(step) => HintView::Step(Box::new(StepView::from(&step.told_with(self.symbols)))),
            Hint::Solved => HintView::Solved,
        }
    }
}
