//! Solve's two boards, as the board component is to draw them.

use super::Solver;
use crate::state::board_view::{BoardView, Flag};
use leptos::prelude::*;
use ninefold_engine::CellSet;
use ninefold_worker::Diagnosis;

impl Solver {
    fn suspects(self) -> CellSet {
        match self.diagnosis().as_deref() {
            Some(Diagnosis::Fault { cells, .. }) => *cells - self.conflicts.get(),
            _ => CellSet::EMPTY,
        }
    }

    pub fn entry_view(self) -> BoardView {
        let grid = self.grid();
        let mut view = BoardView::new(&grid, &grid);
        view.flag(self.cursor().into(), Flag::Selected);
        view.flag(self.conflicts.get(), Flag::Conflict);
        view.flag(self.suspects() & grid.filled(), Flag::Suspect);
        view
    }

    pub fn answer_view(self) -> BoardView {
        let givens = self.grid();
        let digits = match (self.step(), self.step_number().and(self.explained())) {
            (Some(step), _) => return BoardView::of_step(&step, &givens),
            (None, Some(explained)) => explained.end,
            (None, None) => self.solution().unwrap_or(givens),
        };
        let mut view = BoardView::new(&digits, &givens);
        view.flag(self.suspects(), Flag::Suspect);
        view.is_labelled = self.step_number().is_some();
        view
    }
}
