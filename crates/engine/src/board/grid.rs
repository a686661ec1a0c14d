use super::{Cell, CellSet, Digit, DigitSet, House};
use ninefold_text::Text;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, str::FromStr};

/// 81 cells, each a digit or blank. It is whatever was typed, and may break the rules.
///
/// It parses from and displays as one line. For text in any other shape, see [`crate::text::read`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) [u8; 81]);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; 81]);

    /// The digit in a cell.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit or a blank.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell).is_some()).collect()
    }

    /// The number of digits.
    pub fn clue_count(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// The digits that none of a cell's peers holds.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::ALL - cell.peers().iter().filter_map(|peer| self.get(peer)).collect::<DigitSet>()
    }

    /// The cells whose digit stands again in one of their houses.
    pub fn conflicts(&self) -> CellSet {
        self.duplicates().flat_map(|duplicate| duplicate.cells).collect()
    }

    /// Each repeat of a digit within a house: rows, then columns, then boxes.
    pub fn duplicates(&self) -> impl Iterator<Item = Duplicate> + '_ {
        House::lines().chain(House::blocks()).flat_map(move |house| {
            let mut first_seen = [None; 9];
            (0..9).filter_map(move |position| {
                let cell = house.cell(position);
                let digit = self.get(cell)?;
                let first = *first_seen[digit.index()].get_or_insert(cell);
                (first != cell).then_some(Duplicate { digit, house, cells: [first, cell] })
            })
        })
    }

    /// The cells in which two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// Whether this grid has every digit of `other`, in the same place.
    pub(crate) fn extends(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(&ours, &theirs)| theirs == 0 || ours == theirs)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// A digit that stands twice in one house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duplicate {
    /// The repeated digit.
    pub digit: Digit,
    /// The house that holds it twice.
    pub house: House,
    /// The two places.
    pub cells: [Cell; 2],
}

impl fmt::Display for Duplicate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = &self.cells.map(Cell::spelled_out);
        Text::FaultDuplicate { digit: &self.digit, house: &self.house, first, second }.fmt(f)
    }
}

/// The text is not 81 characters out of `1` to `9`, `0` and `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a grid is 81 characters, each 1 to 9, or 0 or . for a blank")]
pub struct ParseGridError;

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut values: [u8; 81] = text.as_bytes().try_into().map_err(|_| ParseGridError)?;
        // No early exit, so that the loop vectorises.
        let mut highest = 0;
        for value in &mut values {
            *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
            highest = highest.max(*value);
        }
        if highest <= 9 { Ok(Self(values)) } else { Err(ParseGridError) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.0.map(|value| if value == 0 { b'.' } else { b'0' + value });
        f.write_str(str::from_utf8(&line).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_string())
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
