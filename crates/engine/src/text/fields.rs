//! What the fields of a JSON object make: a puzzle with its rules, or the name of a rule that Ninefold lacks.

use super::signs::{self, Rule, Sign};
use super::{Problem, fpuzzles};
use crate::{Cage, CellSet, Digit, Layout, LayoutFault, Setup, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

pub(super) const RULE_FIELDS: [&str; 3] = ["cages", "regions", "diagonals"];
/// What a key has in its name if its flag or list is about the puzzle, or a game of it, and is no rule.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "solution", "solved", "solvable", "answer", "unique", "valid", "minimal", "level", "difficult", "rating", "grade",
    "score", "stat", "step", "technique", "strateg", "logic", "hint", "note", "candidate", "current", "progress",
    "entries", "move", "history", "complete", "daily", "favo", "public", "free", "tag", "meta", "info", "author",
    "source", "date", "time", "size", "colo", "conflict", "given", "clue", "grid", "board", "puzzle", "success",
];
/// A text under one of these keys is a rule, unless it has one of the words below.
const KEYS_OF_RULES: [&str; 4] = ["variant", "variants", "constraints", "rules"];
const CLASSIC_WORDS: [&str; 7] = ["classic", "standard", "normal", "regular", "plain", "vanilla", "none"];

/// A [`Setup`] as the fields of a JSON object. Add fields of your own with `#[serde(flatten)]`.
///
/// ```
/// use ninefold_engine::{Grid, Layout, Setup, Size, text::Fields};
///
/// let setup = Setup::new(Layout::new(Size::Four).with_diagonals(true), Grid::EMPTY);
/// assert_eq!(serde_json::to_string(&Fields::of(&setup))?, r#"{"puzzle":"................","diagonals":true}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Fields {
    puzzle: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    diagonals: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    regions: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cages: Option<Vec<CageFields>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct CageFields {
    sum: usize,
    cells: Vec<usize>,
}

impl Fields {
    /// `puzzle`, and whichever of `diagonals`, `regions` and `cages` it has.
    pub fn of(setup: &Setup) -> Self {
        let (layout, size) = (setup.layout(), setup.layout().size());
        let letters = || {
            let regions = layout.blocks();
            // Only a layout that is still being drawn has more regions than there are capitals.
            let letter = |cell| {
                regions.iter().zip(('A'..='Z').chain('a'..='z').chain('À'..)).find(|(region, _)| region.contains(cell))
            };
            size.cells().iter().filter_map(letter).map(|(_, letter)| letter).collect()
        };
        let cage =
            |cage: Cage| CageFields { sum: cage.sum, cells: cage.cells.iter().map(|cell| size.place(cell)).collect() };
        Self {
            puzzle: size.line(setup.clues()),
            diagonals: layout.has_diagonals().then_some(true),
            regions: layout.has_regions().then(letters),
            cages: layout.has_cages().then(|| layout.cages().into_iter().map(cage).collect()),
        }
    }

    fn into_setup(self) -> Result<Setup, Problem> {
        let cells: Vec<char> = self.puzzle.chars().filter(|character| !character.is_whitespace()).collect();
        let size = Size::with_cell_count(cells.len()).ok_or_else(|| Problem::of_cell_count(cells.len()))?;
        let mut clues = crate::Grid::EMPTY;
        for (cell, &character) in size.cells().iter().zip(&cells).filter(|(_, blank)| !"0.".contains(**blank)) {
            let digit = Digit::from_char(character).filter(|&digit| size.digits().contains(digit));
            clues.set(cell, Some(digit.ok_or(Problem::NotOfSize(character, cell, size))?));
        }
        let mut layout = Layout::new(size).with_diagonals(self.diagonals == Some(true));
        if let Some(regions) = self.regions {
            layout =
                layout.with_regions(&regions.chars().filter(|letter| !letter.is_whitespace()).collect::<Vec<_>>())?;
        }
        for CageFields { sum, cells: places } in self.cages.unwrap_or_default() {
            let mut cells = CellSet::EMPTY;
            for place in places {
                let cell = size.cell(place).ok_or(LayoutFault::CageOffGrid)?;
                if cells.contains(cell) {
                    return Err(LayoutFault::CagesOverlap(cell).into());
                }
                cells |= cell;
            }
            layout = layout.with_cage(Cage::new(sum, cells))?;
        }
        Ok(Setup::new(layout, clues))
    }
}

/// The puzzle of an object, or `None` for a classic 9×9 one, whose digits may be written in any way.
pub(super) fn read(object: Map<String, Value>) -> Option<Result<Setup, Problem>> {
    let spellings: Vec<_> = object.keys().cloned().collect();
    let signs_of = |object: &Map<String, Value>| -> Vec<Sign> {
        let value_of = |key: &String| object.get(&key.to_lowercase());
        spellings.iter().filter_map(|key| Some(signs_of(key, value_of(key)?))).flatten().collect()
    };
    let mut object = tidied(object);
    if fpuzzles::is_one(&object) {
        return Some(fpuzzles::take(&mut object).and_then(|setup| signs::apply(&signs_of(&object), setup)));
    }
    let mut signs = signs_of(&object);
    let cages = object.get("cages").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object);
    let is_own = |key: &str| ["sum", "cells", "id", "name", "label", "color", "colour"].contains(&key);
    signs.extend(cages.flat_map(Map::keys).find(|key| !is_own(key)).map(|key| other(key)));
    let puzzle = object.get("puzzle")?;
    if puzzle.is_null() || puzzle.as_str().is_some_and(|cells| cells.trim().is_empty()) {
        return Some(Err(Problem::PuzzleLength(0)));
    }
    if signs.is_empty()
        && !RULE_FIELDS.iter().any(|&name| object.contains_key(name))
        && !puzzle.as_str().is_some_and(is_small)
    {
        return None;
    }
    let problem = signs::problem(signs.iter().filter(|sign| sign.rule == Rule::Other));
    let fields = problem.map_or_else(|| Fields::deserialize(object).map_err(Problem::of_json), Err);
    Some(fields.and_then(Fields::into_setup).and_then(|setup| signs::apply(&signs, setup)))
}

pub(super) fn is_small(cells: &str) -> bool {
    cells.len() < 81 && Size::parse_line(cells).is_some()
}

/// With its keys in lower case, and each sum or digit as a whole number, though it was written `15.0` or `"15"`.
fn tidied(object: Map<String, Value>) -> Map<String, Value> {
    fn tidy(value: Value, is_number: bool) -> Value {
        let number = value.as_f64().or_else(|| value.as_str().filter(|_| is_number)?.trim().parse().ok());
        match (value, number) {
            (_, Some(number)) if number >= 0.0 && number.fract() == 0.0 => (number as u64).into(),
            (Value::Array(items), _) => items.into_iter().map(|item| tidy(item, is_number)).collect(),
            (Value::Object(object), _) => tidied(object).into(),
            (value, _) => value,
        }
    }
    let entries = object.into_iter().map(|(key, value)| (key.to_lowercase(), value));
    entries
        .map(|(key, value)| (tidy(value, matches!(&*key, "sum" | "value" | "cells")), key))
        .map(|(value, key)| (key, value))
        .collect()
}

fn other(words: &str) -> Sign {
    Sign { words: words.to_owned(), rule: Rule::Other, is_sure: true }
}

/// The rules that a field names, by its key or in its value. One that only has a rule's shape is named by its key.
fn signs_of(key: &str, value: &Value) -> Vec<Sign> {
    let name = key.to_lowercase();
    if RULE_FIELDS.contains(&&*name)
        || ["puzzle", "solution", "steps"].contains(&&*name)
        || signs::is_about_symmetry(key)
    {
        return Vec::new();
    }
    let text = value.to_string();
    if signs::is_off(&text) || ["\"\"", "{}"].contains(&&*text) {
        return Vec::new();
    }
    let mut signs = signs::find(&format!("\"{key}\": {text}"));
    signs.retain(|sign| sign.is_sure);
    let is_classic = || CLASSIC_WORDS.iter().any(|word| text.to_lowercase().contains(word));
    let is_rule = if has_shape_of_rule(value) {
        !HARMLESS.iter().any(|part| name.contains(part))
    } else {
        KEYS_OF_RULES.contains(&&*name) && !is_classic()
    };
    if signs.is_empty() && is_rule { vec![other(key)] } else { signs }
}

/// A flag that is on, or a list of numbers or cells.
fn has_shape_of_rule(value: &Value) -> bool {
    let is_word = |item: &Value| item.as_str().is_some_and(|text| !text.contains(|next: char| next.is_ascii_digit()));
    match value {
        Value::Bool(is_on) => *is_on,
        Value::Array(items) => !items.iter().all(is_word),
        Value::Object(object) => object.values().any(has_shape_of_rule),
        _ => false,
    }
}
