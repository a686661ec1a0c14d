//! Reading for programs that know classic 9×9 grids alone. Any other puzzle is an error to them.

use super::{Problem, ReadError, Scanned};
use crate::{Grid, Size};

/// A classic grid found in text. It may break the rules of Sudoku: see [`crate::Setup::diagnose`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    /// The givens.
    pub grid: Grid,
    /// The line on which it starts, counting from 1.
    pub line: usize,
}

/// Finds every classic puzzle in a text, and every thing that should be one and is not.
/// The result is never empty. [`super::scan`] finds the other kinds too.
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
    super::scan(text).into_iter().map(only_classic).collect()
}

fn only_classic(result: Result<Scanned, ReadError>) -> Result<Found, ReadError> {
    let scanned = result?;
    let problem = match scanned.layout() {
        layout if layout.is_classic() => return Ok(Found { grid: scanned.grid, line: scanned.line }),
        layout if layout.size() == Size::Nine => Problem::OtherKind(layout.variant()),
        layout => Problem::Size(layout.size().side()),
    };
    Err(ReadError::on_line(scanned.line, problem))
}
