//! Passes grids on, apart from those that are the solution or a later state of a puzzle.

use super::{Problem, ReadError, Scanned, limits::LONGEST_PUZZLE, progress::Progress, scanned::Plain};
use crate::{Candidate, FEWEST_CLUES, Size, Worksheet};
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
    recent: VecDeque<Plain>,
    /// A full grid, kept back in case the next one is its puzzle.
    full: Option<Plain>,
    /// A grid that adds to the puzzle before it, kept back in case its pencil marks follow.
    later: Option<Plain>,
    last_passed: Option<Plain>,
    /// Only kept on request.
    pub progress: Option<Progress>,
    ready: Vec<Result<Scanned, ReadError>>,
}

impl Sieve {
    pub fn push(&mut self, found: Plain, sheet: Option<&Worksheet>, setting: Setting) {
        let Setting { is_labelled_state, has_pencil_marks, is_one_line } = setting;
        if let Some(later) = self.later.take().filter(|later| !(has_pencil_marks && found.extends(later))) {
            self.pass(later);
        }
        let full = self.full.take();
        if found.is_full() {
            let answered = self.recent.iter().rposition(|puzzle| found.extends(puzzle));
            let is_answer = answered.and_then(|index| self.recent.remove(index)).is_some();
            self.full = (!is_answer && full.is_none_or(|full| full.grid != found.grid)).then_some(found);
            return self.ready.extend(full.map(passed));
        }
        self.ready.extend(full.filter(|full| !full.extends(&found)).map(passed));
        let adds_to_last = self.recent.back().is_some_and(|puzzle| found.extends(puzzle));
        if adds_to_last && (is_labelled_state || has_pencil_marks) {
            return self.keep_state(sheet.unwrap_or(&Worksheet::new(found.grid)));
        }
        if has_pencil_marks && sheet.is_some_and(rests_on_candidates) {
            return self.push_error(ReadError::on_line(found.line, Problem::OnlyCandidates));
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

    /// Whether a result is the last puzzle, to which later lines may yet add entries.
    pub fn may_get_state(&self, result: &Result<Scanned, ReadError>) -> bool {
        self.last_passed.zip(result.as_ref().ok()).is_some_and(|(last, scanned)| last.is(scanned))
    }

    fn keep_state(&mut self, state: &Worksheet) {
        if let (Some(progress), Some(puzzle)) = (&mut self.progress, self.last_passed)
            && state.givens().extends(&puzzle.grid)
        {
            progress.update(puzzle, state);
        }
    }

    /// Passes on a puzzle whose form leaves no doubt that it is one.
    pub fn push_whole(&mut self, scanned: Scanned) {
        self.release();
        self.last_passed = None;
        self.ready.push(Ok(scanned));
    }

    pub fn push_error(&mut self, error: ReadError) {
        self.release();
        match (self.ready.last_mut(), &error.problem) {
            // The parts of one very long word or row.
            (Some(Err(ReadError { line, problem: Problem::CellCount(count), .. })), Problem::CellCount(more))
                if *line == error.line && *more.min(count) > LONGEST_PUZZLE =>
            {
                *count += more;
            }
            _ => self.ready.push(Err(error)),
        }
    }

    pub fn drain(&mut self) -> impl Iterator<Item = Result<Scanned, ReadError>> + '_ {
        self.ready.drain(..)
    }

    /// Passes on what was kept back.
    pub fn release(&mut self) {
        if let Some(later) = self.later.take() {
            self.pass(later);
        }
        self.ready.extend(self.full.take().map(passed));
    }

    fn pass(&mut self, found: Plain) {
        if self.recent.len() == REMEMBERED_PUZZLES {
            self.recent.pop_front();
        }
        self.recent.push_back(found);
        self.last_passed = Some(found);
        self.ready.push(passed(found));
    }
}

/// Whether it has too few givens for a puzzle, and notes that rule out more than those do.
fn rests_on_candidates(sheet: &Worksheet) -> bool {
    let is_narrowed = |cell| {
        !sheet.notes(cell).is_empty() && !sheet.layout().candidates(sheet.givens(), cell).is_subset(sheet.notes(cell))
    };
    sheet.givens().clue_count() < FEWEST_CLUES && Size::Nine.cells().iter().any(is_narrowed)
}

fn passed(plain: Plain) -> Result<Scanned, ReadError> {
    Ok(plain.into())
}
