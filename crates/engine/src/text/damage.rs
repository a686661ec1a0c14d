//! Finds the damaged lines in a list of one-line puzzles, which would else pass for titles or remarks.

use super::assemble::{Outcome, from_cells};
use super::limits::{FEWEST_CELLS_IN_FRAGMENT, LONG_FRAGMENT, LONG_RUN, ROW_CELL_PERCENT, SUSPICIOUS_WIDTH};
use super::symbol::{Symbol, text_of};
use super::{Problem, ReadError};
use std::ops::RangeInclusive;

const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// Stands for the field after a title and its colon, however many words that has.
const AFTER_TITLE: usize = usize::MAX;
/// A spreadsheet keeps so many digits of a number.
const DIGITS_KEPT: usize = 15;
const MOST_FIELDS: usize = 32;

/// A word that may be what is left of a puzzle.
struct Fragment {
    /// `None` if it can be nothing else, wherever it stands.
    field: Option<usize>,
    error: ReadError,
}

#[derive(Default)]
pub(super) struct Damage {
    /// Since the last result.
    fragments: Vec<Fragment>,
    /// Which field of its line held the last result, if that was a one-line puzzle.
    puzzle_field: Option<usize>,
}

/// Which field of a line starts at `column`: by its delimiters or, without any, by its words.
pub(super) fn field_at(line: &[Symbol], column: usize) -> usize {
    let before = &line[..line.partition_point(|symbol| symbol.column < column)];
    match before.iter().filter(|symbol| DELIMITERS.contains(&symbol.character)).count() {
        0 if before.iter().any(|symbol| symbol.character == ':') => AFTER_TITLE,
        0 => words(before).count(),
        delimiters => delimiters,
    }
}

fn words(line: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    line.split(Symbol::is_separator).filter(|word| !word.is_empty())
}

fn is_fragment(word: &[Symbol]) -> bool {
    let cells = word.iter().filter(|symbol| symbol.character.is_ascii_digit() || symbol.character == '.').count();
    let is_like_puzzle = match word.len() {
        LONG_RUN.. => cells * 2 >= word.len(),
        LONG_FRAGMENT.. => cells * 100 >= word.len() * ROW_CELL_PERCENT,
        // No date or count has two dots in a row, or starts with zeros.
        FEWEST_CELLS_IN_FRAGMENT.. => {
            cells == word.len() && (text_of(word).contains("..") || text_of(word).starts_with("00"))
        }
        _ => false,
    };
    is_like_puzzle && word.iter().any(|symbol| symbol.digit().is_some())
}

/// The number, such as `5.02061E+80`, that a spreadsheet has made of a line's puzzle.
pub(super) fn rounded_number(text: &str) -> Option<&str> {
    if !text.contains("E+") && !text.contains("e+") {
        return None;
    }
    let words = || text.split(|character: char| !character.is_alphanumeric() && !".,+".contains(character));
    let has_cells = words().flat_map(|word| word.split(',')).any(|word| word.len() >= LONG_RUN);
    let is_rounded = |word: &&str| {
        let Some((digits, exponent)) = word.split_once("E+").or(word.split_once("e+")) else { return false };
        digits.parse::<f64>().is_ok() && exponent.parse().is_ok_and(|exponent: usize| exponent >= DIGITS_KEPT)
    };
    words().flat_map(|word| word.split(',')).find(is_rounded).filter(|_| !has_cells)
}

/// Such as `#VALUE!`, `#NAME?` or `#N/A`, in any language.
fn is_spreadsheet_error(field: &str) -> bool {
    let is_name = |name: &str| {
        name.contains(char::is_uppercase) && !name.contains(|next: char| next.is_lowercase() || next == ' ')
    };
    field
        .strip_prefix('#')
        .is_some_and(|name| is_name(name) && (name.ends_with(['!', '?']) || ["N/A", "N/D", "NV"].contains(&name)))
}

impl Damage {
    /// Takes note of a record's fields that have lost their value.
    pub fn inspect_fields(&mut self, text: &str, line: usize) {
        let fields = || text.split(DELIMITERS).map(|field| field.trim_matches([' ', '"', '\u{feff}']));
        let is_among_puzzles = self.puzzle_field.is_some() || fields().nth(8).is_none();
        if !is_among_puzzles || fields().any(|field| field.len() >= LONG_RUN) {
            return;
        }
        // A title in a spreadsheet's first column has empty fields after it too.
        let is_record =
            fields().skip(1).any(|field| !field.is_empty()) || fields().take(1).any(|id| id.parse::<u64>().is_ok());
        for (place, field) in fields().enumerate().take(MOST_FIELDS) {
            if is_spreadsheet_error(field) || (field.is_empty() && is_record) {
                let error = ReadError::on_line(line, Problem::LostField(field.to_owned()));
                self.fragments.push(Fragment { field: Some(place), error });
            }
        }
    }

    /// Takes note of a line that holds no whole puzzle.
    pub fn inspect(&mut self, line: &[Symbol]) {
        let Some(word) = words(line).filter(|word| is_fragment(word)).max_by_key(|word| word.len()) else { return };
        if let Outcome::Error(error) = from_cells(word) {
            let is_plain_to_see = word.len() >= SUSPICIOUS_WIDTH && word.iter().all(Symbol::is_cell)
                || word.len() >= LONG_FRAGMENT && text_of(word).contains("..");
            self.fragments.push(Fragment { field: (!is_plain_to_see).then(|| field_at(line, word[0].column)), error });
        }
    }

    /// These lines were read, or reported, as rows of a grid.
    pub fn explain(&mut self, lines: &RangeInclusive<usize>) {
        self.fragments.retain(|fragment| !lines.contains(&fragment.error.line));
    }

    pub fn puzzle_field(&self) -> Option<usize> {
        self.puzzle_field
    }

    /// Gives the fragments that stand in the field of a neighbouring puzzle. `next_field` is that of
    /// the result which follows them, if it is a one-line puzzle.
    pub fn settle(&mut self, next_field: Option<usize>) -> Vec<ReadError> {
        let fields = [std::mem::replace(&mut self.puzzle_field, next_field), next_field];
        let is_in_list =
            |fragment: &Fragment| fields.iter().flatten().any(|&field| fragment.field.is_none_or(|own| own == field));
        let mut errors: Vec<_> = self.fragments.drain(..).filter(is_in_list).map(|fragment| fragment.error).collect();
        errors.dedup_by_key(|error| error.line);
        errors
    }
}
