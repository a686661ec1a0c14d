use super::{Cell, CellSet, Digit, DigitSet};
use crate::{Size, text::Problem};
use fearless_simd::{Level, dispatch, prelude::*, u8x16};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::{fmt, str::FromStr};

/// A digit or a blank for each cell. It knows no rules: with a [`crate::Layout`], it makes a [`crate::Setup`].
///
/// It parses from and displays as the one line of a 9×9 grid, though one that has more displays as 16×16. For text in
/// any other shape, see [`crate::text::scan`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid(pub(crate) [u8; Cell::COUNT]);

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([0; _]);

    /// From the values of a 9×9 grid in reading order.
    #[inline(always)]
    pub(crate) fn of_nine(values: &[u8; 81]) -> Self {
        let mut grid = Self::EMPTY;
        grid.0
            .chunks_exact_mut(Digit::MOST)
            .zip(values.chunks_exact(9))
            .for_each(|(row, values)| row[..9].copy_from_slice(values));
        grid
    }

    /// The digit in a cell.
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes a digit or a blank.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::get);
    }

    /// The values of a row, with 0 for a blank.
    #[inline(always)]
    pub(crate) fn row(&self, row: usize) -> &[u8; Digit::MOST] {
        &self.0.as_chunks().0[row]
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        self.differences(&Self::EMPTY)
    }

    /// The number of digits.
    pub fn clue_count(&self) -> usize {
        self.filled().len()
    }

    /// The digits that stand in some cells.
    pub fn digits_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().filter_map(|cell| self.get(cell)).collect()
    }

    /// Those of the cells whose digit stands in another of them too.
    pub(crate) fn repeats_in(&self, cells: CellSet) -> CellSet {
        let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
        for digit in cells.iter().filter_map(|cell| self.get(cell)) {
            twice |= once & digit;
            once |= digit;
        }
        if twice.is_empty() {
            return CellSet::EMPTY;
        }
        cells.iter().filter(|&cell| self.get(cell).is_some_and(|digit| twice.contains(digit))).collect()
    }

    /// The grid without the cells and the digits that a size has no room for.
    pub(crate) fn within(mut self, size: Size) -> Self {
        let side = size.side();
        let highest: [u8; Digit::MOST] = std::array::from_fn(|column| if column < side { side as u8 } else { 0 });
        let (rows, spare_rows) = self.0.as_chunks_mut::<{ Digit::MOST }>().0.split_at_mut(side);
        for row in rows {
            *row = std::array::from_fn(|column| if row[column] <= highest[column] { row[column] } else { 0 });
        }
        spare_rows.fill([0; _]);
        self
    }

    /// The cells in which two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        dispatch!(Level::baseline(), simd => CellSet::from_rows(std::array::from_fn(|row| {
            let [own, others] = [self, other].map(|grid| u8x16::from_slice(simd, grid.row(row)));
            own.simd_ne(others).to_bitmask() as u16
        })))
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

impl FromStr for Grid {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut values: [u8; 81] = text.as_bytes().try_into().map_err(|_| Problem::of_line(text))?;
        // No early exit, so that the loop vectorises.
        let mut highest = 0;
        for value in &mut values {
            *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
            highest = highest.max(*value);
        }
        if highest <= 9 { Ok(Self::of_nine(&values)) } else { Err(Problem::of_line(text)) }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&if self.within(Size::Nine) == *self { Size::Nine } else { Size::LARGEST }.line(self))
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
        let text = String::deserialize(deserializer)?;
        text.parse().or_else(|error| Size::LARGEST.parse(&text).ok_or(error)).map_err(serde::de::Error::custom)
    }
}
