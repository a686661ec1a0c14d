//! Finds 12×12 and 16×16 grids. Their rows could be a labelled 9×9 grid's, or 4×4 puzzles, so lines are held until
//! digits above 9 show what they are. All others go on to be read as usual.

use super::numerals::{Numeral, Sign, to_grid};
use super::scanned::Plain;
use super::symbol::{Symbol, commonest};
use super::{Problem, ReadError};
use crate::Size;
use std::ops::RangeInclusive;

const SIZES: [Size; 2] = [Size::Twelve, Size::Sixteen];
/// A row's cells, with one too few, or with labels.
const WIDTHS: RangeInclusive<usize> = 11..=18;
/// A multiple of both sides, so that a long list is cut between two grids.
const MOST_HELD: usize = 960;
/// With more, it is no grid with a slip, but some other text.
const MOST_STRAYS: usize = 3;
/// A run that is so many cells off a grid's number is meant as one.
const MOST_MISCOUNTED: usize = 16;
/// In each half of a grid, at least so many rows have a digit above 9. Labels, or a map beside a small grid, do not.
const FEWEST_HIGH_ROWS: usize = 2;

pub(super) enum Sorted {
    /// A grid or a fault, with its lines.
    Large(Box<Result<Plain, ReadError>>, RangeInclusive<usize>),
    Other(Vec<Symbol>),
}

struct Row {
    cells: Vec<Numeral>,
    /// Whether an empty field is a blank, so that the last ones may have been trimmed.
    is_tabular: bool,
}

#[derive(Default)]
pub(super) struct LargeGrids {
    held: Vec<Vec<Symbol>>,
    rows: Vec<Row>,
}

impl LargeGrids {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Takes a line, and gives whatever that settles.
    pub fn push(&mut self, line: Vec<Symbol>) -> Vec<Sorted> {
        let whole = one_line_grids(&line);
        if !whole.is_empty() {
            return self.release().into_iter().chain(whole).collect();
        }
        let is_frame = line.iter().all(|symbol| symbol.is_separator() || "-*_~#.".contains(symbol.character));
        let is_gap = line.iter().all(|symbol| " []".contains(symbol.character));
        // A gap after fewer rows lies between two bands.
        let ends_grid = || self.size().is_none_or(|size| self.rows.len() + 1 >= size.side());
        let is_drawn = is_frame && line.iter().any(|symbol| "+=".contains(symbol.character));
        match Row::of(&line).filter(|row| !is_drawn && self.takes(row)) {
            Some(row) => self.rows.push(row),
            None if is_frame && !self.is_empty() && !(is_gap && ends_grid()) => {}
            None => return self.release().into_iter().chain([Sorted::Other(line)]).collect(),
        }
        self.held.push(line);
        if self.rows.len() >= MOST_HELD || self.held.len() >= 3 * MOST_HELD { self.release() } else { Vec::new() }
    }

    fn takes(&self, row: &Row) -> bool {
        let (width, last) = (row.cells.len(), self.rows.last());
        let is_wrapped = last.is_some_and(|last| last.cells.len() > *WIDTHS.end() && width <= last.cells.len());
        let is_trimmed = row.is_tabular && last.is_some_and(|last| last.is_tabular) && width < *WIDTHS.start();
        let is_long = width > *WIDTHS.end() && row.cells.iter().any(|cell| cell.sign.is_high());
        WIDTHS.contains(&width) || is_long || is_wrapped || is_trimmed
    }

    /// The size that the most rows have the width of, with a label or without.
    fn size(&self) -> Option<Size> {
        let fitting = |size: &Size| self.rows.iter().filter(|row| row.fits(*size)).count();
        SIZES.into_iter().filter(|size| fitting(size) > 0).max_by_key(fitting)
    }

    pub fn release(&mut self) -> Vec<Sorted> {
        let (size, Self { held, rows }) = (self.size(), std::mem::take(self));
        let (Some(first), Some(last)) = (rows.first(), rows.last()) else { return Vec::new() };
        let lines = first.line()..=last.line();
        let grids = match size.filter(|&size| is_grid_of(&rows, size)) {
            Some(size) if first.cells.len() <= *WIDTHS.end() => from_rows(rows, size),
            _ => from_runs(&rows),
        };
        if grids.is_empty() {
            return held.into_iter().map(Sorted::Other).collect();
        }
        grids.into_iter().map(|grid| Sorted::Large(Box::new(grid), lines.clone())).collect()
    }
}

impl Row {
    fn of(line: &[Symbol]) -> Option<Self> {
        // Code may stand around a row's brackets.
        let start = line.iter().position(|symbol| symbol.character == '[').unwrap_or(0);
        let end = line.iter().rposition(|symbol| symbol.character == ']').unwrap_or(line.len());
        let (line, &first) = (line.get(start..end)?, line.first()?);
        let words: Vec<_> = words(line).collect();
        let of_words = |words: &[&[Symbol]]| words.iter().map(|word| Numeral::of(word, first)).collect();
        let fields = fields(line).filter(|fields| fields.iter().any(|field| field.is_empty()));
        let is_capitalised = |word: &&[Symbol]| {
            word.windows(2).any(|pair| pair[0].character.is_uppercase() && pair[1].character.is_lowercase())
                && word.iter().all(|symbol| symbol.character.is_alphabetic())
                && word.len() < *WIDTHS.start()
        };
        let cells: Vec<_> = match &fields {
            Some(fields) => of_words(fields),
            None if words.len() >= *WIDTHS.start() => of_words(&words),
            None if words.iter().any(is_capitalised) => return None,
            // A long word beside others is a small puzzle with its facts.
            None if words.len() > 1 && words.iter().any(|word| word.len() > *WIDTHS.end()) => return None,
            None => words.iter().flat_map(|word| characters(word)).collect(),
        };
        (!cells.is_empty() && strays(&cells) <= 1).then_some(Self { cells, is_tabular: fields.is_some() })
    }

    fn line(&self) -> usize {
        self.cells[0].line()
    }

    fn is_bare(&self) -> bool {
        self.cells.iter().all(|cell| cell.sign.is_blank())
    }

    fn fits(&self, size: Size) -> bool {
        (size.side()..=size.side() + 1).contains(&self.cells.len())
    }
}

/// A plus sign belongs to a number such as `1.2e+01`.
fn words(line: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    line.split(|symbol| symbol.is_separator() && symbol.character != '+').filter(|word| !word.is_empty())
}

/// The fields of a table's row, if it is one.
fn fields(line: &[Symbol]) -> Option<Vec<&[Symbol]>> {
    let count = |delimiter: &char| line.iter().filter(|symbol| symbol.character == *delimiter).count();
    let delimiter = ['|', ';', ',', '\t'].into_iter().max_by_key(count).filter(|delimiter| count(delimiter) > 0)?;
    let parts = || line.split(|symbol| symbol.character == delimiter);
    // Bars between boxes have several cells between them.
    if parts().filter(|field| words(field).nth(1).is_some()).count() > 1 {
        return None;
    }
    let whole = |field| words(field).nth(1).map_or(words(field).next().unwrap_or_default(), |_| field);
    let fields: Vec<_> = parts().map(whole).collect();
    match fields[..] {
        [[], ref inner @ .., []] if delimiter == '|' => Some(inner.to_vec()),
        _ => Some(fields),
    }
    .filter(|fields| fields.iter().filter(|field| field.len() > 2).count() <= 1 || fields.len() >= *WIDTHS.start())
}

pub(super) fn characters(word: &[Symbol]) -> impl Iterator<Item = Numeral> {
    word.chunks(1).map(|symbol| Numeral::of(symbol, symbol[0]))
}

fn strays(cells: &[Numeral]) -> usize {
    cells.iter().filter(|cell| cell.sign == Sign::Stray).count()
}

/// The size of a run of cells that is meant as a whole large grid.
fn size_of_run(cells: &[Numeral]) -> Option<Size> {
    let high = cells.iter().filter(|cell| cell.sign.is_high()).count();
    let size = SIZES.into_iter().find(|size| size.cell_count().abs_diff(cells.len()) <= MOST_MISCOUNTED)?;
    // A checksum has figures and letters too, but no blanks.
    let blanks = cells.iter().filter(|cell| cell.sign.is_blank() || cell.sign == Sign::Number(0)).count();
    let is_meant = cells.len() == size.cell_count() || blanks > cells.len() / 4;
    (is_meant && high > cells.len() / 20 && strays(cells) <= MOST_STRAYS).then_some(size)
}

fn grid(cells: &[Numeral], size: Size) -> Result<Plain, ReadError> {
    let line = cells[0].line();
    if cells.len() != size.cell_count() {
        return Err(ReadError::on_line(line, Problem::CellCountOfSize(cells.len(), size)));
    }
    Ok(Plain { grid: to_grid(cells, size)?, size, line })
}

/// The words of a line that are each a whole grid, and any beside them that are nearly one.
fn one_line_grids(line: &[Symbol]) -> Vec<Sorted> {
    let is_long = |word: &&[Symbol]| word.len() + MOST_MISCOUNTED >= SIZES[0].cell_count();
    let read = |word: &[Symbol]| {
        let is_bold = matches!(word, [a, b, .., c, d] if [a, b, c, d].iter().all(|mark| mark.character == '*'));
        let is_whole = Size::with_cell_count(word.len()).is_some();
        let cells: Vec<_> = characters(if is_bold && !is_whole { &word[2..word.len() - 2] } else { word }).collect();
        Some((size_of_run(&cells)?, cells))
    };
    let runs: Vec<_> = words(line).filter(is_long).filter_map(read).collect();
    // A word by itself may go on in the next line.
    let is_alone = || words(line).count() == 1;
    if runs.iter().all(|(size, cells)| cells.len() != size.cell_count()) && (runs.is_empty() || is_alone()) {
        return Vec::new();
    }
    let sorted = |(size, cells): &(Size, Vec<Numeral>)| {
        Sorted::Large(Box::new(grid(cells, *size)), cells[0].line()..=cells[0].line())
    };
    runs.iter().map(sorted).collect()
}

/// Grids that take a line each, or one that is wrapped over several.
fn from_runs(rows: &[Row]) -> Vec<Result<Plain, ReadError>> {
    let run = |cells: &[Numeral]| Some(grid(cells, size_of_run(cells)?));
    let wrapped = || run(&rows.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>());
    let whole = rows[0].cells.len() > *WIDTHS.end();
    let each = || rows.iter().map(|row| run(&row.cells)).collect::<Option<Vec<_>>>();
    whole.then(|| wrapped().map(|grid| vec![grid]).or_else(each)).flatten().unwrap_or_default()
}

fn is_grid_of(rows: &[Row], size: Size) -> bool {
    let side = size.side();
    let has_high = |columns: std::ops::Range<usize>| {
        let is_high =
            |row: &&Row| row.cells.iter().take(columns.end).skip(columns.start).any(|cell| cell.sign.is_high());
        rows.iter().filter(is_high).count() >= FEWEST_HIGH_ROWS
    };
    let fitting = rows.iter().filter(|row| row.fits(size) || row.is_tabular).count();
    let all_strays: usize = rows.iter().map(|row| strays(&row.cells)).sum();
    fitting > side / 2 && has_high(1..side / 2) && has_high(side / 2..side - 1) && all_strays <= rows.len() / 4
}

fn from_rows(mut rows: Vec<Row>, size: Size) -> Vec<Result<Plain, ReadError>> {
    let (side, line) = (size.side(), rows[0].line());
    drop_rules(&mut rows);
    drop_labels(&mut rows, side);
    // A spreadsheet may have empty rows around a grid, or between its bands.
    if !rows.len().is_multiple_of(side) && rows.iter().filter(|row| !row.is_bare()).count().is_multiple_of(side) {
        rows.retain(|row| !row.is_bare());
    }
    for row in rows.iter_mut().filter(|row| row.is_tabular) {
        let blank = row.cells[0].as_blank();
        let is_spare = |cell: &Numeral| cell.sign == blank.sign;
        if row.cells.iter().skip(side).all(is_spare) {
            row.cells.resize(side, blank);
        }
    }
    if !rows.len().is_multiple_of(side) {
        return vec![Err(ReadError::on_line(line, Problem::RowCount(rows.len(), size)))];
    }
    let read = |rows: &[Row]| {
        let widths = (1..).zip(rows.iter().map(|row| row.cells.len()));
        let uneven: Vec<_> = widths.filter(|&(_, width)| width != side).collect();
        match uneven.first() {
            Some(&(row, _)) => Err(ReadError::on_line(rows[row - 1].line(), Problem::RowLengths(uneven, size))),
            None => grid(&rows.iter().flat_map(|row| row.cells.clone()).collect::<Vec<_>>(), size),
        }
    };
    rows.chunks(side).map(read).collect()
}

/// A line of marks is an empty row only if they are the other rows' blank.
fn drop_rules(rows: &mut Vec<Row>) {
    let marks = rows.iter().filter(|row| !row.is_bare()).flat_map(|row| &row.cells);
    let blank = commonest(marks, |cell| if let Sign::Blank(mark) = cell.sign { Some(mark) } else { None });
    rows.retain(|row| !row.is_bare() || Some(row.cells[0].sign) == blank.map(Sign::Blank));
}

/// Drops a header that counts the columns, and a first column that counts the rows.
fn drop_labels(rows: &mut Vec<Row>, side: usize) {
    let counts = |signs: Vec<Sign>| {
        let follows = |pair: &[Sign]| pair[0].value().map(|value| value + 1) == pair[1].value();
        signs.len() == side && signs[0].value().is_some() && signs.windows(2).all(follows)
    };
    let header = rows[0].cells.iter().map(|cell| cell.sign).filter(|sign| !sign.is_blank()).collect();
    if rows.len() % side == 1 && counts(header) {
        rows.remove(0);
    }
    for grid in rows.chunks_mut(side) {
        if grid.iter().any(|row| row.cells.len() > side) && counts(grid.iter().map(|row| row.cells[0].sign).collect()) {
            grid.iter_mut().filter(|row| row.cells.len() > 1).for_each(|row| _ = row.cells.remove(0));
        }
    }
}
