//! Setters' programs write a number as a string as often as not, and leave out what is empty.

use crate::{Cell, Grid, Size, text::Problem};
use serde_json::Value;

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A list's strings are its lines.
pub fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.trim().replace("\r\n", "\n"),
        Value::Number(number) => number.to_string(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        _ => String::new(),
    }
}

pub fn decimal(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number: &f64| number.is_finite())
}

pub fn number(value: &Value) -> Option<usize> {
    decimal(value).filter(|number| number.fract() == 0.0 && (0.0..1e6).contains(number)).map(|number| number as usize)
}

pub fn numbers(list: &Value) -> Vec<usize> {
    items(list).iter().filter_map(number).collect()
}

/// Whether it is anything but off, absent or empty.
pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
        Value::Number(_) => true,
    }
}

pub fn set_given(givens: &mut Grid, cell: Cell, value: &Value, size: Size) -> Result<(), Problem> {
    let shown = || text(value).chars().next().unwrap_or('?');
    let digit = number(value).and_then(|value| size.digit(value)).ok_or_else(|| Problem::Stray(shown(), cell, size))?;
    givens.set(cell, Some(digit));
    Ok(())
}

/// The grid of these values in reading order, if they fill it.
pub fn full_grid(values: &[usize], size: Size) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    size.cells().iter().zip(values).for_each(|(cell, &value)| grid.set(cell, size.digit(value)));
    (values.len() == size.cell_count() && grid.filled() == size.cells()).then_some(grid)
}

/// The size of a square of so many rows and cells.
pub fn size_of(rows: usize, cells: usize) -> Result<Size, Problem> {
    match Size::with_cell_count(cells).filter(|size| size.side() == rows) {
        Some(size) => Ok(size),
        None if rows * rows == cells => Err(Problem::Size(rows)),
        None => Err(Problem::NotSquare),
    }
}
