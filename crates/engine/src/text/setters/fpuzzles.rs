//! The JSON of f-puzzles, which SudokuPad reads too. A rule's place says how its clues are written there.

use super::values::{decimal, is_set, items, number, numbers, set_given, size_of, text};
use super::{colours::Colour, import::Import, sketch::Patch};
use crate::text::{Problem, fields};
use crate::{Cell, Numbers, Place, Rule, Setup, Size};
use serde_json::{Map, Value};

/// A drawing with one of these only repeats a clue.
const MARKS_OF_REPEATS: [&str; 3] = ["isnewconstraint", "fromconstraint", "isllconstraint"];
const HARMLESS: [&str; 5] = ["size", "grid", "disabledlogic", "truecandidatesoptions", "highlightconflicts"];
const KEYS_OF_CELLS: [&str; 9] = [
    "value",
    "given",
    "region",
    "givenpencilmarks",
    "centerpencilmarks",
    "cornerpencilmarks",
    "c",
    "carray",
    "highlight",
];

pub fn is_one(object: &Map<String, Value>) -> bool {
    let field = |name: &str| object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value);
    field("grid").is_some_and(|grid| grid[0][0].is_object()) && field("size").is_some()
}

pub fn read(object: Map<String, Value>) -> Result<Setup, Problem> {
    let spellings: Vec<_> = object.keys().cloned().collect();
    let json = Value::from(fields::tidied(object));
    let mut import = of_grid(items(&json["grid"]))?;
    for spelling in &spellings {
        let key = spelling.to_lowercase();
        let value = &json[&key];
        if !is_set(value) || HARMLESS.contains(&&*key) || import.take_fact(&key, value) {
            continue;
        }
        match (rule_of(&key), &*key) {
            (Some(rule), _) if rule.place() == Place::Grid => import.turn_on(rule),
            (Some(rule), _) if value.is_array() => {
                items(value).iter().try_for_each(|clue| take_clue(&mut import, rule, clue))?
            }
            (_, "negative") if value.is_array() => {
                for name in items(value).iter().map(|kind| format!("negative {}", text(kind))) {
                    match rule_of(&name) {
                        Some(rule) => import.turn_on(rule),
                        None => import.name_unknown(&name),
                    }
                }
            }
            (_, "line" | "circle" | "rectangle" | "text" | "cage") => {
                let own = items(value).iter().filter(|item| !MARKS_OF_REPEATS.iter().any(|&mark| is_set(&item[mark])));
                own.for_each(|item| take_drawing(&mut import, &key, item));
            }
            _ if (value.is_string() || value.is_number()) && fields::is_harmless(&key) => {}
            _ => import.name_unknown(spelling),
        }
    }
    import.finish()
}

fn rule_of(key: &str) -> Option<Rule> {
    let is_of_cells = |rule| [Rule::REGIONS, Rule::CANDIDATES].contains(&rule);
    Rule::ALL.iter().copied().find(|&rule| rule.definition().fpuzzles == key && !is_of_cells(rule))
}

fn of_grid(rows: &[Value]) -> Result<Import, Problem> {
    let cells: Vec<_> = rows.iter().flat_map(items).collect();
    let size = size_of(rows.len(), cells.len())?;
    let (mut import, mut regions) = (Import::new(size), Vec::new());
    for (cell, fields) in size.cells().iter().zip(cells) {
        if is_set(&fields["given"]) && !fields["value"].is_null() {
            set_given(&mut import.givens, cell, &fields["value"], size)?;
        } else if is_set(&fields["givenpencilmarks"]) {
            import.add(Rule::CANDIDATES, vec![cell], numbers(&fields["givenpencilmarks"]));
        }
        import.draw_shade(cell, Colour::of(&fields["c"]).or(Colour::of(&fields["carray"][0])));
        regions.push(fields.get("region").map_or(Some(size.box_of(cell)), number));
        let others = fields
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| !KEYS_OF_CELLS.contains(&key.as_str()) && is_set(value));
        others.for_each(|(key, _)| import.name_unknown(key));
    }
    import.regions = Some(regions);
    Ok(import)
}

/// The row and the column of `R1C3`, from 0. A drawing's may have fractions.
fn place_of(name: &Value) -> Option<[f64; 2]> {
    let (row, column) = name.as_str()?.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([decimal(&row.into())? - 1.0, decimal(&column.into())? - 1.0].map(|line| line.clamp(-9.0, 99.0)))
}

fn cell_of(name: &Value, size: Size) -> Option<Cell> {
    size.step(
        Cell::FIRST,
        place_of(name).filter(|place| place.iter().all(|line| line.fract() == 0.0))?.map(|line| line as i32),
    )
}

fn take_clue(import: &mut Import, rule: Rule, clue: &Value) -> Result<(), Problem> {
    let (size, off_grid) = (import.size, || Problem::off_grid(rule.place()));
    let cells = |names: &Value| {
        items(names).iter().map(|name| cell_of(name, size)).collect::<Option<Vec<_>>>().ok_or_else(off_grid)
    };
    let shown = text(&clue["value"]);
    let own_numbers = match rule.numbers() {
        Numbers::Digits => numbers(&clue["values"]),
        Numbers::Letters(letters) => {
            letters.iter().filter(|own| shown.eq_ignore_ascii_case(own.1)).map(|own| own.0).collect()
        }
        Numbers::Optional => number(&clue["value"]).into_iter().filter(|&sum| sum > 0).collect(),
        _ => number(&clue["value"]).into_iter().collect(),
    };
    let is_riddle = own_numbers.is_empty() && !["", "0"].contains(&&*shown);
    if is_riddle
        || (own_numbers.is_empty() && matches!(rule.numbers(), Numbers::Needed | Numbers::Letters(_) | Numbers::Digits))
    {
        // Such as a cage of `?`, or of `>20`.
        take_drawing(import, if rule.place() == Place::Groups { "cage" } else { "text" }, clue);
        return Ok(());
    }
    match rule.place() {
        Place::Lines if rule == Rule::ARROW => {
            let bulb = cells(&clue["cells"])?;
            return items(&clue["lines"])
                .iter()
                .try_for_each(|path| cells(path).map(|path| import.add_arrow(&bulb, &path)));
        }
        Place::Lines => {
            return items(&clue["lines"])
                .iter()
                .try_for_each(|line| cells(line).map(|line| import.add(rule, line, own_numbers.clone())));
        }
        Place::Cells => {
            let own = [cells(&clue["cells"])?, cells(&clue.get("cell").into_iter().cloned().collect())?].concat();
            own.into_iter().for_each(|cell| import.add(rule, vec![cell], None));
        }
        Place::Copies => import.add(rule, [cells(&clue["cells"])?, cells(&clue["clonecells"])?].concat(), None),
        place if place.is_outside() && (place == Place::Sides || !is_set(&clue["cells"])) => {
            let slope = (place == Place::Slants)
                .then(|| if matches!(&*text(&clue["direction"]), "DR" | "UL") { 1 } else { -1 });
            let line =
                place_of(&clue["cell"]).and_then(|place| import.line_of_sight(place.map(|line| line as i32), slope));
            import.add(rule, line.ok_or_else(off_grid)?, own_numbers);
        }
        _ => import.add(rule, cells(&clue["cells"])?, own_numbers),
    }
    Ok(())
}

fn take_drawing(import: &mut Import, key: &str, item: &Value) {
    let centres = |names: &[Value]| {
        names.iter().filter_map(place_of).map(|[row, column]| [column + 0.5, row + 0.5]).collect::<Vec<_>>()
    };
    let length = |name: &str, usual| decimal(&item[name]).unwrap_or(usual);
    let (shown, size) = (text(&item["value"]), import.size);
    let own = centres(item.get("cell").map_or(items(&item["cells"]), std::slice::from_ref));
    match key {
        "line" => {
            for line in items(&item["lines"]) {
                import.draw_line(&centres(items(line)), Colour::of(&item["outlinec"]), length("width", 0.5) / 2.0);
            }
        }
        "cage" if import.take_note(&shown) => {}
        "cage" if ["fow", "foglight"].contains(&&*shown.to_lowercase()) => import.name_unknown(&shown),
        "cage" => {
            import.draw_cage(items(&item["cells"]).iter().filter_map(|name| cell_of(name, size)).collect(), &shown)
        }
        _ if own.is_empty() => {}
        _ => import.draw_patch(&Patch {
            centre: [0, 1].map(|axis| own.iter().map(|place| place[axis]).sum::<f64>() / own.len() as f64),
            extent: [length("width", 0.5), length("height", 0.5)],
            angle: length("angle", 0.0),
            is_round: key == "circle",
            fill: Colour::of(&item["basec"]),
            edge: Colour::of(&item["outlinec"]),
            text: shown,
            text_size: if key == "text" { length("size", 0.6) * 0.7 } else { length("height", 0.5).min(0.6) * 0.7 },
            text_colour: item.get("fontc").map_or(Some(Colour::BLACK), Colour::of),
        }),
    }
}
