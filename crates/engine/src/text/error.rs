use crate::{Cell, logic::list};
use std::fmt;

/// Something in the text that should be a puzzle and is not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Problem {
    /// There is no text.
    Empty,
    /// Nothing in the text looks like a grid.
    NoPuzzle,
    /// The number of cells found, which is not 81.
    CellCount(usize),
    /// The number of rows found, which is not 9.
    RowCount(usize),
    /// The rows, counting from 1, that do not have nine cells, and how many they have.
    RowLengths(Vec<(usize, usize)>),
    /// A character that is no digit, nor this grid's mark for a blank, and its cell.
    Stray(char, Cell),
    /// A cell with more than one digit, in a grid that is not one of pencil marks.
    SeveralDigits(Cell),
    /// The side of a square grid that is not 9×9.
    Size(usize),
    /// Empty rows or columns around a table leave it open where the grid starts.
    UnclearEdge,
}

impl ReadError {
    pub(super) fn on_line(line: usize, problem: Problem) -> Self {
        Self { line, column: None, problem }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXPECTED: &str = "Paste 81 cells, or 9 rows of 9, with 0 or . for a blank.";
        let plural = |count: usize| if count == 1 { "" } else { "s" };
        match *self {
            Self::Empty => write!(f, "Nothing was entered. {EXPECTED}"),
            Self::NoPuzzle => write!(f, "No puzzle found. {EXPECTED} Other apps' packed links and saves cannot be read."),
            Self::CellCount(count) => {
                let side = if count < 81 { "short" } else { "too many" };
                write!(f, "Found {count} cell{}, but a puzzle needs 81 ({} {side}).", plural(count), count.abs_diff(81))
            }
            Self::RowCount(count) => write!(f, "Found {count} row{}, but a puzzle needs 9.", plural(count)),
            Self::RowLengths(ref rows) => {
                let rows = rows.iter().map(|&(row, cells)| format!("row {row} has {cells} cell{}", plural(cells)));
                write!(f, "Each row needs 9 cells, but {}.", list(rows, "and"))
            }
            Self::Stray(character, cell) => write!(
                f,
                "Unexpected character {character:?} at {}. Use 1 to 9, and one mark, such as 0 or a dot, for every blank.",
                cell.spelled_out()
            ),
            Self::SeveralDigits(cell) => write!(f, "There is more than one digit at {}.", cell.spelled_out()),
            Self::Size(side) => write!(f, "This is a {side}x{side} grid ({} cells); only 9x9 is supported.", side * side),
            Self::UnclearEdge => f.write_str(
                "Empty rows or columns around this table hide where the grid starts. Copy just its 9 by 9 cells, or write 0 in its blanks.",
            ),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem {
            Problem::Empty | Problem::NoPuzzle => self.problem.fmt(f),
            _ => write!(f, "Line {}: {}", self.line, self.problem),
        }
    }
}

impl std::error::Error for ReadError {}
