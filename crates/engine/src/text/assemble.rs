//! Makes grids out of a block of rows, or says why they make none.

use super::limits::{LABELLED_WIDTH, LONG_SCRAP, LOOKAHEAD_ROWS, OTHER_SIDES, SUSPICIOUS_WIDTH, is_larger_grid};
use super::progress::worksheet;
use super::row::{Row, joined};
use super::scanned::Plain;
use super::symbol::{LineAndColumn, PENCILLED, Symbol, keeps_rules, small_size, to_grid};
use super::{Problem, ReadError, table};
use crate::{Size, Worksheet};

#[allow(clippy::large_enum_variant, reason = "a box would cost an allocation for every puzzle")]
pub(super) enum Outcome {
    Grid {
        plain: Plain,
        has_pencil_marks: bool,
        /// The grid with its entries and notes, if it has any.
        sheet: Option<Box<Worksheet>>,
    },
    Error(ReadError),
    /// Too little to call a puzzle, unless the text has nothing better.
    Scrap(ReadError),
}

/// Each outcome comes with the place of its last cell.
pub(super) fn assemble(mut rows: Vec<Row>) -> Vec<(Outcome, LineAndColumn)> {
    let end_of = |row: &Row| row.cells.iter().map(Symbol::place).max().unwrap_or_default();
    let end = rows.last().map(end_of).unwrap_or_default();
    if let Err(error) = table::tidy(&mut rows) {
        return vec![(Outcome::Error(error), end)];
    }
    let mut outcomes = Vec::new();
    let mut rest = &rows[..];
    while !rest.is_empty() {
        let (taken, outcome) = next_outcome(rest);
        outcomes.extend(outcome.map(|outcome| (outcome, end_of(&rest[taken - 1]))));
        rest = &rest[taken..];
    }
    outcomes
}

/// A 9×9 grid, or a smaller one if the cells fit that.
pub(super) fn from_cells(cells: &[Symbol]) -> Outcome {
    let problem = match (cells.len(), small_size(cells)) {
        (81, _) => return of_size(cells, Size::Nine),
        (_, Some(size)) => return of_size(cells, size),
        (count, _) if is_larger_grid(count) => Problem::of_square(count.isqrt()),
        (count, _) => Problem::CellCount(count),
    };
    Outcome::Error(ReadError::on_line(cells[0].line, problem))
}

fn of_size(cells: &[Symbol], size: Size) -> Outcome {
    let has_pencil_marks = cells.iter().any(|cell| cell.character == PENCILLED);
    to_grid(cells, size).map_or_else(Outcome::Error, |grid| Outcome::Grid {
        plain: Plain { grid, size, line: cells[0].line },
        has_pencil_marks,
        sheet: worksheet(&grid, cells),
    })
}

/// What the first rows amount to, and how many of them that takes.
fn next_outcome(rows: &[Row]) -> (usize, Option<Outcome>) {
    let first = &rows[0];
    let paragraph = 1 + rows[1..].iter().take(81).take_while(|row| !row.after_gap).count();
    let alike = rows.iter().take(81).take_while(|row| row.width() == first.width()).count();
    let is_packed =
        first.width() > LABELLED_WIDTH && first.cells.windows(2).all(|pair| pair[1].column <= pair[0].column + 1);
    // One line, perhaps wrapped, or rows of three or of 27.
    let wrapped = (1..=alike.min(paragraph) + 1).filter_map(|count| rows.get(..count)).find(|part| {
        let is_wrapping =
            part[part.len() - 1].width() <= first.width() + 1 && (is_packed || matches!(first.width(), 3 | 27 | 81));
        is_wrapping && part.iter().map(Row::width).sum::<usize>() == 81
    });
    if let Some(part) = wrapped {
        return (part.len(), Some(from_cells(&joined(part))));
    }
    // A puzzle and its solution side by side, a column for each cell.
    if first.width() == 2 * 81 && first.cells[81..].iter().all(|cell| cell.digit().is_some()) {
        return (1, Some(from_cells(&first.cells[..81])));
    }
    let side = first.width();
    if let Some(size) = small_square(rows) {
        return (side, Some(of_size(&joined(&rows[..side]), size)));
    }
    // Sixteen lines that could each be a 4×4 puzzle are no 16×16 grid.
    let is_small_line = small_size(&first.cells).is_some()
        && (alike < side || rows[..side].iter().all(|row| small_size(&row.cells).is_some()));
    if is_small_line && keeps_rules(&first.cells) {
        return (1, Some(from_cells(&first.cells)));
    }
    if !is_small_line && OTHER_SIDES.contains(&side) && alike >= side && alike % side == 0 {
        return (side, Some(Outcome::Error(ReadError::on_line(first.line(), Problem::of_square(side)))));
    }
    if side >= SUSPICIOUS_WIDTH {
        return (1, first.has_digit().then(|| from_cells(&first.cells)));
    }
    let whole_rows_after = rows[1..].iter().take(LOOKAHEAD_ROWS).take_while(|row| row.width() == 9).count();
    if side != 9 && whole_rows_after > 0 && whole_rows_after % 9 == 0 {
        // A title, a date or a number above a grid.
        return (1, None);
    }
    if is_small_line {
        return (1, Some(from_cells(&first.cells)));
    }
    let height = grid_height(rows);
    (height, grid_of(&rows[..height]))
}

/// The size of a 4×4 or 6×6 grid in the first rows.
fn small_square(rows: &[Row]) -> Option<Size> {
    let side = rows[0].width();
    let size = Size::with_cell_count(side.pow(2)).filter(|&size| size < Size::Nine)?;
    // The limit is a multiple of both sides.
    let alike = rows.iter().take(LOOKAHEAD_ROWS).take_while(|row| row.width() == side).count();
    let ends_at_gap = alike > side && rows[side].after_gap && !rows[1..side].iter().any(|row| row.after_gap);
    (alike % side == 0 || ends_at_gap).then_some(size)
}

/// Rows that are too few, too many or uneven for a 4×4 or 6×6 grid, and are clearly meant as one.
fn small_slip(rows: &[Row]) -> Option<Problem> {
    let is_meant = |size: &&Size| {
        let fitting = rows.iter().filter(|row| row.width() == size.side()).count();
        let has_blanks = rows.iter().filter(|row| row.cells.iter().any(|cell| cell.blank().is_some())).count() > 1;
        rows.len().abs_diff(size.side()) <= 1 && fitting + 1 >= size.side() && has_blanks
    };
    let size = *[Size::Four, Size::Six].iter().find(is_meant)?;
    let uneven = rows.iter().position(|row| row.width() != size.side());
    Some(uneven.map_or(Problem::RowCount(rows.len(), size), |row| {
        Problem::RowLengths(vec![(row + 1, rows[row].width())], size)
    }))
}

/// Nine, unless a gap or a stray line shows that the grid has another number of rows.
fn grid_height(rows: &[Row]) -> usize {
    let available = rows.iter().take(LOOKAHEAD_ROWS).take_while(|row| row.width() < SUSPICIOUS_WIDTH).count();
    let mut height = 0;
    for paragraph in rows[..available].chunk_by(|_, next| !next.after_gap) {
        let whole = paragraph.iter().take_while(|row| row.width() == 9).count();
        if height + paragraph.len() <= 9 {
            height += paragraph.len();
        } else if (height + whole) % 9 == 0 && whole > 0 || height == 0 && paragraph.len() >= 2 * 9 {
            return 9;
        } else {
            return if height == 0 { paragraph.len() } else { height };
        }
        if height == 9 {
            break;
        }
    }
    height
}

fn grid_of(rows: &[Row]) -> Option<Outcome> {
    let uneven = rows.iter().enumerate().filter(|(_, row)| row.width() != 9);
    let line = rows[0].line();
    if rows.len() == 9 {
        let Some((_, first_uneven)) = uneven.clone().next() else {
            return Some(from_cells(&joined(rows)));
        };
        let problem = Problem::RowLengths(uneven.map(|(index, row)| (index + 1, row.width())).collect(), Size::Nine);
        return Some(Outcome::Error(ReadError::on_line(first_uneven.line(), problem)));
    }
    if !rows.iter().any(Row::has_digit) {
        return None;
    }
    if let Some(problem) = small_slip(rows) {
        return Some(Outcome::Error(ReadError::on_line(line, problem)));
    }
    let cells = joined(rows);
    Some(if rows.len() - uneven.count() >= 2 {
        Outcome::Error(ReadError::on_line(line, Problem::RowCount(rows.len(), Size::Nine)))
    } else if cells.len() >= LONG_SCRAP {
        Outcome::Error(ReadError::on_line(line, Problem::CellCount(cells.len())))
    } else {
        Outcome::Scrap(ReadError::on_line(line, Problem::CellCount(cells.len())))
    })
}
