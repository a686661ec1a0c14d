use serde::{Deserialize, Serialize};
use std::fmt;

/// A digit from 1 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The number of digits in the largest grid.
    pub const MOST: usize = 16;

    /// The digit with this value, if it is 1 to 16.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=16) { Some(Self(value)) } else { None }
    }

    /// The digit that `'1'` to `'9'` stands for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The digit as text has it: `1` to `9`, and then `A` to `G`.
    pub const fn character(self) -> char {
        (if self.0 < 10 { b'0' + self.0 } else { b'A' + self.0 - 10 }) as char
    }

    /// The value, from 1.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The value less one, for indexing.
    pub const fn index(self) -> usize {
        // The remainder changes nothing, and spares every table a check of its bounds.
        self.0.wrapping_sub(1) as usize % Self::MOST
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < Self::MOST);
        Self(index as u8 + 1)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is 1 to 16")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
