//! Which of a text's signs bear on which of its puzzles.

use super::Problem;
use super::signs::{self, Sign};
use std::{collections::VecDeque, ops::RangeInclusive};

const PUZZLE_COLUMNS: [&str; 9] =
    ["puzzle", "puzzles", "quiz", "quizzes", "question", "grid", "board", "givens", "clues"];
const DELIMITERS: [char; 3] = [',', ';', '\t'];
/// A longer line is no record of a table.
const LONGEST_RECORD: usize = 1 << 13;

enum Column {
    /// Its name is a rule's, which its value turns on.
    Rule(Vec<Sign>),
    Symmetry,
    Text,
}

#[derive(Default)]
pub(super) struct Titles {
    /// The lines with words that no puzzle has come to yet, each with its signs.
    waiting: VecDeque<(usize, Vec<Sign>)>,
    /// The signs of the last title that had any.
    in_force: Vec<Sign>,
    /// The signs that the last puzzle was the first to meet, each with its line.
    newly_met: Vec<(usize, String)>,
    end_of_last_puzzle: usize,
    /// The delimiter and the columns of a table of puzzles.
    header: Option<(char, Vec<Column>)>,
}

/// A delimiter between quotes parts nothing.
fn fields(record: &str, delimiter: char) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_end = move |character| {
        is_quoted ^= character == '"';
        !is_quoted && character == delimiter
    };
    record.split(is_end).map(|field| field.trim_matches([' ', '"', '\u{feff}']))
}

fn header(text: &str) -> Option<(char, Vec<Column>)> {
    let delimiter = text.chars().find(|character| DELIMITERS.contains(character))?;
    let is_puzzle_column = |name: &str| PUZZLE_COLUMNS.iter().any(|known| name.eq_ignore_ascii_case(known));
    let column = |name: &str| match signs::find(&format!("{name}:")) {
        signs if signs.iter().any(|sign| sign.is_sure) => Column::Rule(signs),
        _ if signs::is_about_symmetry(name) => Column::Symmetry,
        _ => Column::Text,
    };
    fields(text, delimiter).any(is_puzzle_column).then(|| (delimiter, fields(text, delimiter).map(column).collect()))
}

impl Titles {
    pub fn read(&mut self, text: &str, line: usize) {
        let has_words = text.contains(char::is_alphabetic);
        let is_short = text.len() <= LONGEST_RECORD;
        if let Some(header) = (has_words && is_short).then(|| header(text)).flatten() {
            return self.header = Some(header);
        }
        let signs = match &self.header {
            Some((delimiter, columns)) if is_short && text.contains(*delimiter) => {
                let signs_of = |(field, column): (&str, &Column)| match column {
                    Column::Rule(signs) if !field.is_empty() && !signs::is_off(field) => signs.clone(),
                    Column::Rule(_) | Column::Symmetry => Vec::new(),
                    Column::Text => signs::find(field),
                };
                let columns = columns.iter().chain(std::iter::repeat(&Column::Text));
                fields(text, *delimiter).zip(columns).flat_map(signs_of).collect()
            }
            _ => signs::find(text),
        };
        if !signs.is_empty() || (has_words && !(self.in_force.is_empty() && self.waiting.is_empty())) {
            self.waiting.push_back((line, signs));
        }
    }

    /// The signs on a puzzle's own lines, and those above it. A title holds until the next one, and is in doubt from
    /// there on: it may have been that of one puzzle, or of a whole collection.
    pub fn signs_for(&mut self, lines: RangeInclusive<usize>) -> Vec<Sign> {
        if self.waiting.is_empty() && self.in_force.is_empty() {
            return Vec::new();
        }
        let count = self.waiting.partition_point(|(line, _)| line < lines.start());
        let above: Vec<_> = self.waiting.drain(..count).filter(|&(line, _)| line > self.end_of_last_puzzle).collect();
        if above.iter().flat_map(|(_, signs)| signs).any(|sign| sign.is_sure) {
            self.in_force.clear();
        } else if !above.is_empty() {
            self.in_force.iter_mut().for_each(|sign| sign.is_sure = false);
        }
        let own = self.waiting.iter().take_while(|(line, _)| lines.contains(line));
        let met = own.chain(&above).flat_map(|(line, signs)| signs.iter().map(|sign| (*line, sign.words.clone())));
        self.newly_met = met.collect();
        for sign in above.into_iter().flat_map(|(_, signs)| signs) {
            self.in_force.extend((!self.in_force.contains(&sign)).then_some(sign));
        }
        self.end_of_last_puzzle = self.end_of_last_puzzle.max(*lines.end());
        let own = self.waiting.iter().take_while(|(line, _)| lines.contains(line)).flat_map(|(_, signs)| signs);
        self.in_force.iter().chain(own).cloned().collect()
    }

    /// The line of the rule that a problem of the last puzzle names. Under one title, later puzzles have their own lines.
    pub fn line_of(&self, problem: &Problem) -> Option<usize> {
        let named = match problem {
            Problem::OtherRules(names) => names.first()?,
            Problem::CluesMissing(name, _) => name,
            _ => return None,
        };
        self.newly_met.iter().find(|(_, words)| words == named).map(|&(line, _)| line)
    }

    /// The first sure sign below a line, with its own.
    pub fn sign_below(&self, last: usize) -> Option<(usize, &Sign)> {
        let mut below = self.waiting.iter().filter(|&&(line, _)| line > last.max(self.end_of_last_puzzle));
        below.find_map(|(line, signs)| Some((*line, signs.iter().find(|sign| sign.is_sure)?)))
    }
}
