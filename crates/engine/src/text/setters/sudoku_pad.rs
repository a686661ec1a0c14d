//! SudokuPad's own form. Apart from givens, regions and cages it has only drawings, whose rules are in the prose.

use super::values::{decimal, is_set, items, number, set_given, size_of, text};
use super::{colours::Colour, import::Import, sketch::Patch};
use crate::text::{Form, Problem};
use crate::{Cell, Rule, Setup};
use serde_json::Value;

/// What its widths and sizes of type are measured against.
const PIXELS_A_CELL: f64 = 64.0;
const HARMLESS: [&str; 9] =
    ["id", "cellSize", "cells", "settings", "metadata", "metaData", "videos", "source", "duration"];
#[rustfmt::skip]
const SHORT_KEYS: [(&str, &str); 24] = [
    ("c", "color"), ("ca", "cages"), ("ct", "center"), ("c1", "borderColor"), ("c2", "backgroundColor"), ("ce", "cells"),
    ("cs", "cellSize"), ("a", "arrows"), ("o", "overlays"), ("u", "underlays"), ("w", "width"), ("h", "height"),
    ("v", "value"), ("vd", "videos"), ("l", "lines"), ("r", "rounded"), ("re", "regions"), ("fs", "fontSize"),
    ("th", "thickness"), ("hl", "headLength"), ("wp", "wayPoints"), ("t", "title"), ("te", "text"), ("d", "duration"),
];

pub fn read(unpacked: &str) -> Result<Setup, Problem> {
    let json: Value = serde_json::from_str(unpacked)
        .or_else(|_| serde_json::from_str(&spelled_out(unpacked)))
        .ok()
        .filter(|json: &Value| is_set(&json["cells"]))
        .ok_or(Problem::Damaged(Form::SudokuPad))?;
    let cells: Vec<_> = items(&json["cells"]).iter().flat_map(items).collect();
    let size = size_of(items(&json["cells"]).len(), cells.len())?;
    let mut import = Import::new(size);
    for (cell, fields) in size.cells().iter().zip(cells).filter(|(_, fields)| is_set(&fields["value"])) {
        set_given(&mut import.givens, cell, &fields["value"], size)?;
    }
    let facts = ["metadata", "metaData"].into_iter().filter_map(|key| json[key].as_object()).flatten();
    for (name, value) in facts.filter(|(_, value)| is_set(value)) {
        match name.as_str() {
            "antiknight" => import.turn_on(Rule::ANTI_KNIGHT),
            "antiking" => import.turn_on(Rule::ANTI_KING),
            "nonconsecutive" => import.turn_on(Rule::NON_CONSECUTIVE),
            "norowcol" => import.name_unknown(name),
            _ => _ = import.take_fact(name, value),
        }
    }
    let regions: Vec<_> = items(&json["regions"]).iter().map(|region| cells_of(region, &import)).collect();
    import.regions = Some(size.cells().iter().map(|cell| regions.iter().position(|own| own.contains(&cell))).collect());
    for (key, value) in json.as_object().into_iter().flatten().filter(|(_, value)| is_set(value)) {
        let is_drawn = ["regions", "cages", "underlays", "lines", "arrows", "overlays"].contains(&key.as_str());
        if !is_drawn && !HARMLESS.contains(&key.as_str()) && !import.take_fact(key, value) {
            import.name_unknown(key);
        }
    }
    items(&json["cages"]).iter().for_each(|cage| take_cage(&mut import, cage));
    take_drawings(&mut import, &json);
    import.finish()
}

fn cells_of(list: &Value, import: &Import) -> Vec<Cell> {
    items(list).iter().filter_map(|place| import.size.cell_at(number(&place[0])?, number(&place[1])?)).collect()
}

fn take_cage(import: &mut Import, cage: &Value) {
    let (cells, shown) = (cells_of(&cage["cells"], import), text(&cage["value"]));
    let is_hidden = is_set(&cage["hidden"]) || is_set(&cage["style"]) && cage["style"] != "killer";
    if ["fow", "foglight"].contains(&&*shown.to_lowercase()) {
        import.name_unknown(&shown);
    } else if import.take_note(&shown) || is_hidden {
    } else if cage["unique"] == true && (shown.is_empty() || number(&cage["value"]).is_some()) {
        import.add(Rule::CAGES, cells, number(&cage["value"]).filter(|&sum| sum > 0));
    } else {
        import.draw_cage(cells.into_iter().collect(), &shown);
    }
}

fn take_drawings(import: &mut Import, json: &Value) {
    let point = |place: &Value| Some([decimal(&place[1])?, decimal(&place[0])?]);
    let path = |line: &Value| items(&line["wayPoints"]).iter().filter_map(point).collect::<Vec<_>>();
    let patches = |import: &mut Import, key: &str| {
        for (item, centre) in items(&json[key]).iter().filter_map(|item| Some((item, point(&item["center"])?))) {
            let length = |name: &str| decimal(&item[name]).unwrap_or(0.0);
            import.draw_patch(&Patch {
                centre,
                extent: [length("width"), length("height")],
                angle: length("angle"),
                is_round: is_set(&item["rounded"]),
                fill: Colour::of(&item["backgroundColor"]),
                edge: Colour::of(&item["borderColor"]),
                text: text(&item["text"]),
                text_size: decimal(&item["fontSize"]).unwrap_or(24.0) / PIXELS_A_CELL,
                text_colour: item.get("textColor").or(item.get("color")).map_or(Some(Colour::BLACK), Colour::of),
            });
        }
    };
    patches(import, "underlays");
    for line in items(&json["lines"]) {
        import.draw_line(
            &path(line),
            Colour::of(&line["color"]),
            decimal(&line["thickness"]).unwrap_or(2.0) / PIXELS_A_CELL,
        );
    }
    items(&json["arrows"]).iter().for_each(|arrow| import.draw_arrow(&path(arrow), Colour::of(&arrow["color"])));
    patches(import, "overlays");
}

/// JSON from its shorthand: short keys and colours with no quotes, single quotes, `t`, `f`, and nothing for `{}`.
fn spelled_out(short: &str) -> String {
    let (mut json, mut rest) = (String::new(), short);
    let is_bare = |own: char| own.is_ascii_alphanumeric() || "#.+-_".contains(own);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => copy_string(rest, &mut json),
            _ if is_bare(first) => {
                let word = rest.split(|own| !is_bare(own)).next().unwrap_or_default();
                json += &match (word, json.ends_with(':')) {
                    _ if rest[word.len()..].starts_with(':') => {
                        format!("\"{}\"", SHORT_KEYS.iter().find(|own| own.0 == word).map_or(word, |own| own.1))
                    }
                    ("t", true) => "true".into(),
                    ("f", true) => "false".into(),
                    ("#0" | "#F", true) => format!("\"#{}\"", word[1..].repeat(6)),
                    (_, true) if word.len() == 6 && word.chars().all(|own| own.is_ascii_hexdigit()) => {
                        format!("\"#{word}\"")
                    }
                    _ => word.into(),
                };
                word.len()
            }
            _ => {
                json += if ",]".contains(first) && json.ends_with(['[', ',']) { "{}" } else { "" };
                json.push(first);
                first.len_utf8()
            }
        };
        rest = &rest[length..];
    }
    json
}

/// Copies the string that a text starts with, and gives its length there. In single quotes, a double one is `\'` too.
fn copy_string(text: &str, json: &mut String) -> usize {
    let mut characters = text.char_indices();
    let quote = characters.next().map(|(_, quote)| quote);
    json.push('"');
    while let Some((place, character)) = characters.next() {
        match character {
            _ if Some(character) == quote => {
                json.push('"');
                return place + 1;
            }
            '\\' => match characters.next().map(|(_, next)| next) {
                Some('\'') => json.push('\''),
                next => json.extend(['\\'].into_iter().chain(next)),
            },
            '"' => json.push_str("\\\""),
            _ => json.push(character),
        }
    }
    text.len()
}
