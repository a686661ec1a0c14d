use super::assemble::{Outcome, assemble, from_cells};
use super::limits::HALF_PUZZLE;
use super::line::{Piece, pieces};
use super::row::Row;
use super::symbol::Symbol;
use super::{Problem, ReadError};
use crate::Grid;
use std::collections::VecDeque;

/// How far back a full grid is compared, to see whether it is an answer.
const REMEMBERED_PUZZLES: usize = 512;
/// Headings over a later state of the puzzle before.
const STATE_WORDS: [&str; 7] = ["state", "current", "progress", "position", "so far", "solution", "answer"];

/// A grid found in text. It may break the rules of Sudoku: see [`crate::diagnose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The givens.
    pub grid: Grid,
    /// The line on which it starts, counting from 1.
    pub line: usize,
}

/// Finds every puzzle in a text, and every thing that should be one and is not.
/// The result is never empty.
///
/// ```
/// let text = "Monday's puzzle
///     5 3 . | . 7 . | . . .
///     6 . . | 1 9 5 | . . .
///     . 9 8 | . . . | . 6 .
///     ------+-------+------
///     8 . . | . 6 . | . . 3
///     4 . . | 8 . 3 | . . 1
///     7 . . | . 2 . | . . 6
///     ------+-------+------
///     . 6 . | . . . | 2 8 .
///     . . . | 4 1 9 | . . 5
///     . . . | . 8 . | . 7 9";
/// let found = ninefold_engine::text::read(text).remove(0)?;
/// assert_eq!((found.line, found.grid.clue_count()), (2, 30));
/// # Ok::<(), ninefold_engine::text::ReadError>(())
/// ```
pub fn read(text: &str) -> Vec<Result<Found, ReadError>> {
    let mut reader = Reader::default();
    let mut results = Vec::new();
    for line in text.lines() {
        results.extend(reader.push_line(line));
    }
    results.extend(reader.finish());
    results
}

/// [`read`] for text that arrives a line at a time. With one puzzle a line, its memory is flat.
#[derive(Default)]
pub struct Reader {
    line: usize,
    block: Vec<Row>,
    after_gap: bool,
    under_state_heading: bool,
    recent: VecDeque<Grid>,
    /// A full grid, kept back in case the next one is its puzzle.
    held: Option<Found>,
    ready: Vec<Result<Found, ReadError>>,
    has_text: bool,
    has_results: bool,
    scrap: Option<ReadError>,
}

impl Reader {
    /// Takes the next line, without its ending, and gives whatever that completes.
    pub fn push_line(&mut self, text: &str) -> impl Iterator<Item = Result<Found, ReadError>> + '_ {
        if let Ok(grid) = text.parse() {
            self.line += 1;
            self.end_block();
            self.accept(Outcome::Grid { grid, line: self.line, has_pencil_marks: false });
        } else {
            for line in text.strip_suffix('\r').unwrap_or(text).split(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'])
            {
                self.line += 1;
                self.take_apart(line);
            }
        }
        self.ready.drain(..)
    }

    /// Gives what the last lines hold or, if the text held nothing, an error that says so.
    pub fn finish(mut self) -> Vec<Result<Found, ReadError>> {
        self.end_block();
        self.ready.extend(self.held.map(Ok));
        if !self.has_results {
            let problem = if self.has_text { Problem::NoPuzzle } else { Problem::Empty };
            self.ready.push(Err(self.scrap.unwrap_or(ReadError::on_line(1, problem))));
        }
        self.ready
    }

    fn take_apart(&mut self, text: &str) {
        self.has_text |= text.contains(|character: char| !character.is_whitespace() && character != '\u{feff}');
        let mut runs = Vec::new();
        for piece in pieces(text, self.line) {
            match piece {
                Piece::Run(cells) => runs.push(cells),
                Piece::Row(row) => self.push_row(row),
                Piece::Rule => self.block.last_mut().into_iter().for_each(|row| row.underlined = true),
                Piece::Gap => self.after_gap = true,
                Piece::Prose(words) => {
                    self.end_block();
                    self.under_state_heading = STATE_WORDS.iter().any(|word| words.contains(word));
                }
            }
        }
        self.take_runs(runs);
    }

    fn take_runs(&mut self, mut runs: Vec<Vec<Symbol>>) {
        // Beside a puzzle, a run with no blank is its solution, whichever comes first.
        let is_full = |run: &Vec<Symbol>| run.len() == 81 && run.iter().all(|cell| cell.digit().is_some());
        if runs.len() == 2 && !runs.iter().all(is_full) {
            runs.retain(|run| !is_full(run));
        }
        for run in runs {
            if run.len() < 81 {
                // The next line may hold the rest.
                if self.block.last().is_some_and(|row| row.width() > HALF_PUZZLE) {
                    self.end_block();
                }
                self.push_row(Row::new(run));
            } else {
                self.end_block();
                self.accept(from_cells(&run));
            }
        }
    }

    fn push_row(&mut self, row: Row) {
        let is_whole_puzzle = row.width() >= 81;
        self.block.push(Row { after_gap: std::mem::take(&mut self.after_gap), ..row });
        if is_whole_puzzle {
            self.end_block();
        }
    }

    fn end_block(&mut self) {
        if !self.block.is_empty() {
            assemble(std::mem::take(&mut self.block)).into_iter().for_each(|outcome| self.accept(outcome));
        }
    }

    fn accept(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Grid { grid, line, has_pencil_marks } => self.accept_grid(Found { grid, line }, has_pencil_marks),
            Outcome::Error(error) => {
                self.ready.extend(self.held.take().map(Ok));
                self.ready.push(Err(error));
            }
            Outcome::Scrap(error) => {
                self.scrap.get_or_insert(error);
                return;
            }
        }
        self.has_results = true;
    }

    /// Passes a grid on, unless it is the solution or a later state of a puzzle.
    fn accept_grid(&mut self, found: Found, has_pencil_marks: bool) {
        let grid = found.grid;
        let is_labelled_state = std::mem::take(&mut self.under_state_heading) || has_pencil_marks;
        let held = self.held.take();
        if grid.clue_count() == 81 {
            let answered = self.recent.iter().rposition(|puzzle| grid.extends(puzzle));
            let is_answer = answered.and_then(|index| self.recent.remove(index)).is_some();
            self.held = (!is_answer && held.is_none_or(|held| held.grid != grid)).then_some(found);
            return self.ready.extend(held.map(Ok));
        }
        self.ready.extend(held.filter(|held| !held.grid.extends(&grid)).map(Ok));
        if is_labelled_state && self.recent.back().is_some_and(|puzzle| grid.extends(puzzle)) {
            return;
        }
        if self.recent.len() == REMEMBERED_PUZZLES {
            self.recent.pop_front();
        }
        self.recent.push_back(grid);
        self.ready.push(Ok(found));
    }
}
