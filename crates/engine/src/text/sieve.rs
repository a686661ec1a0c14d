//! Passes grids on, apart from those that are the solution or a later state of a puzzle.

use super::{Found, ReadError, progress::Progress};
use crate::{Candidate, Grid, Worksheet};
use std::collections::VecDeque;

/// How far back a full grid is compared, to see whether it is an answer.
const REMEMBERED_PUZZLES: usize = 512;

/// How a grid stood in the text.
pub(super) struct Setting {
    pub is_labelled_state: bool,
    pub has_pencil_marks: bool,
    pub is_one_line: bool,
}

#[derive(Default)]
pub(super) struct Sieve {
    recent: VecDeque<Grid>,
    /// A full grid, kept back in case the next one is its puzzle.
    full: Option<Found>,
    /// A grid that adds to the puzzle before it, kept back in case its pencil marks follow.
    later: Option<Found>,
    last_passed: Option<Found>,
    /// Only kept on request, since it grows with the text.
    pub progress: Option<Progress>,
    ready: Vec<Result<Found, ReadError>>,
}

impl Sieve {
    pub fn push(&mut self, found: Found, sheet: Option<&Worksheet>, setting: Setting) {
        let Setting { is_labelled_state, has_pencil_marks, is_one_line } = setting;
        let grid = found.grid;
        if let Some(later) = self.later.take().filter(|later| !(has_pencil_marks && grid.extends(&later.grid))) {
            self.pass(later);
        }
        let full = self.full.take();
        if grid.clue_count() == 81 {
            let answered = self.recent.iter().rposition(|puzzle| grid.extends(puzzle));
            let is_answer = answered.and_then(|index| self.recent.remove(index)).is_some();
            self.full = (!is_answer && full.is_none_or(|full| full.grid != grid)).then_some(found);
            return self.ready.extend(full.map(Ok));
        }
        self.ready.extend(full.filter(|full| !full.grid.extends(&grid)).map(Ok));
        let adds_to_last = self.recent.back().is_some_and(|puzzle| grid.extends(puzzle));
        if adds_to_last && (is_labelled_state || has_pencil_marks) {
            return self.keep_state(sheet.unwrap_or(&Worksheet::new(grid)));
        }
        // Whoever types one-line puzzles waits for each answer.
        if adds_to_last && !is_one_line && sheet.is_none() {
            self.later = Some(found);
        } else {
            self.pass(found);
            sheet.into_iter().for_each(|sheet| self.keep_state(sheet));
        }
    }

    /// Takes a move in the last puzzle.
    pub fn enter(&mut self, entry: Candidate) {
        if let (Some(progress), Some(puzzle)) = (&mut self.progress, self.last_passed) {
            progress.enter(puzzle, entry);
        }
    }

    fn keep_state(&mut self, state: &Worksheet) {
        if let (Some(progress), Some(puzzle)) = (&mut self.progress, self.last_passed)
            && state.givens().extends(&puzzle.grid)
        {
            progress.update(puzzle, state);
        }
    }

    pub fn push_error(&mut self, error: ReadError) {
        self.release();
        self.ready.push(Err(error));
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Result<Found, ReadError>> + '_ {
        self.ready.drain(..)
    }

    pub fn finish(&mut self) -> Vec<Result<Found, ReadError>> {
        self.release();
        std::mem::take(&mut self.ready)
    }

    fn release(&mut self) {
        if let Some(later) = self.later.take() {
            self.pass(later);
        }
        self.ready.extend(self.full.take().map(Ok));
    }

    fn pass(&mut self, found: Found) {
        if self.recent.len() == REMEMBERED_PUZZLES {
            self.recent.pop_front();
        }
        self.recent.push_back(found.grid);
        self.last_passed = Some(found);
        self.ready.push(Ok(found));
    }
}
