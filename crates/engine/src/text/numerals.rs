//! The ways to write the digits of a large grid: `1`–`G`, `0`–`F`, `A`–`P`, or numbers.

use super::symbol::{EMPTY_FIELD, Symbol, text_of};
use super::{Problem, ReadError};
use crate::{CellSet, Grid, Layout, Setup, Size};

/// A puzzle that people solve takes far fewer.
const GUESSES_TO_SETTLE_ZERO: u64 = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sign {
    Blank(char),
    Number(u8),
    /// By its place in the alphabet, from 1.
    Letter(u8),
    Stray,
}

/// What stands in one cell.
#[derive(Clone, Debug)]
pub(super) struct Numeral {
    pub sign: Sign,
    /// Its first character, and its second if it has one.
    symbols: (Symbol, Option<char>),
}

impl Numeral {
    /// Of one character, or of a word between separators. An empty word is the blank of a table, at `before`.
    pub fn of(word: &[Symbol], before: Symbol) -> Self {
        let first = word.first().copied().unwrap_or(before.as_character(EMPTY_FIELD));
        let is_one_mark = word.iter().all(|other| other.character == first.character);
        let sign = match first.character.to_ascii_lowercase() {
            letter @ 'a'..='p' if word.len() == 1 => Sign::Letter(letter as u8 - b'a' + 1),
            digit @ '0'..='9' if word.len() == 1 => Sign::Number(digit as u8 - b'0'),
            mark if is_one_mark && first.blank().is_some() && (mark == 'x' || !mark.is_alphanumeric()) => {
                Sign::Blank(mark)
            }
            _ => Sign::of_word(&text_of(word)),
        };
        Self { sign, symbols: (first, word.get(1).map(|second| second.character)) }
    }

    /// An empty field in its place.
    pub fn as_blank(&self) -> Self {
        Self::of(&[], self.symbols.0)
    }

    pub fn line(&self) -> usize {
        self.symbols.0.line
    }

    fn fault(&self, problem: impl FnOnce(String) -> Problem) -> ReadError {
        let (first, second) = self.symbols;
        let text = [first.character].into_iter().chain(second).collect();
        ReadError { line: first.line, column: Some(first.column), problem: problem(text) }
    }
}

impl Sign {
    fn of_word(word: &str) -> Self {
        let number = word.parse::<f64>().ok();
        match (0..=16).find(|&value| Some(f64::from(value)) == number) {
            Some(value) => Self::Number(value),
            None if ["none", "null", "nan", "-1"].contains(&&*word.to_ascii_lowercase()) => Self::Blank(EMPTY_FIELD),
            None => Self::Stray,
        }
    }

    /// Whether no grid up to 9×9 has it.
    pub fn is_high(self) -> bool {
        matches!(self, Self::Letter(_) | Self::Number(10..))
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Where the letters go on from 9.
    pub fn value(self) -> Option<u8> {
        match self {
            Self::Number(value) => Some(value),
            Self::Letter(place) => Some(9 + place),
            Self::Blank(_) | Self::Stray => None,
        }
    }
}

/// The grid that a numeral for each cell makes. Digits that start from 0 or from A are moved to start from 1.
pub(super) fn to_grid(numerals: &[Numeral], size: Size) -> Result<Grid, ReadError> {
    let cells_with = |test: &dyn Fn(Sign) -> bool| -> CellSet {
        size.cells().iter().zip(numerals).filter(|(_, numeral)| test(numeral.sign)).map(|(cell, _)| cell).collect()
    };
    let filled = |value_of: &dyn Fn(Sign) -> Option<u8>| {
        let mut grid = Grid::EMPTY;
        for (cell, numeral) in size.cells().iter().zip(numerals).filter(|(_, numeral)| !numeral.sign.is_blank()) {
            let digit = value_of(numeral.sign).and_then(|value| size.digit(value));
            if digit.is_none() && numeral.sign != Sign::Number(0) {
                return Err(numeral.fault(|text| Problem::Numeral(text, cell, size)));
            }
            grid.set(cell, digit);
        }
        Ok(grid)
    };
    let top = size.side() as u8;
    let late_letters = cells_with(&|sign| sign.value() > Some(top));
    if late_letters.len() > cells_with(&|sign| matches!(sign, Sign::Number(1..))).len() {
        return filled(&|sign| if let Sign::Letter(place) = sign { Some(place) } else { None });
    }
    let (from_one, zeros) = (filled(&Sign::value)?, cells_with(&|sign| sign == Sign::Number(0)));
    let layout = Layout::new(size);
    let zeros_repeat = zeros.iter().any(|cell| layout.peers(cell).meets(zeros));
    let has_top = !cells_with(&|sign| sign.value() == Some(top)).is_empty();
    let has_blanks = !cells_with(&Sign::is_blank).is_empty();
    // With its highest digit missing, the grid may have lost a digit 0 among its blanks.
    let is_whole = || Setup::new(layout.clone(), from_one).prove_within(GUESSES_TO_SETTLE_ZERO).is_ok();
    match (zeros.is_empty(), has_top, zeros_repeat, has_blanks) {
        (true, ..) | (_, true, true, _) | (_, true, _, false) => Ok(from_one),
        (_, false, false, _) => filled(&|sign| Some(sign.value()? + 1)),
        (_, false, true, false) if is_whole() => Ok(from_one),
        _ => Err(ReadError::on_line(numerals[0].line(), Problem::UnclearZero(size))),
    }
}
