//! Numbers with the marks of the language, or of the user's region.

use crate::{Language, language, words::catalogue};
use serde::{Deserialize, Serialize};
use std::cell::Cell;

thread_local! {
    static REGIONAL: Cell<Option<(Language, NumberMarks)>> = const { Cell::new(None) };
}

/// What stands before a number's decimals, and between its thousands.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct NumberMarks {
    pub decimal: char,
    pub thousands: char,
}

impl Default for NumberMarks {
    fn default() -> Self {
        Self { decimal: '.', thousands: ',' }
    }
}

/// Gives this thread's language other marks than its own, as Mexico does to Spanish.
pub fn set_number_marks(marks: NumberMarks) {
    REGIONAL.set(Some((language(), marks)));
}

/// A number that is written as `12345.6`, for a reader.
pub fn number(plain: &str) -> String {
    let regional = REGIONAL.get().filter(|(own, _)| *own == language());
    let marks = regional.map_or_else(|| catalogue(language()).marks, |(_, marks)| marks);
    let whole = plain.find('.').unwrap_or(plain.len());
    let mut text = plain.replace('.', marks.decimal.encode_utf8(&mut [0; 4]));
    // Four digits need no separator in any language, and some forbid it.
    if whole > 4 && plain.is_ascii() {
        (1..whole - 2).rev().step_by(3).for_each(|place| text.insert(place, marks.thousands));
    }
    text
}
