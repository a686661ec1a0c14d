//! Forms in which other programs pack a whole puzzle into one word.

use super::symbol::Symbol;
use crate::{Digit, DigitSet, Size};

/// Sudoku Exchange counts in base 60 with these.
const EXCHANGE_NUMERALS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The cells of each packed puzzle in a line. A damaged one need not have 81.
pub(super) fn unpack(text: &str, line: usize) -> impl Iterator<Item = Vec<Symbol>> {
    let words = text.split(|character: char| character.is_whitespace() || "\"';<>".contains(character));
    let symbols = move |cells: String| cells.chars().map(|character| Symbol::new(character, line, 1)).collect();
    let cells =
        move |word| exchange_link(word).or_else(|| solo_id(word)).map(symbols).or_else(|| open_sudoku(word, line));
    words.filter_map(cells).filter(|cells: &Vec<Symbol>| !cells.is_empty())
}

/// Each numeral's units are a cell, and its tens the blanks that follow.
fn exchange_link(word: &str) -> Option<String> {
    let (address, query) = word.split_once('?')?;
    let value = query.split('&').find_map(|parameter| parameter.strip_prefix("s="))?;
    let mut cells = String::new();
    for number in value.chars().map_while(|numeral| EXCHANGE_NUMERALS.find(numeral)) {
        cells += &format!("{}{}", number % 10, "0".repeat(number / 10));
    }
    // Other sites have a parameter of this name too.
    (cells.len() == 81 || address.contains("sudokuexchange")).then_some(cells)
}

/// After `3x3:`, a letter is so many blanks, and `_` parts two digits. Solo's other kinds have
/// further letters before the colon.
fn solo_id(word: &str) -> Option<String> {
    let id = word.rsplit('#').next()?.replace("%3A", ":");
    let mut cells = String::new();
    for character in id.strip_prefix("3x3:")?.trim_end_matches(['.', ',', ')']).chars() {
        match character {
            'a'..='z' => cells += &"0".repeat(usize::from(character as u8 - b'a') + 1),
            '1'..='9' => cells.push(character),
            '_' => {}
            _ => return None,
        }
    }
    // Without a letter it is a label before a plain puzzle.
    id[4..].contains(|character: char| character.is_ascii_lowercase() && !"xo".contains(character)).then_some(cells)
}

/// Each cell is its value, one or two fields of notes, and whether it can be edited.
fn open_sudoku(word: &str, line: usize) -> Option<Vec<Symbol>> {
    let fields: Vec<_> = word.strip_suffix('|')?.split('|').take(81 * 4 + 1).collect();
    let width = [3, 4].into_iter().find(|width| fields.len() == 81 * width)?;
    // Notes are a list such as `1,4,` or, in later versions, a number with a bit for each.
    let notes = |field: &str| {
        field.parse().map_or_else(
            |_| field.chars().filter_map(Digit::from_char).collect(),
            |bits| DigitSet::from_bits(bits) & Size::Nine.digits(),
        )
    };
    let cell = |fields: &[&str]| match (fields[0].as_bytes(), fields[width - 1]) {
        (&[value @ b'0'..=b'9'], "0") => Some(Symbol::new(value.into(), line, 1)),
        (&[value @ b'0'..=b'9'], "1") => {
            Some(Symbol::new('0', line, 1).holding(Digit::from_char(value.into()), notes(fields[1])))
        }
        _ => None,
    };
    fields.chunks(width).map(cell).collect()
}

/// Nine places for each cell, with each candidate in its own.
pub(super) fn from_candidates(word: &[Symbol]) -> Option<Vec<Symbol>> {
    let is_in_place = |(place, symbol): (usize, &Symbol)| match symbol.digit() {
        Some(digit) => digit.index() == place % 9,
        None => symbol.is_cell(),
    };
    if word.len() != 81 * 9 || !word.iter().enumerate().all(is_in_place) {
        return None;
    }
    word.chunks(9).map(Symbol::pencilled).collect()
}
