use serde::{Deserialize, Serialize};
use std::fmt;

/// A digit from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if matches!(value, 1..=9) { Some(Self(value)) } else { None }
    }

    /// The digit that `'1'` to `'9'` stands for.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    /// The nine digits in order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..10).map(Self)
    }

    /// The value, 1 to 9.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// The value less one, for indexing.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8 + 1)
    }
}

impl TryFrom<u8> for Digit {
    type Error = &'static str;

    fn try_from(value: u8) -> Result<Self, Self::Error> {
        Self::new(value).ok_or("a digit is 1 to 9")
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
