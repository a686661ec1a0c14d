//! What a cell is: a digit or a mark for a blank. The rest is separator, frame or stray.

use super::limits::FEWEST_PLACEHOLDERS;
use super::{Problem, ReadError};
use crate::{Digit, DigitSet, Grid, Layout, Size};

/// A character in its plain form, with its place in the text.
#[derive(Clone, Copy, Debug)]
pub(super) struct Symbol {
    pub character: char,
    pub line: usize,
    pub column: usize,
    /// Whether its line uses it for a blank, though it is none of the usual marks.
    is_placeholder: bool,
    /// What a player has written in a cell that the puzzle leaves blank.
    pub entry: Option<Digit>,
    pub notes: DigitSet,
}

pub(super) type LineAndColumn = (usize, usize);

/// Stands for a table's empty field, or a word such as `None`.
pub(super) const EMPTY_FIELD: char = '\0';
/// Stands for a cell with several pencil marks.
pub(super) const PENCILLED: char = '\u{1}';

/// Undoes what keyboards, chat programs and word processors do to plain text.
pub(super) fn symbols(text: &str, (line, first_column): LineAndColumn) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(text.len());
    for (column, raw) in (first_column..).zip(text.chars()) {
        let shifted = |zero: u32, plain: u8| char::from(plain + (u32::from(raw) - zero) as u8);
        let (character, copies) = match raw {
            '\u{feff}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'
            | '\u{ad}'
            | '\u{fe0f}'
            | '\u{20e3}'
            | '\u{1a}'
            | '\\' => continue,
            '…' => ('.', 3),
            '！'..='～' => (shifted(0xff01, b'!'), 1),
            '٠'..='٩' => (shifted(0x660, b'0'), 1),
            '۰'..='۹' => (shifted(0x6f0, b'0'), 1),
            '०'..='९' => (shifted(0x966, b'0'), 1),
            '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '◻' | '☐' | '⬜' | '○' | '〇' => ('.', 1),
            '‐'..='―' | '−' => ('-', 1),
            '×' | 'X' => ('x', 1),
            'O' => ('o', 1),
            '‘' | '’' | '“' | '”' | '„' | '«' | '»' | '\'' | '`' => ('"', 1),
            '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => ('|', 1),
            '\u{2500}'..='\u{257f}' => ('=', 1),
            '、' => (',', 1),
            '\t' => ('\t', 1),
            _ if raw.is_whitespace() => (' ', 1),
            EMPTY_FIELD | PENCILLED => (char::REPLACEMENT_CHARACTER, 1),
            _ => (raw, 1),
        };
        symbols.extend(std::iter::repeat_n(Symbol::new(character, line, column), copies));
    }
    find_placeholder(&mut symbols);
    symbols
}

fn find_placeholder(symbols: &mut [Symbol]) {
    // `!` draws bars.
    let is_foreign = |symbol: &&Symbol| !symbol.is_cell() && !symbol.is_separator() && symbol.character != '!';
    let is_pictorial = |symbol: &&Symbol| !symbol.character.is_ascii() && !symbol.character.is_alphanumeric();
    let foreign = || symbols.iter().filter(is_foreign);
    let Some(&mark) = foreign().find(is_pictorial).or(foreign().next()) else { return };
    let count = foreign().filter(|symbol| symbol.character == mark.character).count();
    // A letter is one only where the line has no other letter, and no other blank.
    let stands_alone = count == foreign().count() && symbols.iter().all(|symbol| symbol.blank() != Some('.'));
    if count >= FEWEST_PLACEHOLDERS && (is_pictorial(&&mark) || stands_alone) {
        symbols.iter_mut().for_each(|symbol| symbol.is_placeholder = symbol.character == mark.character);
    }
}

/// Characters that are read as nothing, and keep those after them in their columns.
pub(super) fn rubbed_out(text: &str) -> String {
    "\u{200b}".repeat(text.chars().count())
}

pub(super) fn text_of(symbols: &[Symbol]) -> String {
    symbols.iter().map(|symbol| symbol.character).collect()
}

impl Symbol {
    pub fn new(character: char, line: usize, column: usize) -> Self {
        Self { character, line, column, is_placeholder: false, entry: None, notes: DigitSet::EMPTY }
    }

    pub fn place(&self) -> LineAndColumn {
        (self.line, self.column)
    }

    pub fn as_character(self, character: char) -> Self {
        Self::new(character, self.line, self.column)
    }

    /// The cell whose pencil marks are the digits among `marks`. A lone one counts as a given.
    pub fn pencilled(marks: &[Self]) -> Option<Self> {
        let first = *marks.iter().find(|mark| mark.digit().is_some())?;
        let notes: DigitSet = marks.iter().filter_map(Self::digit).collect();
        Some(if notes.len() == 1 { first } else { first.as_character(PENCILLED).holding(None, notes) })
    }

    pub fn holding(self, entry: Option<Digit>, notes: DigitSet) -> Self {
        Self { entry, notes, ..self }
    }

    pub fn digit(&self) -> Option<Digit> {
        Digit::from_char(self.character)
    }

    /// The kind of blank that this is. Zeros, dots and empty fields may be mixed; any other
    /// mark among them is more likely a slip.
    pub fn blank(&self) -> Option<char> {
        match self.character {
            '0' | '.' | EMPTY_FIELD => Some('.'),
            mark @ ('-' | '_' | '*' | 'x' | 'o' | '?' | '#' | ' ' | PENCILLED) => Some(mark),
            mark => self.is_placeholder.then_some(mark),
        }
    }

    pub fn is_cell(&self) -> bool {
        self.digit().is_some() || self.blank().is_some()
    }

    pub fn is_separator(&self) -> bool {
        " \t,;:|/\"+=&<>()[]{}".contains(self.character)
    }
}

/// The most common of the kinds that `kind_of` gives; the first to appear on a tie.
pub(super) fn commonest<'a, Cell: 'a>(
    symbols: impl Iterator<Item = &'a Cell>,
    kind_of: fn(&Cell) -> Option<char>,
) -> Option<char> {
    let mut counts: Vec<(char, usize)> = Vec::new();
    for kind in symbols.filter_map(kind_of) {
        match counts.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, count)) => *count += 1,
            None => counts.push((kind, 1)),
        }
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count).map(|(kind, _)| kind)
}

/// The grid that the cells make, if they keep to one kind of blank.
pub(super) fn to_grid(cells: &[Symbol], size: Size) -> Result<Grid, ReadError> {
    // What a wrong encoding has garbled may have been digits.
    let blank = commonest(cells.iter(), Symbol::blank).filter(|&mark| mark != char::REPLACEMENT_CHARACTER);
    let mut grid = Grid::EMPTY;
    for (cell, symbol) in size.cells().iter().zip(cells) {
        let at_fault = |problem| Err(ReadError { line: symbol.line, column: Some(symbol.column), problem });
        if symbol.digit().is_some_and(|digit| !size.digits().contains(digit)) {
            return at_fault(Problem::Stray(symbol.character, cell, size));
        }
        if symbol.digit().is_none() && symbol.blank().or(Some(symbol.character)) != blank {
            return at_fault(match symbol.character {
                PENCILLED => Problem::SeveralDigits(cell),
                character => Problem::Stray(character, cell, size),
            });
        }
        grid.set(cell, symbol.digit());
    }
    Ok(grid)
}

/// The size of a one-line puzzle that is smaller than 9×9, if these cells can be one.
pub(super) fn small_size(cells: &[Symbol]) -> Option<Size> {
    let size = Size::with_cell_count(cells.len()).filter(|&size| size < Size::Nine)?;
    to_grid(cells, size).is_ok_and(|grid| grid != Grid::EMPTY).then_some(size)
}

/// Whether they are such a puzzle with no repeated digit. A date or a count of that length has some.
pub(super) fn keeps_rules(cells: &[Symbol]) -> bool {
    small_size(cells)
        .is_some_and(|size| to_grid(cells, size).is_ok_and(|grid| Layout::new(size).conflicts(&grid).is_empty()))
}
