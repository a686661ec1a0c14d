//! The JSON of f-puzzles and SudokuPad, as far as its rules are ours.

use super::{Problem, links::named_cell, signs};
use crate::{Cell, Clue, Grid, Layout, Place, Rule, Setup, Size};
use serde_json::{Map, Value};

pub(super) fn is_one(object: &Map<String, Value>) -> bool {
    object.get("grid").is_some_and(|grid| grid[0][0].is_object()) && object.contains_key("size")
}

/// Takes the keys that it reads out of the object. Any that are left may be further rules.
pub(super) fn take(object: &mut Map<String, Value>) -> Result<Setup, Problem> {
    let grid = object.remove("grid").unwrap_or_default();
    let rows = items(&grid);
    let cells: Vec<_> = rows.iter().filter_map(Value::as_array).flatten().collect();
    let size = Size::with_cell_count(cells.len()).ok_or(Problem::Size(rows.len()))?;
    let (mut clues, mut regions) = (Grid::EMPTY, Vec::new());
    for (cell, fields) in size.cells().iter().zip(cells) {
        if fields["givenpencilmarks"].as_array().is_some_and(|marks| !marks.is_empty()) {
            return Err(Problem::OtherRules(vec!["givenPencilMarks".to_owned()]));
        }
        if fields["given"] == true {
            let shown = fields["value"].to_string().chars().find(char::is_ascii_alphanumeric).unwrap_or('?');
            let digit = number(&fields["value"]).and_then(|value| size.digit(value));
            clues.set(cell, Some(digit.ok_or(Problem::Stray(shown, cell, size))?));
        }
        let own_box = cell.row() / size.box_height() * size.box_height() + cell.column() / size.box_width();
        regions.push(number(&fields["region"]).unwrap_or(own_box));
    }
    let mut layout = Layout::new(size).with_map(Rule::REGIONS, &regions)?;
    match ["diagonal+", "diagonal-"].map(|key| (key, object.remove(key) == Some(Value::Bool(true)))) {
        [(_, rising), (_, falling)] if rising == falling => layout = layout.switched(Rule::DIAGONALS, rising),
        [(key, true), _] | [_, (key, _)] => return Err(Problem::OtherRules(vec![key.to_owned()])),
    }
    for cage in items(&object.remove("killercage").unwrap_or_default()) {
        let sum = number(&cage["value"]).ok_or_else(|| Problem::OtherRules(vec!["killercage, no value".to_owned()]))?;
        layout = layout.with(Clue::new(Rule::CAGES, named_cells(&cage["cells"], Place::Groups, size)?, Some(sum)))?;
    }
    let of_lines =
        |key: &String| Some((key.clone(), signs::rule_called(key).filter(|rule| rule.place() == Place::Lines)?));
    for (key, rule) in object.keys().filter_map(of_lines).collect::<Vec<_>>() {
        for line in items(&object.remove(&key).unwrap_or_default()).iter().flat_map(|clue| items(&clue["lines"])) {
            layout = layout.with(Clue::new(rule, named_cells(line, Place::Lines, size)?, None))?;
        }
    }
    Ok(Setup::new(layout, clues))
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn named_cells(names: &Value, place: Place, size: Size) -> Result<Vec<Cell>, Problem> {
    let cells: Option<_> = items(names).iter().map(|name| named_cell(name.as_str()?, size)).collect();
    cells.ok_or_else(|| Problem::off_grid(place))
}

fn number(value: &Value) -> Option<usize> {
    value.as_u64()?.try_into().ok()
}
