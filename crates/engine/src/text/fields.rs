//! What the fields of a JSON object make: a puzzle with its rules, or the name of a rule that Ninefold lacks.

use super::signs::{self, Sign};
use super::{Problem, clue_json, large, numerals, setters, symbol::Symbol};
use crate::{About, Grid, Layout, Place, Rule, Rules, Setup, Size};
use serde::{Deserialize, Serialize, Serializer, ser::SerializeMap};
use serde_json::{Map, Value, json};

/// What a key has in its name if its flag or list is about the puzzle, or a game of it, and is no rule.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "solution", "solved", "solvable", "answer", "unique", "valid", "minimal", "level", "difficult", "rating", "grade",
    "score", "stat", "step", "technique", "strateg", "logic", "hint", "note", "candidate", "current", "progress",
    "entries", "move", "history", "complete", "daily", "favo", "public", "free", "tag", "meta", "info", "author",
    "source", "date", "time", "size", "colo", "conflict", "given", "clue", "grid", "board", "puzzle", "success",
];
const FROM_SETTER: &str = "from-setter";
const FROM_SETTER_EXAMPLE: &str = r#"{"title":"…","author":"…","prose":"…"}"#;
const PUZZLE_EXAMPLE: &str = r#""53..7....6..195…""#;
/// A text under one of these keys is a rule, unless it has one of the words below.
const KEYS_OF_RULES: [&str; 4] = ["variant", "variants", "constraints", "rules"];
const CLASSIC_WORDS: [&str; 7] = ["classic", "standard", "normal", "regular", "plain", "vanilla", "none"];

/// A [`Setup`] as the fields of a JSON object. Add fields of your own with `#[serde(flatten)]`.
///
/// ```
/// use ninefold_engine::{Grid, Layout, Rule, Setup, Size, text::Fields};
///
/// let setup = Setup::new(Layout::new(Size::Four).switched(Rule::DIAGONALS, true), Grid::EMPTY);
/// assert_eq!(serde_json::to_string(&Fields::of(&setup))?, r#"{"puzzle":"................","diagonals":true}"#);
/// # Ok::<(), serde_json::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fields(Setup);

impl Fields {
    /// `puzzle`, and a field for each of its rules.
    pub fn of(setup: &Setup) -> Self {
        Self(setup.clone())
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (layout, size, mut map) = (self.0.layout(), self.0.layout().size(), serializer.serialize_map(None)?);
        map.serialize_entry("puzzle", &size.line(self.0.givens()))?;
        for rule in layout.rules().iter() {
            let (key, clues) = (rule.definition().key, layout.clues_of(rule));
            match rule.place() {
                Place::Grid => map.serialize_entry(key, &true),
                Place::Blocks => map.serialize_entry(key, &letters(layout)),
                _ => map.serialize_entry(key, &clues.map(|clue| clue_json::write(clue, size)).collect::<Vec<_>>()),
            }?;
        }
        if let Some(about) = layout.about().map(clue_json::FromSetter::of) {
            map.serialize_entry(FROM_SETTER, &about)?;
        }
        map.end()
    }
}

/// A letter for each cell's block. Only a layout that is still being drawn has more blocks than there are capitals.
fn letters(layout: &Layout) -> String {
    let lettered: Vec<_> = layout.blocks().into_iter().zip(('A'..='Z').chain('a'..='z').chain('À'..)).collect();
    let letter = |cell| lettered.iter().find(|(block, _)| block.contains(cell)).map(|&(_, letter)| letter);
    layout.cells().iter().filter_map(letter).collect()
}

fn rule_keys() -> impl Iterator<Item = &'static str> {
    Rule::ALL.iter().map(|rule| rule.definition().key)
}

/// Whether it is the key of a rule, or of what a setter adds, in any letter case.
pub(super) fn is_own_key(key: &str) -> bool {
    rule_keys().chain([FROM_SETTER]).any(|own| own.eq_ignore_ascii_case(key))
}

pub(super) fn is_harmless(key: &str) -> bool {
    key == "id" || HARMLESS.iter().any(|part| key.contains(part))
}

fn without_spaces(value: &Value) -> Option<Vec<char>> {
    Some(value.as_str()?.chars().filter(|character| !character.is_whitespace()).collect())
}

fn givens_of(characters: &[char], size: Size) -> Result<Grid, Problem> {
    let line: String = characters.iter().collect();
    // Beside dots, the zeros of a large grid may be its lowest digit.
    let has_digit_zero = size.is_large() && line.contains('0') && line.contains('.');
    if let Some(givens) = size.parse(&line).filter(|_| !has_digit_zero) {
        return Ok(givens);
    }
    let cells: Vec<_> = characters.iter().map(|&character| Symbol::new(character, 0, 0)).collect();
    if size.is_large() {
        return numerals::to_grid(&large::characters(&cells).collect::<Vec<_>>(), size).map_err(|error| error.problem);
    }
    let is_stray = |own: char| !"0.".contains(own) && own.to_digit(10).and_then(|value| size.digit(value)).is_none();
    let stray = size.cells().iter().zip(line.chars()).find(|&(_, character)| is_stray(character));
    Err(stray.map_or(Problem::PuzzleLength(cells.len()), |(cell, character)| Problem::Stray(character, cell, size)))
}

fn setup_of(puzzle: &Value, object: &Map<String, Value>) -> Result<Setup, Problem> {
    let characters =
        without_spaces(puzzle).ok_or_else(|| Problem::of_field("puzzle", puzzle, PUZZLE_EXAMPLE.into()))?;
    let size = Size::with_cell_count(characters.len()).ok_or_else(|| Problem::of_cell_count(characters.len()))?;
    let (mut layout, givens) = (Layout::new(size), givens_of(&characters, size)?);
    for &rule in Rule::ALL {
        if let Some(value) = object.get(rule.definition().key).filter(|value| !value.is_null()) {
            layout = with_field(layout, rule, value)?;
        }
    }
    if let Some(from_setter) = object.get(FROM_SETTER) {
        let misshapen = |_| Problem::of_field(FROM_SETTER, from_setter, FROM_SETTER_EXAMPLE.into());
        let about = About::from(clue_json::FromSetter::deserialize(from_setter).map_err(misshapen)?);
        let solution =
            object.get("solution").and_then(|line| size.parse(line.as_str()?)).filter(|_| about.may_add_rule());
        layout = layout.with_about(About { solution, ..about })?;
    }
    Ok(Setup::new(layout, givens))
}

fn with_field(layout: Layout, rule: Rule, value: &Value) -> Result<Layout, Problem> {
    let (size, misshapen) = (layout.size(), || misshapen(rule, value));
    match rule.place() {
        Place::Grid => Ok(layout.switched(rule, value.as_bool().ok_or_else(misshapen)?)),
        Place::Blocks => Ok(layout.with_map(rule, &without_spaces(value).ok_or_else(misshapen)?)?),
        _ => {
            let mut clues = value.as_array().ok_or_else(misshapen)?.iter();
            clues.try_fold(layout, |layout, clue| Ok(layout.with(clue_json::read(clue, rule, size)?)?))
        }
    }
}

/// Shows a value of the rule's field beside that of the rule's own example.
pub(super) fn misshapen(rule: Rule, value: &Value) -> Problem {
    let (key, layout) = (rule.definition().key, Rules::of(rule).example());
    let example = match rule.place() {
        Place::Grid => Value::from(true),
        Place::Blocks => letters(&layout).into(),
        _ => json!([layout.clues_of(rule).next().map(|clue| clue_json::write(clue, layout.size()))]),
    };
    Problem::of_field(key, value, example.to_string())
}

/// The puzzle of an object, or `None` for a classic 9×9 one, whose digits may be written in any way.
pub(super) fn read(object: Map<String, Value>) -> Option<Result<Setup, Problem>> {
    if setters::is_fpuzzles(&object) {
        return Some(setters::read_fpuzzles(object));
    }
    let spellings: Vec<_> = object.keys().cloned().collect();
    let signs_of = |object: &Map<String, Value>| -> Vec<Sign> {
        let value_of = |key: &String| object.get(&key.to_lowercase());
        spellings.iter().filter_map(|key| Some(signs_of(key, value_of(key)?))).flatten().collect()
    };
    let object = tidied(object);
    let mut signs = signs_of(&object);
    let groups = rule_keys().filter_map(|key| object.get(key)?.as_array()).flatten().filter_map(Value::as_object);
    let is_own =
        |key: &str| ["sum", "cells", "number", "digits", "id", "name", "label", "color", "colour"].contains(&key);
    signs.extend(groups.flat_map(Map::keys).find(|key| !is_own(key)).map(|key| other(key)));
    let puzzle = object.get("puzzle").or(object.get("grid"))?;
    if puzzle.is_null() || puzzle.as_str().is_some_and(|cells| cells.trim().is_empty()) {
        return Some(Err(Problem::PuzzleLength(0)));
    }
    if signs.is_empty() && !object.keys().any(|key| is_own_key(key)) && !puzzle.as_str().is_some_and(is_of_other_size) {
        return None;
    }
    let problem = signs::problem(signs.iter().filter(|sign| sign.rule.is_none()));
    Some(problem.map_or_else(|| setup_of(puzzle, &object), Err).and_then(|setup| signs::apply(&signs, setup)))
}

pub(super) fn is_of_other_size(cells: &str) -> bool {
    cells.len() != 81 && Size::parse_line(cells).is_some()
}

/// With its keys in lower case, and each sum or digit as a whole number, though it was written `15.0` or `"15"`.
pub(super) fn tidied(object: Map<String, Value>) -> Map<String, Value> {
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
        .map(|(key, value)| (tidy(value, matches!(&*key, "sum" | "number" | "cells")), key))
        .map(|(value, key)| (key, value))
        .collect()
}

fn other(words: &str) -> Sign {
    Sign { words: words.to_owned(), rule: None, is_sure: true }
}

/// The rules that a field names, by its key or in its value. One that only has a rule's shape is named by its key.
fn signs_of(key: &str, value: &Value) -> Vec<Sign> {
    let name = key.to_lowercase();
    if is_own_key(key) || ["puzzle", "solution", "steps"].contains(&&*name) || signs::is_about_symmetry(key) {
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
