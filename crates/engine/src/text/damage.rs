//! Finds the damaged lines in a list of one-line puzzles, which would else pass for titles or remarks.

use super::ReadError;
use super::assemble::{Outcome, from_cells};
use super::limits::{FEWEST_CELLS_IN_FRAGMENT, LONG_FRAGMENT, LONG_RUN, ROW_CELL_PERCENT};
use super::symbol::{Symbol, text_of};
use std::ops::RangeInclusive;

/// A word that may be what is left of a puzzle.
struct Fragment {
    field: usize,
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
    match before.iter().filter(|symbol| ",;\t".contains(symbol.character)).count() {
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

impl Damage {
    /// Takes note of a line that holds no whole puzzle.
    pub fn inspect(&mut self, line: &[Symbol]) {
        let Some(word) = words(line).filter(|word| is_fragment(word)).max_by_key(|word| word.len()) else { return };
        if let Outcome::Error(error) = from_cells(word) {
            self.fragments.push(Fragment { field: field_at(line, word[0].column), error });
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
        self.fragments
            .drain(..)
            .filter(move |fragment| fields.contains(&Some(fragment.field)))
            .map(|fragment| fragment.error)
            .collect()
    }
}
