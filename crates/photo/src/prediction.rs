//! From the digit network's outputs to the chance of each digit.

use crate::network;
use ninefold_engine::{Digit, DigitSet, Size};
use std::ops::Range;

/// The digit network's outputs. A blank and 1 to 16 come first. `train/lessons.py` has the same.
const LETTERS: Range<usize> = 17..24;
const ZERO: usize = 24;
const TURNS: usize = 25;
const HANDWRITING: usize = 29;
const HAS_MARKS: usize = 30;
/// The log odds against a symbol that a grid's other cells do not lead one to expect.
const UNEXPECTED: f32 = 5.0;

/// How a grid writes its digits above 9.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    Numbers,
    /// 1 to 9, and then A to G.
    Letters,
    /// 0 to 9, and then A to F.
    FromZero,
}

impl Notation {
    pub fn of(size: Size, outputs: &[Option<Vec<f32>>]) -> Self {
        let chances: Vec<_> = outputs.iter().flatten().map(|own| network::chances(&own[..TURNS])).collect();
        let count = |symbols: Range<usize>| chances.iter().flat_map(|own| &own[symbols.clone()]).sum::<f32>();
        let last_letter = LETTERS.start + size.side().saturating_sub(10);
        match size.is_large() && count(LETTERS) > count(10..LETTERS.start) {
            false => Self::Numbers,
            true if count(ZERO..TURNS) > count(last_letter..last_letter + 1) + 0.5 => Self::FromZero,
            true => Self::Letters,
        }
    }

    /// The output for a blank, which is 0, or a digit.
    fn output(self, value: usize) -> usize {
        match (self, value) {
            (Self::FromZero, 1) => ZERO,
            (Self::FromZero, 2..) => Self::Letters.output(value - 1),
            (Self::Letters, 10..) => LETTERS.start + value - 10,
            _ => value,
        }
    }
}

/// What the digit network makes of one cell.
#[derive(Clone, Copy)]
pub struct Prediction {
    /// Of a blank, and of each digit.
    chances: [f32; Digit::MOST + 1],
    /// The log odds that the digit lies 0 to 3 quarter turns clockwise.
    pub turns: [f32; 4],
    /// The log odds that the digit is handwritten.
    pub handwriting: f32,
    pub has_marks: bool,
}

impl Default for Prediction {
    /// A sure blank.
    fn default() -> Self {
        let chances = std::array::from_fn(|value| f32::from(value == 0));
        Self { chances, turns: [0.0; 4], handwriting: 0.0, has_marks: false }
    }
}

impl Prediction {
    /// A symbol that the grid cannot have takes its chance from all that it can.
    pub fn new(outputs: &[f32], size: Size, notation: Notation) -> Self {
        let is_expected = |output| output < 10 || (0..=size.side()).any(|value| notation.output(value) == output);
        let weighed = (0..TURNS).map(|output| outputs[output] - if is_expected(output) { 0.0 } else { UNEXPECTED });
        let all = network::chances(&weighed.collect::<Vec<_>>());
        Self {
            chances: std::array::from_fn(|value| if value <= size.side() { all[notation.output(value)] } else { 0.0 }),
            turns: std::array::from_fn(|turns| outputs[TURNS + turns]),
            handwriting: outputs[HANDWRITING],
            has_marks: outputs[HAS_MARKS] > 0.0,
        }
    }

    /// A pencil mark, and so no digit.
    pub fn of_marks() -> Self {
        Self { has_marks: true, ..Self::default() }
    }

    /// The chance of what is likeliest.
    pub fn sureness(&self) -> f32 {
        self.chance(self.likeliest())
    }

    /// Another look at the cell, which has a share of the say. What else is known of a digit is from a look that saw one.
    pub fn with(self, other: Self, share: f32) -> Self {
        let chances = std::array::from_fn(|value| self.chances[value] * (1.0 - share) + other.chances[value] * share);
        Self { chances, has_marks: self.has_marks, ..if self.likeliest().is_none() { other } else { self } }
    }

    #[cfg(test)]
    pub fn between(first: Option<Digit>, second: Option<Digit>, chance_of_second: f32) -> Self {
        let mut chances = [0.0; Digit::MOST + 1];
        for (digit, chance) in [(first, 1.0 - chance_of_second), (second, chance_of_second)] {
            chances[usize::from(digit.map_or(0, Digit::get))] += chance;
        }
        Self { chances, ..Self::default() }
    }

    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        self.chances[usize::from(digit.map_or(0, Digit::get))]
    }

    pub fn likeliest(&self) -> Option<Digit> {
        let digits = DigitSet::ALL.iter().map(Some);
        digits.fold(None, |best, digit| if self.chance(digit) > self.chance(best) { digit } else { best })
    }
}
