//! The Play page as a first visit sees it before the app has loaded.

use crate::template::fill;
use anyhow::Result;
use ninefold_text::{Text, t};
use std::fs;

/// The app reads it back from the page, and starts on it.
const PUZZLE: &str = include_str!("../../../public/first-puzzle.txt").trim_ascii();

/// The texts of `public/first-page.html`, by their names there.
pub const TEXTS: [(&str, Text); 6] = [
    ("play", Text::Play),
    ("solve", Text::Solve),
    ("learn", Text::Learn),
    ("print", Text::Print),
    ("help", Text::Help),
    ("loading", Text::Loading),
];

pub fn html() -> Result<String> {
    let cell = |digit: &u8| match char::from(*digit) {
        '.' => r#"<div class="cell"></div>"#.to_owned(),
        digit => format!(r#"<div class="cell given"><div class="marks">{digit}</div></div>"#),
    };
    let row = |digits: &[u8]| format!(r#"<div class="row">{}</div>"#, digits.iter().map(cell).collect::<String>());
    let rows: String = PUZZLE.as_bytes().chunks(9).map(row).collect();
    let texts = TEXTS.map(|(name, text)| (name, t(text)));
    let mut values = vec![("puzzle", PUZZLE), ("rows", &rows)];
    values.extend(texts.iter().map(|(name, text)| (*name, text.as_str())));
    fill(&fs::read_to_string("public/first-page.html")?, &values)
}
