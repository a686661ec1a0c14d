//! Takes a block of rows down to the grid's own: no rules, labels or spreadsheet padding.

use super::limits::{HALF_PUZZLE, LABELLED_WIDTH};
use super::maps::Map;
use super::row::{Row, joined};
use super::symbol::{EMPTY_FIELD, Symbol, commonest, text_of, to_grid};
use super::{Problem, ReadError};
use crate::Size;

pub(super) fn tidy(rows: &mut Vec<Row>) -> Result<(), ReadError> {
    join_lists(rows);
    drop_rules(rows);
    drop_markdown_headers(rows);
    part_side_by_side(rows);
    drop_row_labels(rows);
    fit_columns(rows)?;
    drop_column_labels(rows);
    drop_empty_rows(rows)
}

fn is_empty_field(cell: &Symbol) -> bool {
    cell.character == EMPTY_FIELD
}

fn is_empty(row: &Row) -> bool {
    row.cells.iter().all(is_empty_field)
}

/// A line with no digit is an empty row only if it is made of the other rows' blank.
fn drop_rules(rows: &mut Vec<Row>) {
    let filled = rows.iter().filter(|row| row.has_digit());
    let widest = filled.clone().map(Row::width).max();
    let blank = commonest(filled.flat_map(|row| &row.cells), Symbol::blank).unwrap_or('.');
    let is_rule = |row: &Row| {
        let is_drawn =
            row.cells.iter().all(|cell| cell.digit().is_none() && cell.blank().is_some_and(|mark| mark != blank));
        let is_too_long = !row.has_digit() && !row.tabular && row.width() > widest.unwrap_or(9).max(LABELLED_WIDTH);
        is_drawn || is_too_long
    };
    let mut gap = false;
    rows.retain_mut(|row| {
        row.after_gap |= gap;
        gap = is_rule(row) && row.after_gap;
        !is_rule(row)
    });
}

/// A Markdown table must have a header, which is the grid's first row only if nine would not follow.
fn drop_markdown_headers(rows: &mut Vec<Row>) {
    let tables = rows.chunk_by(|_, next| !next.after_gap);
    let is_header =
        tables.flat_map(|table| (0..table.len()).map(|index| index == 0 && table.len() == 10 && table[0].underlined));
    let mut is_header = is_header.collect::<Vec<_>>().into_iter();
    rows.retain(|_| is_header.next() == Some(false));
}

/// Nine rows of 18 whose right half has no blank are a puzzle beside its solution, which is dropped, or beside a map
/// of its regions, which is put under it.
fn part_side_by_side(rows: &mut Vec<Row>) {
    if !rows.len().is_multiple_of(9) || rows.iter().any(|row| row.width() != 18) {
        return;
    }
    let half = |row: &Row, start: usize| Row { cells: row.cells[start..start + 9].to_vec(), ..*row };
    let mut parted = Vec::new();
    for grid in rows.chunks(9) {
        let right = || grid.iter().flat_map(|row| &row.cells[9..]);
        parted.extend(grid.iter().map(|row| half(row, 0)));
        if Map::of_regions(right().map(|cell| cell.character), 0).is_some() {
            parted.extend(grid.iter().map(|row| half(row, 9)));
        } else if right().any(|cell| cell.digit().is_none()) {
            return;
        }
    }
    *rows = parted;
}

/// A list printed with one cell a line is one row.
fn join_lists(rows: &mut Vec<Row>) {
    // Indentation and a final comma look like blanks until the lines are seen together.
    let item = |row: &Row| match row.cells[..] {
        [item] => Some(item),
        [item, comma] if is_empty_field(&comma) => Some(item),
        [ref indent @ .., item] => indent.iter().all(|cell| cell.character == ' ').then_some(item),
        [] => None,
    };
    if rows.len() >= 81 && rows.iter().all(|row| item(row).is_some()) {
        let lists = rows.chunk_by(|_, next| !next.after_gap);
        *rows = lists.map(|list| Row::new(list.iter().filter_map(item).collect())).collect();
    }
}

fn is_numbering(labels: &str) -> bool {
    ["123456789", "012345678", "abcdefghi", "abcdefghj", "rrrrrrrrr"].contains(&labels.to_ascii_lowercase().as_str())
}

/// Nine rows that are too long, and start with 1 to 9 or A to I, are labelled.
fn drop_row_labels(rows: &mut [Row]) {
    for start in 0..rows.len().saturating_sub(8) {
        let grid = &mut rows[start..start + 9];
        for from_end in [false, true] {
            let place = |row: &Row| if from_end { row.width() - 1 } else { 0 };
            let labels: String = grid.iter().map(|row| row.cells[place(row)].character).collect();
            if grid.iter().all(|row| row.width() > 9) && is_numbering(&labels) {
                grid.iter_mut().for_each(|row| _ = row.cells.remove(place(row)));
            }
        }
    }
}

/// A first row that counts the columns is a header if the rows are too many with it, or if every tenth row does so.
fn drop_column_labels(rows: &mut Vec<Row>) {
    let is_header = |row: &Row| is_numbering(text_of(&row.cells).trim_matches(EMPTY_FIELD));
    let heads_each_grid = rows.chunks(10).all(|grid| grid.len() == 10 && is_header(&grid[0]));
    if (heads_each_grid || !rows.len().is_multiple_of(9)) && rows.len() > 9 && is_header(&rows[0]) {
        let headers = rows.iter().filter(|row| is_header(row)).count();
        if (rows.len() - headers).is_multiple_of(9) {
            rows.retain(|row| !is_header(row));
        } else {
            rows.remove(0);
        }
    }
}

/// Cuts empty columns from a table that is too wide, and gives back the empty fields that were
/// trimmed from the ends of its lines.
fn fit_columns(rows: &mut [Row]) -> Result<(), ReadError> {
    let is_grid_row = |row: &Row| {
        row.tabular && row.width() < HALF_PUZZLE && !is_numbering(text_of(&row.cells).trim_matches(EMPTY_FIELD))
    };
    let table = || rows.iter().filter(|row| is_grid_row(row));
    let filled = || table().filter(|row| !is_empty(row));
    let first = filled().filter_map(|row| row.cells.iter().position(|cell| !is_empty_field(cell))).min();
    let last = filled().filter_map(|row| row.cells.iter().rposition(|cell| !is_empty_field(cell))).max();
    let (Some(first), Some(last), Some(widest)) = (first, last, filled().map(Row::width).max()) else {
        return Ok(());
    };
    let is_even = filled().all(|row| row.width() == widest);
    let has_gaps = filled().any(|row| row.cells[first..row.width().min(last + 1)].iter().any(is_empty_field));
    let was_trimmed = has_gaps && filled().all(|row| !is_empty_field(&row.cells[row.width() - 1]));
    // Where blanks are written out, an empty field at the end is only a trailing delimiter.
    let (start, is_padded) = match (widest.checked_sub(9), last - first < 9) {
        (Some(spare), true) if is_even || was_trimmed || !has_gaps => {
            let (earliest, latest) = (last.saturating_sub(8), first.min(spare));
            if earliest != latest && has_gaps {
                return Err(ReadError::on_line(rows[0].line(), Problem::UnclearEdge));
            }
            (latest, was_trimmed)
        }
        _ => return Ok(()),
    };
    for row in rows.iter_mut().filter(|row| is_grid_row(row) || (is_padded && row.width() == 1)) {
        let empty = row.cells[0].as_character(EMPTY_FIELD);
        if is_padded || is_empty(row) {
            row.cells.resize(start + 9, empty);
        }
        row.cells.truncate(start + 9);
        row.cells.drain(..start.min(row.width() - 1));
        while !has_gaps && !is_empty(row) && row.cells.last().is_some_and(is_empty_field) {
            row.cells.pop();
        }
    }
    Ok(())
}

/// Drops the empty rows around and between grids, if only one choice of them leaves nines.
fn drop_empty_rows(rows: &mut Vec<Row>) -> Result<(), ReadError> {
    let empty: Vec<bool> = rows.iter().map(is_empty).collect();
    if !empty.contains(&true) || rows.len() <= 9 || rows.iter().any(|row| row.width() != 9) {
        return Ok(());
    }
    // In a long list the puzzles' own empty rows add up to a grid's worth, but are fewer than the grids.
    if empty.iter().filter(|&&empty| empty).count() < rows.len() / 9 && rows.chunks(9).all(is_grid) {
        return Ok(());
    }
    let latest = rows_in_grids(empty.iter().copied());
    let earliest = rows_in_grids(empty.iter().rev().copied()).map(|kept| kept.into_iter().rev().collect::<Vec<_>>());
    let Some(kept) = latest.clone().or(earliest.clone()) else { return Ok(()) };
    if latest.is_some_and(|latest| earliest.is_some_and(|earliest| earliest != latest)) {
        return Err(ReadError::on_line(rows[0].line(), Problem::UnclearEdge));
    }
    let mut kept = kept.into_iter();
    rows.retain(|_| kept.next() == Some(true));
    Ok(())
}

/// Nine rows of nine, with some digits and none repeated.
fn is_grid(rows: &[Row]) -> bool {
    rows.len() == 9
        && to_grid(&joined(rows), Size::Nine)
            .is_ok_and(|grid| grid.clue_count() > 0 && crate::Layout::CLASSIC.conflicts(&grid).is_empty())
}

/// Which rows are in a grid when each grid starts as late as it can.
fn rows_in_grids(empty: impl ExactSizeIterator<Item = bool>) -> Option<Vec<bool>> {
    let empty: Vec<bool> = empty.collect();
    let mut starts = Vec::new();
    for index in (0..empty.len()).filter(|&index| !empty[index]) {
        if starts.last().is_none_or(|start| index >= start + 9) {
            starts.push(index);
        }
    }
    // A grid that would run past the end, or into the next one, starts earlier instead.
    let (mut kept, mut limit) = (vec![false; empty.len()], empty.len());
    for start in starts.into_iter().rev() {
        limit = start.min(limit.checked_sub(9)?);
        kept[limit..limit + 9].fill(true);
    }
    empty.iter().zip(&kept).all(|(empty, kept)| *empty || *kept).then_some(kept)
}
