//! The JSON of f-puzzles and SudokuPad, as far as its rules are ours.

use super::{Problem, links::named_cell};
use crate::{Cage, Digit, Grid, Layout, LayoutFault, Setup, Size};
use serde_json::{Map, Value};

pub(super) fn is_one(object: &Map<String, Value>) -> bool {
    object.get("grid").is_some_and(|grid| grid[0][0].is_object()) && object.contains_key("size")
}

/// Takes the keys that it reads out of the object. Any that are left may be further rules.
pub(super) fn take(object: &mut Map<String, Value>) -> Result<Setup, Problem> {
    let grid = object.remove("grid").unwrap_or_default();
    let rows = grid.as_array().map_or(&[][..], Vec::as_slice);
    let cells: Vec<_> = rows.iter().filter_map(Value::as_array).flatten().collect();
    let size = Size::with_cell_count(cells.len()).ok_or(Problem::Size(rows.len()))?;
    let (mut clues, mut regions) = (Grid::EMPTY, Vec::new());
    for (cell, fields) in size.cells().iter().zip(cells) {
        if fields["givenpencilmarks"].as_array().is_some_and(|marks| !marks.is_empty()) {
            return Err(Problem::OtherRules(vec!["givenPencilMarks".to_owned()]));
        }
        if fields["given"] == true {
            let shown = fields["value"].to_string().chars().find(char::is_ascii_alphanumeric).unwrap_or('?');
            let digit = number(&fields["value"]).and_then(|value| Digit::new(value.try_into().ok()?));
            let digit = digit.filter(|&digit| size.digits().contains(digit));
            clues.set(cell, Some(digit.ok_or(Problem::NotOfSize(shown, cell, size))?));
        }
        let own_box = cell.row() / size.box_height() * size.box_height() + cell.column() / size.box_width();
        regions.push(number(&fields["region"]).unwrap_or(own_box));
    }
    let mut layout = Layout::new(size).with_regions(&regions)?;
    match ["diagonal+", "diagonal-"].map(|key| (key, object.remove(key) == Some(Value::Bool(true)))) {
        [(_, rising), (_, falling)] if rising == falling => layout = layout.with_diagonals(rising),
        [(key, true), _] | [_, (key, _)] => return Err(Problem::OtherRules(vec![key.to_owned()])),
    }
    for cage in object.remove("killercage").as_ref().and_then(Value::as_array).into_iter().flatten() {
        let sum = number(&cage["value"]).ok_or_else(|| Problem::OtherRules(vec!["killercage, no value".to_owned()]))?;
        let names = cage["cells"].as_array().into_iter().flatten();
        let cells = names.map(|name| named_cell(name.as_str()?, size)).collect::<Option<_>>();
        layout = layout.with_cage(Cage::new(sum, cells.ok_or(LayoutFault::CageOffGrid)?))?;
    }
    Ok(Setup::new(layout, clues))
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}
