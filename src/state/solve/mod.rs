//! The Solve page: a grid, what is wrong with it or its answer, and its walk-through.

mod typing;
mod views;

use super::{binding::Binding, draft::Draft, intake::Intake, notices::Notices, query::Query};
use crate::platform::worker::Worker;
use leptos::prelude::*;
use ninefold_engine::text::{Format, Writer};
use ninefold_engine::{Cell, CellSet, Grid};
use ninefold_text::Text;
use ninefold_worker::{Diagnose, Diagnosis, Explain, Explained, FaultKind, StepView};
use std::sync::Arc;

const EXAMPLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const TEXT: Draft = Draft("solver-text");
/// A grid that was typed while the text held more than it.
const GRID: Draft = Draft("solver-grid");

/// Which grid is on the board. It lapses when the text changes.
#[derive(Clone, Copy, Default)]
struct Choice {
    revision: u32,
    index: usize,
    edited: Option<Grid>,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub intake: Intake,
    choice: RwSignal<Choice>,
    /// `None` until there is something to examine.
    grid: Memo<Option<Grid>>,
    conflicts: Memo<CellSet>,
    cursor: RwSignal<Cell>,
    /// Where the cursor has moved on to by itself.
    typed_up_to: StoredValue<Option<Cell>>,
    diagnosis: Query<Diagnosis>,
    explained: Query<Explained>,
    /// The step being shown, or `None` for the answer.
    step: RwSignal<Option<usize>>,
    shows_second_solution: RwSignal<bool>,
    notices: Notices,
}

impl Choice {
    fn of(choice: RwSignal<Self>, intake: Intake) -> Self {
        let (choice, revision) = (choice.get(), intake.revision());
        if choice.revision == revision { choice } else { Self { revision, ..Self::default() } }
    }
}

impl Solver {
    pub(super) fn new(notices: Notices) -> Self {
        let intake = Intake::drafted(notices, TEXT);
        let choice = RwSignal::new(Choice { edited: GRID.read().parse().ok(), ..Choice::default() });
        let grid = Memo::new(move |_| {
            let Choice { index, edited, .. } = Choice::of(choice, intake);
            edited.or_else(|| Some(intake.grid(index)?.0))
        });
        let diagnosis = Query::new(move || {
            let grid = grid.get();
            async move {
                let Some(grid) = grid else { return Ok(None) };
                Ok(Some(Worker::QUICK.run(Diagnose(grid)).await?))
            }
        });
        let explained = Query::new(move || {
            Worker::EXPLAINER.stop();
            let diagnosis = diagnosis.current();
            async move {
                let Some(&Diagnosis::Puzzle(puzzle)) = diagnosis.as_deref() else { return Ok(None) };
                Ok(Some(Worker::EXPLAINER.run(Explain(puzzle)).await?))
            }
        });
        let solver = Self {
            intake,
            choice,
            grid,
            conflicts: Memo::new(move |_| grid.get().unwrap_or_default().conflicts()),
            cursor: RwSignal::new(Cell::FIRST),
            typed_up_to: StoredValue::default(),
            diagnosis,
            explained,
            step: RwSignal::default(),
            shows_second_solution: RwSignal::default(),
            notices,
        };
        Effect::new(move || {
            GRID.write(&Choice::of(choice, intake).edited.map_or_else(String::new, |grid| grid.to_string()))
        });
        Effect::new(move || {
            grid.track();
            solver.step.set(None);
            solver.shows_second_solution.set(false);
        });
        solver
    }

    pub fn grid(self) -> Grid {
        self.grid.get().unwrap_or_default()
    }

    /// Which of several puzzles in the text is on the board.
    pub fn chosen(self) -> usize {
        Choice::of(self.choice, self.intake).index
    }

    pub fn choose(self, index: usize) {
        self.choice.set(Choice { revision: self.intake.revision(), index, edited: None });
    }

    pub fn use_example(self) {
        self.intake.replace_text(EXAMPLE);
    }

    /// The answer follows the text by itself, so this only tries again, or says why there is none.
    pub fn solve(self) {
        if self.grid.read().is_none() {
            self.intake.submit();
        } else if self.failure().is_some() {
            self.diagnosis.retry();
        }
    }

    pub fn diagnosis(self) -> Option<Arc<Diagnosis>> {
        self.diagnosis.latest()
    }

    /// Whether the answer that is shown is for an earlier grid.
    pub fn is_stale(self) -> bool {
        self.intake.is_reading() || self.diagnosis.is_stale()
    }

    pub fn failure(self) -> Option<String> {
        Some(self.diagnosis.failure().or_else(|| self.explained.failure())?.message())
    }

    pub fn is_puzzle(self) -> bool {
        matches!(self.diagnosis().as_deref(), Some(Diagnosis::Puzzle(_)))
    }

    /// The solution being shown, if there is one.
    pub fn solution(self) -> Option<Grid> {
        match &*self.diagnosis()? {
            Diagnosis::Puzzle(puzzle) => Some(*puzzle.solution()),
            Diagnosis::Fault { kind: FaultKind::SeveralSolutions(both), .. } => {
                Some(both[usize::from(self.shows_second_solution.get())])
            }
            Diagnosis::Fault { .. } => None,
        }
    }

    pub fn second_solution(self) -> Binding<bool> {
        Binding::new(move || self.shows_second_solution.get(), move |is_shown| self.shows_second_solution.set(is_shown))
    }

    pub fn copy_solution(self) {
        if let Some(solution) = self.solution() {
            self.notices.copy(Writer::new(Format::Grid).entry(&solution, None, None), Text::CopiedSolution);
        }
    }

    pub fn explained(self) -> Option<Arc<Explained>> {
        self.explained.current()
    }

    /// The number of the step being shown, from 0. One past the last is the end of the logic.
    pub fn step_number(self) -> Option<usize> {
        self.step.get()
    }

    pub fn step(self) -> Option<StepView> {
        self.explained()?.steps.get(self.step.get()?).cloned()
    }

    pub fn show_step(self, number: Option<usize>) {
        self.step.set(number);
    }
}
