use super::{Form, limits::is_larger_grid, setters::LONGEST_UNPACKED};
use crate::{Cell, Digit, NotAPuzzle, Place, Rule, Size, Variant};
use ninefold_text::{ReadText, Text, all_of, t};
use std::fmt;

const MOST_NAMED: usize = 8;
const MOST_QUOTED: usize = 24;

/// Something in the text that should be a puzzle and is not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line of the fault, counting from 1.
    pub line: usize,
    /// The character in that line, counting from 1, if one is to blame.
    pub column: Option<usize>,
    /// The cause.
    pub problem: Problem,
}

/// Why text could not be read. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// There is no text.
    Empty,
    /// Nothing in the text looks like a grid.
    NoPuzzle,
    /// The number of cells found, which is not 81.
    CellCount(usize),
    /// The number of cells found, in what is meant as a large grid of this size.
    CellCountOfSize(usize, Size),
    /// The number of rows found, in what is meant as a grid of this size.
    RowCount(usize, Size),
    /// The rows, counting from 1, that have too few or too many cells for this size, and how many they have.
    RowLengths(Vec<(usize, usize)>, Size),
    /// A character that is no digit of a grid of this size, nor its mark for a blank, and its cell.
    Stray(char, Cell, Size),
    /// What stands in a cell of a large grid, and is none of its digits.
    Numeral(String, Cell, Size),
    /// It has the shape of a large grid, and hardly any digit above 9.
    NoHighDigit(Size),
    /// In a large grid, 0 could be the lowest digit or a blank.
    UnclearZero(Size),
    /// A cell with more than one digit, in a grid that is not one of pencil marks.
    SeveralDigits(Cell),
    /// The side of a square grid whose size is not supported.
    Size(usize),
    /// Empty rows or columns around a table leave it open where the grid starts.
    UnclearEdge,
    /// The text has the traces of bytes that were not valid in the encoding that they were read in.
    Encoding,
    /// The number of cells in an object's `puzzle`, which is that of no size.
    PuzzleLength(usize),
    /// An object with a puzzle's rules stops being JSON after these characters.
    JsonSyntax(String),
    /// A field of such an object has a value of the wrong shape.
    JsonField {
        /// The field's name.
        key: &'static str,
        /// The value, or the part of it that is wrong.
        found: String,
        /// A value that would be right.
        example: String,
    },
    /// The clues cannot be.
    Layout(NotAPuzzle),
    /// It starts as this form does, and is cut short or changed.
    Damaged(Form),
    /// [`super::read`] met a puzzle that is not classic.
    OtherKind(Variant),
    /// The words or keys that name rules which Ninefold does not have.
    OtherRules(Vec<String>),
    /// These words name this rule, and the text has no clues of it that can be read.
    CluesMissing(String, Rule),
    /// These words name a rule after the last puzzle.
    LateRule(String),
    /// A map of regions or cages has no grid to go with.
    LoneMap,
    /// The cage with this letter has no sum.
    SumMissing(char),
    /// It is a link to this site, whose puzzles are packed in a way of their own.
    UnreadLink(&'static str),
    /// It is a short link to this site, which keeps the puzzle on its server.
    ShortLink(&'static str),
    /// A link unpacks to more than any puzzle takes.
    TooLarge,
    /// A setter's grid has more rows than columns, or fewer.
    NotSquare,
    /// Its candidates make the puzzle, and not its givens.
    OnlyCandidates,
    /// The cells are listed one by one, each with its row and column.
    CellList,
    /// A spreadsheet has rounded the puzzle's digits to this number.
    Rounded(String),
    /// A spreadsheet's error, or nothing, stands where a list has its puzzles.
    LostField(String),
}

impl Problem {
    /// A square with this side, which was not read as a grid.
    pub(super) fn of_square(side: usize) -> Self {
        Size::with_cell_count(side * side).filter(|size| size.is_large()).map_or(Self::Size(side), Self::NoHighDigit)
    }

    pub(super) fn of_cell_count(count: usize) -> Self {
        if is_larger_grid(count) { Self::Size(count.isqrt()) } else { Self::PuzzleLength(count) }
    }

    /// Why a text is not the one line of a classic grid.
    pub(crate) fn of_line(text: &str) -> Self {
        let (size, count) = (Size::Nine, text.chars().count());
        let is_cell = |character| "0.".contains(character) || Digit::from_char(character).is_some();
        match text.chars().zip(size.cells()).find(|&(character, _)| !is_cell(character)) {
            Some((character, cell)) if count == size.cell_count() => Self::Stray(character, cell, size),
            _ => Self::CellCount(count),
        }
    }

    pub(crate) fn off_grid(place: Place) -> Self {
        Self::Layout(NotAPuzzle::Layout(place.off_grid()))
    }

    /// The error's line and column count from the brace, and would mislead, so the text there is quoted instead.
    pub(super) fn of_json(text: &str, error: &serde_json::Error) -> Self {
        if error.is_eof() {
            return Self::Damaged(Form::Json);
        }
        let lines_before: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
        let read = text.char_indices().take_while(|(place, _)| *place < lines_before + error.column());
        let read: String = read.map(|(_, character)| character).collect();
        let characters: Vec<_> = read.split_whitespace().collect::<Vec<_>>().join(" ").chars().collect();
        Self::JsonSyntax(characters[characters.len().saturating_sub(MOST_QUOTED)..].iter().collect())
    }

    pub(super) fn of_field(key: &'static str, found: &serde_json::Value, example: String) -> Self {
        let mut found = found.to_string();
        if let Some((end, _)) = found.char_indices().nth(2 * MOST_QUOTED) {
            found.replace_range(end.., "…");
        }
        Self::JsonField { key, found, example }
    }
}

impl From<NotAPuzzle> for Problem {
    fn from(error: NotAPuzzle) -> Self {
        Self::Layout(error)
    }
}

impl ReadError {
    pub(super) fn on_line(line: usize, problem: Problem) -> Self {
        Self { line, column: None, problem }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => ReadText::Empty.fmt(f),
            Self::NoPuzzle => ReadText::NoPuzzle.fmt(f),
            Self::CellCount(count @ ..81) => ReadText::TooFewCells { count, missing: &(81 - count) }.fmt(f),
            Self::CellCount(count) => ReadText::TooManyCells { count: &count, extra: &(count - 81) }.fmt(f),
            Self::CellCountOfSize(count, size) => {
                ReadText::CellCountOfSize { count: &count, size: &size, cells: &size.cell_count() }.fmt(f)
            }
            Self::RowCount(count, Size::Nine) => ReadText::RowCount { count }.fmt(f),
            Self::RowCount(count, size) => {
                ReadText::RowCountOfSize { count: &count, size: &size, side: &size.side() }.fmt(f)
            }
            Self::RowLengths(ref rows, size) => {
                let rows = &all_of(rows.iter().map(|(row, count)| t(ReadText::RowLength { row, count: *count })));
                match size {
                    Size::Nine => ReadText::RowLengths { rows }.fmt(f),
                    _ => ReadText::RowLengthsOfSize { size: &size, side: &size.side(), rows }.fmt(f),
                }
            }
            Self::Stray(character, cell, size) => {
                let (character, cell) = (&format!("{character:?}"), &cell.spelled_out());
                match size {
                    Size::Nine => ReadText::Stray { character, cell }.fmt(f),
                    _ => ReadText::NotOfSize { character, cell, size: &size, side: &size.side() }.fmt(f),
                }
            }
            Self::Numeral(ref text, cell, size) => {
                let (text, last) = (&format!("'{text}'"), &size.highest_digit().character());
                ReadText::Numeral { text, cell: &cell.spelled_out(), size: &size, side: &size.side(), last }.fmt(f)
            }
            Self::UnclearZero(size) => {
                ReadText::UnclearZero { size: &size, last: &size.highest_digit().character() }.fmt(f)
            }
            Self::SeveralDigits(cell) => ReadText::SeveralDigits { cell: &cell.spelled_out() }.fmt(f),
            Self::NoHighDigit(size) => ReadText::NoHighDigit { size: &size }.fmt(f),
            Self::Size(side @ (4 | 6 | 8 | 12 | 16)) => {
                ReadText::SmallSize { side: &side, cells: &(side * side) }.fmt(f)
            }
            Self::Size(side) => ReadText::Size { side: &side, cells: &side.saturating_pow(2) }.fmt(f),
            Self::UnclearEdge => ReadText::UnclearEdge.fmt(f),
            Self::Encoding => ReadText::Encoding.fmt(f),
            Self::PuzzleLength(count) => ReadText::PuzzleLength { count: &count }.fmt(f),
            Self::JsonSyntax(ref text) => ReadText::JsonSyntax { text }.fmt(f),
            Self::JsonField { ref key, ref found, ref example } => ReadText::JsonField { key, found, example }.fmt(f),
            Self::Layout(ref error) => error.fmt(f),
            Self::Damaged(form) => ReadText::Damaged { form: &form.keyword() }.fmt(f),
            Self::OtherKind(variant) => ReadText::OtherKind { variant: &variant }.fmt(f),
            Self::OtherRules(ref names) => {
                let quoted = names.iter().take(MOST_NAMED).map(|words| t(ReadText::Quoted { words }));
                ReadText::OtherRules { names: &all_of(quoted) }.fmt(f)
            }
            Self::CluesMissing(ref words, rule) => {
                let (rule, key) = (&rule.definition().word, &rule.definition().key);
                write!(f, "{} {}", ReadText::CluesMissing { rule, words }, ReadText::JsonKey { key })
            }
            Self::LateRule(ref words) => ReadText::LateRule { words }.fmt(f),
            Self::LoneMap => ReadText::LoneMap.fmt(f),
            Self::SumMissing(letter) => ReadText::SumMissing { letter: &letter }.fmt(f),
            Self::UnreadLink(site) => ReadText::UnreadLink { site: &site }.fmt(f),
            Self::ShortLink(site) => ReadText::ShortLink { site: &site }.fmt(f),
            Self::TooLarge => ReadText::TooLarge { most: &LONGEST_UNPACKED }.fmt(f),
            Self::NotSquare => ReadText::NotSquare.fmt(f),
            Self::OnlyCandidates => ReadText::OnlyCandidates.fmt(f),
            Self::CellList => ReadText::CellList.fmt(f),
            Self::Rounded(ref number) => ReadText::Rounded { number }.fmt(f),
            Self::LostField(ref field) if field.is_empty() => ReadText::EmptyField.fmt(f),
            Self::LostField(ref field) => ReadText::FieldError { field }.fmt(f),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem {
            Problem::Empty | Problem::NoPuzzle => self.problem.fmt(f),
            _ => Text::AtLine { line: &self.line, problem: &self.problem }.fmt(f),
        }
    }
}

impl std::error::Error for Problem {}

impl std::error::Error for ReadError {}
