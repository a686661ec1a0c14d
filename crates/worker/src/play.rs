//! Steps, for hints, walk-throughs and lessons.

use crate::Job;
use ninefold_engine::{
    Candidate, Cell, CellSet, Diagram, DigitSet, Grid, Hint, Knowledge, Puzzle, Step, Symbols, Technique, Worksheet,
};
use serde::{Deserialize, Serialize};

/// A step already put into words and a drawing, so that the page needs none of the logic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StepView {
    pub technique: Technique,
    pub nudge: String,
    pub focus: CellSet,
    pub explanation: String,
    pub diagram: Diagram,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub grid: Grid,
    /// One set for each cell.
    pub candidates: Vec<DigitSet>,
}

impl StepView {
    /// Whether it is a single, or a digit that sums alone give.
    pub fn is_plain_to_see(&self) -> bool {
        let is_sum = self.placement.is_some() && self.technique.is_about_sums();
        is_sum || self.technique <= Technique::NakedSingle
    }
}

impl From<&Step> for StepView {
    fn from(step: &Step) -> Self {
        Self {
            technique: step.technique(),
            nudge: step.nudge(),
            focus: step.focus(),
            explanation: step.explanation(),
            diagram: step.diagram(),
            placement: step.placement(),
            eliminations: step.eliminations().to_vec(),
            grid: *step.grid(),
            candidates: Cell::all().map(|cell| step.candidates(cell)).collect(),
        }
    }
}

/// The steps from a position of a puzzle.
#[derive(Serialize, Deserialize)]
pub struct Explain(pub Puzzle, pub Worksheet);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    pub steps: Vec<StepView>,
    pub end: Grid,
}

impl Job for Explain {
    type Output = Explained;

    fn run(self) -> Explained {
        let walkthrough = self.0.walkthrough_from(&self.1);
        Explained { steps: walkthrough.steps.iter().map(StepView::from).collect(), end: walkthrough.end }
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

#[derive(Serialize, Deserialize)]
pub struct Practise {
    pub technique: Technique,
    pub seed: u64,
}

impl Job for Practise {
    type Output = Option<(Puzzle, StepView)>;

    fn run(self) -> Self::Output {
        self.technique.practice(self.seed).map(|(puzzle, step)| (puzzle, StepView::from(&step)))
    }
}
