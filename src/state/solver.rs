//! The Solve page: a grid, what is wrong with it or its answer, and its walk-through.

use super::cell_view::{BoardView, Flag};
use super::{Latest, intake::Intake, spawn};
use crate::platform::storage::Storage;
use crate::platform::worker::{Failure, Worker};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit, Grid};
use ninefold_store::Backend;
use ninefold_worker::{Diagnose, Diagnosis, Explain, Explained, FaultKind, StepView};

pub const EXAMPLE: &str = "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
const TEXT_KEY: &str = "solver-text";

#[derive(Clone, Copy)]
pub struct Solver {
    pub intake: Intake,
    pub grid: RwSignal<Grid>,
    pub conflicts: Memo<CellSet>,
    pub cursor: RwSignal<Cell>,
    /// Which of several puzzles in the text is on the grid.
    pub chosen: RwSignal<usize>,
    pub diagnosis: RwSignal<Option<Diagnosis>>,
    pub explained: RwSignal<Option<Explained>>,
    pub failure: RwSignal<String>,
    /// The step being shown, or `None` for the answer.
    pub step: RwSignal<Option<usize>>,
    pub shows_second_solution: RwSignal<bool>,
    latest: Latest,
}

impl Solver {
    pub(super) fn new() -> Self {
        let grid = RwSignal::new(Grid::EMPTY);
        let solver = Self {
            intake: Intake::new(),
            grid,
            conflicts: Memo::new(move |_| grid.get().conflicts()),
            cursor: RwSignal::new(Cell::FIRST),
            chosen: RwSignal::default(),
            diagnosis: RwSignal::default(),
            explained: RwSignal::default(),
            failure: RwSignal::default(),
            step: RwSignal::default(),
            shows_second_solution: RwSignal::default(),
            latest: Latest::new(),
        };
        solver.intake.take_text(Storage::Tab.get(TEXT_KEY).unwrap_or_default());
        Effect::new(move || {
            solver.intake.reading.track();
            untrack(|| solver.follow_text());
        });
        solver
    }

    fn follow_text(self) {
        let text = self.intake.text.read();
        _ = Storage::Tab.set(TEXT_KEY, if Intake::is_too_long_to_show(&text) { "" } else { &text });
        if self.intake.count() == 0 {
            self.grid.set(Grid::EMPTY);
        }
        self.choose(0);
    }

    pub fn choose(self, index: usize) {
        self.chosen.set(index);
        self.examine(self.intake.grid(index).map(|(grid, _)| grid));
    }

    /// Writes in the cell under the cursor. Text that holds more than this grid, or that could not
    /// be read, is left as it is.
    pub fn write(self, digit: Option<Digit>) {
        let mut grid = self.grid.get();
        grid.set(self.cursor.get(), digit);
        self.grid.set(grid);
        let is_one_grid =
            self.intake.reading.read().as_ref().is_some_and(|read| (read.grids.len(), read.error_count) == (1, 0));
        let is_replaceable = is_one_grid || self.intake.text.read().trim().is_empty();
        match (is_replaceable, grid == Grid::EMPTY) {
            (false, is_empty) => self.examine((!is_empty).then_some(grid)),
            (true, true) => self.intake.take_text(String::new()),
            (true, false) => self.intake.take_grids(&[grid]),
        }
    }

    fn examine(self, grid: Option<Grid>) {
        let is_latest = self.latest.begin();
        Worker::EXPLAINER.cancel();
        self.explained.set(None);
        self.step.set(None);
        self.shows_second_solution.set(false);
        self.failure.set(String::new());
        let Some(grid) = grid else { return self.diagnosis.set(None) };
        self.grid.set(grid);
        let work = async move {
            let diagnosis = Worker::QUICK.run(Diagnose(grid)).await?;
            is_latest().then(|| self.diagnosis.set(Some(diagnosis.clone()))).ok_or(Failure::Cancelled)?;
            if let Diagnosis::Puzzle(puzzle) = diagnosis {
                let explained = Worker::EXPLAINER.run(Explain(puzzle)).await?;
                is_latest().then(|| self.explained.set(Some(explained)));
            }
            Ok(())
        };
        spawn(async move {
            if let Err(Failure::Message(message)) = work.await {
                self.failure.set(message);
            }
        });
    }

    /// The solution being shown, if there is one.
    pub fn solution(self) -> Option<Grid> {
        match self.diagnosis.read().as_ref()? {
            Diagnosis::Puzzle(puzzle) => Some(*puzzle.solution()),
            Diagnosis::Fault { kind: FaultKind::SeveralSolutions(both), .. } => {
                Some(both[usize::from(self.shows_second_solution.get())])
            }
            Diagnosis::Fault { .. } => None,
        }
    }

    pub fn current_step(self) -> Option<StepView> {
        self.explained.read().as_ref()?.steps.get(self.step.get()?).cloned()
    }

    fn suspects(self) -> CellSet {
        match &*self.diagnosis.read() {
            Some(Diagnosis::Fault { cells, .. }) => *cells - self.conflicts.get(),
            _ => CellSet::EMPTY,
        }
    }

    pub fn entry_view(self) -> BoardView {
        let grid = self.grid.get();
        let mut view = BoardView::new(&grid, &grid);
        view.flag(self.cursor.get().into(), Flag::Selected);
        view.flag(self.conflicts.get(), Flag::Conflict);
        view.flag(self.suspects() & grid.filled(), Flag::Suspect);
        view
    }

    pub fn answer_view(self) -> BoardView {
        let givens = self.grid.get();
        if let Some(step) = self.current_step() {
            return BoardView::of_step(&step, &givens);
        }
        let end_of_logic = self.step.get().and_then(|_| Some(self.explained.read().as_ref()?.end));
        let mut view = BoardView::new(&end_of_logic.or(self.solution()).unwrap_or(givens), &givens);
        view.flag(self.suspects(), Flag::Suspect);
        view
    }
}
