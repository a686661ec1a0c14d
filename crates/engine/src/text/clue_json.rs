//! One clue, and what a setter adds, in Ninefold's own JSON. Cells count from 0, in reading order.

use super::{Problem, fields::misshapen};
use crate::{About, Clue, Numbers, Rule, Shape, Size};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A clue is written in the first of these forms that holds it.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Written {
    Cell(usize),
    Cells(Vec<usize>),
    Cage(Cage),
    Numbered(Numbered),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Cage {
    #[serde(skip_serializing_if = "Option::is_none")]
    sum: Option<usize>,
    cells: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Numbered {
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    digits: Vec<usize>,
    cells: Vec<usize>,
}

pub(super) fn write(clue: &Clue, size: Size) -> Written {
    let (cells, number): (Vec<_>, _) =
        (clue.cells.iter().map(|&cell| size.place(cell)).collect(), clue.numbers.first().copied());
    match (clue.rule.numbers(), &cells[..]) {
        (Numbers::Optional, _) => Written::Cage(Cage { sum: number, cells }),
        (Numbers::Digits, _) => Written::Numbered(Numbered { number: None, digits: clue.numbers.clone(), cells }),
        (Numbers::None, &[cell]) => Written::Cell(cell),
        _ if number.is_none() || clue.has_usual_number(size) => Written::Cells(cells),
        _ => Written::Numbered(Numbered { number, digits: Vec::new(), cells }),
    }
}

pub(super) fn read(value: &Value, rule: Rule, size: Size) -> Result<Clue, Problem> {
    let parts = match (rule.numbers(), value) {
        (Numbers::Optional, _) => Cage::deserialize(value).map(|Cage { sum, cells }| (cells, Vec::from_iter(sum))),
        (_, Value::Number(_)) => usize::deserialize(value).map(|cell| (vec![cell], Vec::new())),
        (_, Value::Array(_)) => Vec::deserialize(value).map(|cells| (cells, Vec::new())),
        _ => Numbered::deserialize(value)
            .map(|Numbered { number, digits, cells }| (cells, number.into_iter().chain(digits).collect())),
    };
    let (places, numbers) = parts.map_err(|_| misshapen(rule, &json!([value])))?;
    if matches!(rule.numbers(), Numbers::None) && !numbers.is_empty()
        || value.get("sum").is_some() && !matches!(rule.numbers(), Numbers::Optional)
    {
        return Err(Problem::OtherRules(vec![format!("{}: {value}", rule.definition().key)]));
    }
    let cells: Option<Vec<_>> = places.into_iter().map(|place| size.cell(place)).collect();
    Ok(Clue::new(rule, cells.ok_or_else(|| Problem::off_grid(rule.place()))?, numbers))
}

/// An [`About`] without its solution, which has the same field as any other.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct FromSetter {
    #[serde(skip_serializing_if = "String::is_empty")]
    title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    author: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    prose: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    drawing: Vec<Shape>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    unknown_rules: Vec<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    adds_no_rule: bool,
}

impl FromSetter {
    pub fn of(about: &About) -> Self {
        let About { title, author, prose, drawing, unknown_rules, adds_no_rule, .. } = about.clone();
        Self { title, author, prose, drawing, unknown_rules, adds_no_rule }
    }
}

impl From<FromSetter> for About {
    fn from(FromSetter { title, author, prose, drawing, unknown_rules, adds_no_rule }: FromSetter) -> Self {
        Self { title, author, prose, drawing, unknown_rules, adds_no_rule, solution: None }
    }
}
