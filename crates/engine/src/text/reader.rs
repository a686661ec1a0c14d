use super::assemble::{Outcome, assemble, from_cells};
use super::damage::{Damage, field_at};
use super::limits::HALF_PUZZLE;
use super::line::{Piece, pieces, plain_symbols};
use super::markup::{find_tag, table_rows};
use super::packed::unpack;
use super::progress::Progress;
use super::row::Row;
use super::sieve::{Setting, Sieve};
use super::symbol::Symbol;
use super::{Problem, ReadError};
use crate::{Grid, Worksheet};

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
    Reader::default().read_all(text)
}

/// [`read`], with the entries and notes of each puzzle that comes as a saved game or with pencil marks.
///
/// ```
/// let saved = "53+4070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// let (_, sheet) = ninefold_engine::text::read_worksheets(saved).next().unwrap()?;
/// assert_eq!((sheet.givens().clue_count(), sheet.entries().len()), (30, 1));
/// # Ok::<(), ninefold_engine::text::ReadError>(())
/// ```
pub fn read_worksheets(text: &str) -> impl Iterator<Item = Result<(Found, Worksheet), ReadError>> {
    let mut reader = Reader::default();
    reader.sieve.progress = Some(Progress::default());
    let results = reader.read_all(text);
    let mut sheet_of = reader.sieve.progress.unwrap_or_default().into_lookup();
    results.into_iter().map(move |result| result.map(|found| (found, sheet_of(found))))
}

/// [`read`] for text that arrives a line at a time. With one puzzle a line, its memory is flat.
#[derive(Default)]
pub struct Reader {
    line: usize,
    /// A table in markup that has not yet ended, with its first line.
    table: Option<(usize, String)>,
    block: Vec<Row>,
    after_gap: bool,
    under_state_heading: bool,
    damage: Damage,
    sieve: Sieve,
    has_text: bool,
    has_results: bool,
    /// The last line with the traces of a wrong encoding.
    garbled_line: Option<usize>,
    has_named_encoding: bool,
    scrap: Option<ReadError>,
}

impl Reader {
    /// Takes the next line, without its ending, and gives whatever that completes.
    pub fn push_line(&mut self, text: &str) -> impl Iterator<Item = Result<Found, ReadError>> + '_ {
        if let (None, Ok(grid)) = (&self.table, text.parse()) {
            self.line += 1;
            self.end_block();
            self.accept(Outcome::Grid { grid, line: self.line, has_pencil_marks: false, sheet: None }, Some(0));
        } else {
            for line in text.strip_suffix('\r').unwrap_or(text).split(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'])
            {
                self.line += 1;
                // A decoder leaves the first for a wrong byte, and UTF-16 without its mark has the second.
                if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                    self.garbled_line = Some(self.line);
                }
                self.take_line(line);
            }
        }
        self.sieve.drain()
    }

    /// Gives what the last lines hold or, if the text held nothing, an error that says so.
    pub fn finish(mut self) -> Vec<Result<Found, ReadError>> {
        self.end()
    }

    fn read_all(&mut self, text: &str) -> Vec<Result<Found, ReadError>> {
        let mut results = Vec::new();
        for line in text.lines() {
            results.extend(self.push_line(line));
        }
        results.extend(self.end());
        results
    }

    fn end(&mut self) -> Vec<Result<Found, ReadError>> {
        self.end_table();
        self.end_block();
        self.report_damage(None);
        if !self.has_results {
            let problem = if self.has_text { Problem::NoPuzzle } else { Problem::Empty };
            let error = self.scrap.take().unwrap_or(ReadError::on_line(1, problem));
            self.report(error);
        }
        self.sieve.finish()
    }

    /// Sets aside what belongs to a table in markup, whose cells may stand on any lines.
    fn take_line(&mut self, mut text: &str) {
        let whole = text.len();
        loop {
            if let Some((_, table)) = &mut self.table {
                let Some(end) = find_tag(text, &["/table"]) else { return table.extend([text, "\n"]) };
                table.push_str(&text[..end]);
                self.end_table();
                text = &text[end..];
            }
            let start = find_tag(text, &["table", "tr"]);
            let (before, rest) = text.split_at(start.unwrap_or(text.len()));
            if !before.is_empty() || whole == 0 {
                self.take_apart(before, self.line);
            }
            if start.is_none() {
                return;
            }
            (self.table, text) = (Some((self.line, String::new())), rest);
        }
    }

    fn end_table(&mut self) {
        let Some((first_line, table)) = self.table.take() else { return };
        self.end_block();
        let rows = table_rows(&table).unwrap_or_else(|| table.lines().map(str::to_owned).enumerate().collect());
        rows.iter().for_each(|(breaks, row)| self.take_apart(row, first_line + breaks));
    }

    fn take_apart(&mut self, text: &str, line: usize) {
        self.has_text |= text.contains(|character: char| !character.is_whitespace() && character != '\u{feff}');
        let packed = unpack(text, line);
        if !packed.is_empty() {
            self.end_block();
            return packed.iter().for_each(|cells| self.accept(from_cells(cells), None));
        }
        let mut symbols = plain_symbols(text, line);
        let pieces = pieces(&mut symbols);
        let is_suspect =
            !pieces.is_empty() && !pieces.iter().any(|piece| matches!(piece, Piece::Run(_) | Piece::Entry(_)));
        if is_suspect {
            self.damage.inspect(&symbols);
        }
        let mut runs = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Run(cells) => runs.push(cells),
                Piece::Row(row) => self.push_row(row),
                Piece::Rule => self.block.last_mut().into_iter().for_each(|row| row.underlined = true),
                Piece::Gap => self.after_gap = true,
                Piece::Entry(entry) => {
                    self.end_block();
                    self.sieve.enter(entry);
                }
                Piece::Prose(words) => {
                    self.end_block();
                    self.under_state_heading = STATE_WORDS.iter().any(|word| words.contains(word));
                }
            }
        }
        self.take_runs(runs, &symbols);
    }

    fn take_runs(&mut self, mut runs: Vec<Vec<Symbol>>, line: &[Symbol]) {
        // Beside a puzzle, a run with no blank is its solution, whichever comes first.
        let is_full = |run: &Vec<Symbol>| run.len() == 81 && run.iter().all(|cell| cell.digit().is_some());
        if runs.len() == 2 && !runs.iter().all(is_full) {
            runs.retain(|run| !is_full(run));
        }
        let field = runs.first().map(|run| field_at(line, run[0].column));
        for run in runs {
            if run.len() < 81 {
                // The next line may hold the rest.
                if self.block.last().is_some_and(|row| row.width() > HALF_PUZZLE) {
                    self.end_block();
                }
                self.push_row(Row::new(run));
            } else {
                self.end_block();
                self.accept(from_cells(&run), field);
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
        let (Some(first), Some(last)) = (self.block.first(), self.block.last()) else { return };
        let lines = first.line()..=last.line();
        for outcome in assemble(std::mem::take(&mut self.block)) {
            if !matches!(outcome, Outcome::Scrap(_)) {
                self.damage.explain(&lines);
            }
            self.accept(outcome, None);
        }
    }

    /// `field` is the one that a one-line puzzle stood in.
    fn accept(&mut self, outcome: Outcome, field: Option<usize>) {
        match outcome {
            Outcome::Grid { grid, line, has_pencil_marks, sheet } => {
                self.report_damage(field);
                let is_labelled_state = std::mem::take(&mut self.under_state_heading);
                self.sieve.push(
                    Found { grid, line },
                    sheet.as_deref(),
                    Setting { is_labelled_state, has_pencil_marks, is_one_line: field.is_some() },
                );
                self.has_results = true;
            }
            Outcome::Error(error) => {
                self.report_damage(field.or(self.damage.puzzle_field()));
                self.report(error);
            }
            Outcome::Scrap(error) => _ = self.scrap.get_or_insert(error),
        }
    }

    fn report_damage(&mut self, next_field: Option<usize>) {
        for error in self.damage.settle(next_field) {
            self.report(error);
        }
    }

    /// A fault in garbled text is only a symptom, and the cause is named once.
    fn report(&mut self, error: ReadError) {
        if self.garbled_line < Some(error.line) {
            self.sieve.push_error(error);
        } else if !std::mem::replace(&mut self.has_named_encoding, true) {
            self.sieve.push_error(ReadError::on_line(error.line, Problem::Encoding));
        }
        self.has_results = true;
    }
}
