use super::assemble::{Outcome, from_cells};
use super::block::Block;
use super::completion::Completion;
use super::damage::{Damage, field_at, rounded_number};
use super::large::{LargeGrids, Sorted};
use super::limits::HALF_PUZZLE;
use super::line::{Piece, is_comment, pieces, plain_symbols};
use super::maps::{LetterRows, Map};
use super::markup::{count_columns_named, find_tag, table_rows};
use super::objects::{Objects, Stretch};
use super::packed::unpack;
use super::parts::parts;
use super::progress::Progress;
use super::row::Row;
use super::scanned::Plain;
use super::sieve::{Setting, Sieve};
use super::symbol::Symbol;
use super::{Problem, ReadError, Scanned, kinds, setters};
use crate::{Setup, Size, Worksheet};
use std::collections::VecDeque;

/// Headings over a later state of the puzzle before.
const STATE_WORDS: [&str; 7] = ["state", "current", "progress", "position", "so far", "solution", "answer"];

/// A text that gives a column by its number so often is a list of cells.
const FEWEST_LISTED_CELLS: usize = 4;

/// Finds every puzzle of any kind in a text, and every thing that should be one and is not.
/// The result is never empty.
///
/// ```
/// use ninefold_engine::{Rules, text};
///
/// let scanned = text::scan("Try 6j:a4a2a6j5b5j5a3a2a,_e__acaa_b_cea___b__aab_a__c_").remove(0)?;
/// assert_eq!(scanned.setup().prove()?.layout().rules(), Rules::JIGSAW);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn scan(text: &str) -> Vec<Result<Scanned, ReadError>> {
    Scanner::default().read_all(text)
}

/// [`scan`], giving lines and worksheets: these have the entries and notes of each puzzle that comes as a saved
/// game or with pencil marks. The text is read only as far as they are asked for.
///
/// ```
/// let saved = "53+4070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// let (_, sheet) = ninefold_engine::text::scan_worksheets(saved).next().unwrap()?;
/// assert_eq!((sheet.givens().clue_count(), sheet.entries().len()), (30, 1));
/// # Ok::<(), ninefold_engine::text::ReadError>(())
/// ```
pub fn scan_worksheets(text: &str) -> impl Iterator<Item = Result<(usize, Worksheet), ReadError>> {
    let mut scanner = Scanner::default();
    scanner.sieve.progress = Some(Progress::default());
    let (mut lines, mut waiting, mut has_ended) = (text.lines(), VecDeque::new(), false);
    std::iter::from_fn(move || {
        while !has_ended && waiting.front().is_none_or(|next| scanner.sieve.may_get_state(next)) {
            match lines.next() {
                Some(line) => waiting.extend(scanner.push_line(line)),
                None => {
                    waiting.extend(scanner.end());
                    has_ended = true;
                }
            }
        }
        let progress = scanner.sieve.progress.as_mut()?;
        Some(waiting.pop_front()?.map(|scanned| (scanned.line, progress.take_sheet(&scanned))))
    })
}

/// [`scan`] for text that arrives a line at a time. It holds the line, and at most a few thousand rows.
#[derive(Default)]
pub struct Scanner {
    line: usize,
    /// A table in markup that has not yet ended, with its first line.
    table: Option<(usize, String)>,
    objects: Objects,
    large: LargeGrids,
    block: Block,
    after_gap: bool,
    under_state_heading: bool,
    damage: Damage,
    sieve: Sieve,
    letter_rows: LetterRows,
    completion: Completion,
    /// How often the text has given a column by its number, as a list of cells does.
    columns_named: usize,
    has_named_cell_list: bool,
    has_text: bool,
    has_results: bool,
    /// The last line with the traces of a wrong encoding.
    garbled_line: Option<usize>,
    has_named_encoding: bool,
    scrap: Option<ReadError>,
}

impl Scanner {
    /// Takes the next line, without its ending, and gives whatever that completes. A puzzle is complete when the next
    /// begins, since its rules may follow it.
    pub fn push_line(&mut self, text: &str) -> impl Iterator<Item = Result<Scanned, ReadError>> + '_ {
        if let (None, true, Ok(grid)) = (&self.table, self.objects.is_empty(), text.parse()) {
            self.line += 1;
            self.end_block();
            let plain = Plain { grid, size: Size::Nine, line: self.line };
            self.accept(Outcome::Grid { plain, has_pencil_marks: false, sheet: None }, Some(0));
        } else {
            for line in text.strip_suffix('\r').unwrap_or(text).split(['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'])
            {
                self.line += 1;
                // A decoder leaves the first for a wrong byte, and UTF-16 without its mark has the second.
                if line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
                    self.garbled_line = Some(self.line);
                }
                if self.table.is_none() && self.objects.wants(line) {
                    let stretches = self.objects.push(line, self.line);
                    self.take_stretches(stretches);
                } else {
                    self.take_line(line, self.line);
                }
            }
        }
        self.pass_on();
        self.completion.drain()
    }

    /// Gives the last puzzle without waiting for more lines, for someone who types one and waits for the answer.
    pub fn hurry(&mut self) -> impl Iterator<Item = Result<Scanned, ReadError>> + '_ {
        if self.letter_rows.is_empty() && self.large.is_empty() && self.block.lines().is_none() {
            self.completion.hurry();
        }
        self.completion.drain()
    }

    fn pass_on(&mut self) {
        self.sieve.drain().for_each(|result| self.completion.push(result));
    }

    /// Gives what the last lines hold or, if the text held nothing, an error that says so.
    pub fn finish(mut self) -> Vec<Result<Scanned, ReadError>> {
        self.end()
    }

    fn read_all(&mut self, text: &str) -> Vec<Result<Scanned, ReadError>> {
        let mut results = Vec::new();
        for line in text.lines() {
            results.extend(self.push_line(line));
        }
        results.extend(self.end());
        results
    }

    fn end(&mut self) -> Vec<Result<Scanned, ReadError>> {
        let stretches = self.objects.release();
        self.take_stretches(stretches);
        self.end_table();
        self.end_block();
        self.report_damage(None);
        if !self.has_results {
            let problem = if self.has_text { Problem::NoPuzzle } else { Problem::Empty };
            let error = self.scrap.take().unwrap_or(ReadError::on_line(1, problem));
            self.report(error);
        }
        self.sieve.release();
        self.pass_on();
        self.completion.finish()
    }

    fn take_stretches(&mut self, stretches: Vec<Stretch>) {
        for stretch in stretches {
            match stretch {
                Stretch::Plain(first, text) => {
                    text.lines().zip(first..).for_each(|(text, line)| self.take_line(text, line))
                }
                Stretch::Classic(first, text) => {
                    text.lines().zip(first..).for_each(|(text, line)| self.take_cells(text, line))
                }
                Stretch::Object(line, setup) => self.accept_setup(*setup, line),
            }
        }
    }

    fn take_line(&mut self, text: &str, line: usize) {
        let linked = setters::read(text);
        if !linked.is_empty() {
            return linked.into_iter().for_each(|setup| self.accept_found(setup, line, true));
        }
        self.completion.titles.read(text, line);
        self.columns_named += count_columns_named(text);
        if let Some(number) = rounded_number(text) {
            self.accept_setup(Err(Problem::Rounded(number.to_owned())), line);
        } else if !self.completion.take_sums(text, line) {
            self.damage.inspect_fields(text, line);
            self.take_cells(text, line);
        }
    }

    fn take_cells(&mut self, text: &str, line: usize) {
        let setups = kinds::read(text);
        if !setups.is_empty() {
            return setups.into_iter().for_each(|setup| self.accept_setup(setup, line));
        }
        self.take_markup(text, line);
        if let Some(map) = self.letter_rows.push(text, line) {
            self.end_block();
            self.accept_map(map);
        }
    }

    /// Sets aside what belongs to a table in markup, whose cells may stand on any lines.
    fn take_markup(&mut self, mut text: &str, line: usize) {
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
                self.take_apart(before, line);
            }
            if start.is_none() {
                return;
            }
            (self.table, text) = (Some((line, String::new())), rest);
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
        let mut packed = unpack(text, line).peekable();
        if packed.peek().is_some() {
            self.end_block();
            return packed.for_each(|cells| self.accept(from_cells(&cells), None));
        }
        let symbols = || parts(text).map(|(part, column)| plain_symbols(part, (line, column)));
        let is_run = |piece: &Piece| matches!(piece, Piece::Run(_));
        // Beside a whole puzzle, the rest of a line is ignored.
        let has_run = parts(text).nth(1).is_some() && symbols().any(|mut part| pieces(&mut part).iter().any(is_run));
        for (index, part) in symbols().enumerate() {
            if index == 0 && is_comment(&part) {
                return;
            }
            let sorted = self.large.push(part);
            self.take_sorted(sorted, has_run);
        }
    }

    fn take_sorted(&mut self, sorted: Vec<Sorted>, has_run: bool) {
        for item in sorted {
            match item {
                Sorted::Other(mut part) => {
                    let mut pieces = pieces(&mut part);
                    pieces.retain(|piece| !has_run || matches!(piece, Piece::Run(_)));
                    self.take_pieces(pieces, &part);
                }
                Sorted::Large(grid, lines) => {
                    self.read_block(Block::take_all);
                    self.damage.explain(&lines);
                    let as_outcome = |plain| Outcome::Grid { plain, has_pencil_marks: false, sheet: None };
                    self.accept(grid.map_or_else(Outcome::Error, as_outcome), None);
                }
            }
        }
    }

    fn take_pieces(&mut self, pieces: Vec<Piece>, symbols: &[Symbol]) {
        let is_suspect =
            !pieces.is_empty() && !pieces.iter().any(|piece| matches!(piece, Piece::Run(_) | Piece::Entry(_)));
        if is_suspect {
            self.damage.inspect(symbols);
        }
        let mut runs = Vec::new();
        for piece in pieces {
            match piece {
                Piece::Run(cells) => runs.push(cells),
                Piece::Row(row) => self.push_row(row),
                Piece::Rule => self.block.last().into_iter().for_each(|row| row.underlined = true),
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
        self.take_runs(runs, symbols);
    }

    fn take_runs(&mut self, mut runs: Vec<Vec<Symbol>>, line: &[Symbol]) {
        // Beside a puzzle, a run with no blank is its solution, whichever comes first.
        let is_full = |run: &Vec<Symbol>| {
            Size::with_cell_count(run.len()).is_some() && run.iter().all(|cell| cell.digit().is_some())
        };
        let as_map = |run: &Vec<Symbol>| Map::of_regions(run.iter().map(|cell| cell.character), run[0].line);
        let map = (runs.len() > 1).then(|| runs.iter().position(|run| as_map(run).is_some())).flatten();
        let map = map.and_then(|place| as_map(&runs.remove(place)));
        if runs.len() == 2 && !runs.iter().all(is_full) {
            runs.retain(|run| !is_full(run));
        }
        let field = runs.first().map(|run| field_at(line, run[0].column));
        for run in runs {
            if run.len() < 81 && Size::with_cell_count(run.len()).is_none() {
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
        if let Some(map) = map {
            self.end_block();
            self.accept_map(map);
        }
    }

    fn push_row(&mut self, row: Row) {
        let is_whole_puzzle = row.width() >= 81;
        self.block.push(Row { after_gap: std::mem::take(&mut self.after_gap), ..row });
        if is_whole_puzzle {
            self.end_block();
        } else if self.block.is_full() {
            self.read_block(Block::take_settled);
        }
    }

    fn end_block(&mut self) {
        let held = self.large.release();
        self.take_sorted(held, false);
        self.read_block(Block::take_all);
    }

    fn read_block(&mut self, take: fn(&mut Block) -> Vec<Outcome>) {
        let Some(lines) = self.block.lines() else { return };
        for outcome in take(&mut self.block) {
            if !matches!(outcome, Outcome::Scrap(_)) {
                self.damage.explain(&lines);
            }
            self.accept(outcome, None);
        }
    }

    fn accept_setup(&mut self, setup: Result<Setup, Problem>, line: usize) {
        let is_setters = setup.as_ref().is_ok_and(|setup| setup.layout().about().is_some());
        self.accept_found(setup, line, is_setters);
    }

    fn accept_found(&mut self, setup: Result<Setup, Problem>, line: usize, is_complete: bool) {
        self.end_block();
        self.report_damage(None);
        self.has_results = true;
        match setup {
            Ok(setup) => {
                let mut scanned = Scanned::new(*setup.givens(), line, setup.layout());
                scanned.is_complete = is_complete;
                self.sieve.push_whole(scanned);
            }
            Err(problem) => self.report(ReadError::on_line(line, problem)),
        }
    }

    fn accept_map(&mut self, map: Map) {
        self.sieve.release();
        self.pass_on();
        self.completion.push_map(map);
        self.has_results = true;
    }

    /// `field` is the one that a one-line puzzle stood in.
    fn accept(&mut self, outcome: Outcome, field: Option<usize>) {
        match outcome {
            Outcome::Grid { plain, has_pencil_marks, sheet } => {
                if let Some(map) = Map::of_grid(&plain.grid, plain.size, plain.line) {
                    return self.accept_map(map);
                }
                self.report_damage(field);
                let is_labelled_state = std::mem::take(&mut self.under_state_heading);
                self.sieve.push(
                    plain,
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

    /// A fault in garbled text, or in a list of cells, is only a symptom, and the cause is named once.
    fn report(&mut self, error: ReadError) {
        let is_count = matches!(
            error.problem,
            Problem::NoPuzzle
                | Problem::CellCount(_)
                | Problem::RowCount(_, Size::Nine)
                | Problem::RowLengths(_, Size::Nine)
        );
        if is_count && self.columns_named >= FEWEST_LISTED_CELLS {
            if !std::mem::replace(&mut self.has_named_cell_list, true) {
                self.sieve.push_error(ReadError::on_line(error.line, Problem::CellList));
            }
        } else if self.garbled_line < Some(error.line) {
            self.sieve.push_error(error);
        } else if !std::mem::replace(&mut self.has_named_encoding, true) {
            self.sieve.push_error(ReadError::on_line(error.line, Problem::Encoding));
        }
        self.has_results = true;
    }
}
