//! What the networks see in each cell of a grid.

use crate::ranking::{median, ranked};
use crate::{cut::View, network, patch::Patch};
use ninefold_engine::{Cell, Digit, Size};

const DIGIT_SIDE: usize = 32;
const MARKS_SIDE: usize = 48;
/// Ink under this share of the usual digit's contrast is left faint, or else show-through would look like print.
const FLOOR_ON_PAPER: f32 = 0.45;
const FLOOR_ON_SCREEN: f32 = 0.22;
/// A cell with nothing over this share of the floor is blank, and spared the network.
const FAINTEST: f32 = 0.6;
/// Every puzzle has this many digits or more, so the cell of this rank has a usual one.
const USUAL_RANK: usize = 12;
/// The height, as a share of the cut, of the digits that the network knows best, and of the smallest.
const USUAL_HEIGHT: f32 = 0.5;
const LEAST_HEIGHT: f32 = 0.36;
/// A digit under this share of the others' height is a pencil mark. Old-style figures are 0.7.
const MARK_HEIGHT: f32 = 0.58;

/// The cells of a grid, cut out.
pub struct Cuts<'a> {
    pub view: View<'a>,
    pub patches: Vec<Patch>,
    pub light: Light,
}

/// How a grid's digits stand out.
#[derive(Clone, Copy)]
pub struct Light {
    is_ink_dark: bool,
    /// The usual digit's contrast, as a share of its cell's range.
    usual: f32,
    pub is_screen: bool,
}

/// The digit network's outputs for one cell. `train/lessons.py` gives their order.
#[derive(Clone, Copy)]
pub struct Prediction {
    /// Of a blank, and of each digit.
    chances: [f32; 10],
    /// The log odds that the digit lies 0 to 3 quarter turns clockwise.
    pub turns: [f32; 4],
    /// The log odds that the digit is handwritten.
    pub handwriting: f32,
    pub has_marks: bool,
}

impl<'a> Cuts<'a> {
    /// Cuts closer where all the digits are small, since a small digit alone is a pencil mark.
    pub fn new(view: View<'a>) -> Self {
        let whole = Self::as_viewed(view);
        let inked = whole.patches.iter().filter(|patch| patch.contrast.abs() > whole.light.floor(patch));
        let height = ranked(inked.map(Patch::ink_height).collect(), USUAL_RANK / 2);
        if (0.1..LEAST_HEIGHT).contains(&height) {
            Self::as_viewed(View { zoom: USUAL_HEIGHT / height, ..view })
        } else {
            whole
        }
    }

    fn as_viewed(view: View<'a>) -> Self {
        let patches: Vec<_> = Size::Nine.cells().iter().map(|cell| view.cut(cell, DIGIT_SIDE)).collect();
        let is_ink_dark = patches.iter().map(|patch| patch.contrast).sum::<f32>() < 0.0;
        let shares = patches.iter().map(|patch| patch.contrast.abs() / patch.range(is_ink_dark));
        let is_screen = patches.iter().filter(|patch| patch.is_flat()).count() > patches.len() / 3;
        Self {
            view,
            light: Light { is_ink_dark, is_screen, usual: ranked(shares.collect(), USUAL_RANK).max(0.08) },
            patches,
        }
    }

    /// A cell's contrast, where the usual digit's is 1.
    pub fn strength(&self, cell: Cell) -> f32 {
        let patch = &self.patches[Size::Nine.place(cell)];
        patch.contrast.abs() / self.light.usual_contrast(patch)
    }

    pub fn predictions(&self) -> Vec<Prediction> {
        let mut predictions: Vec<_> = self.patches.iter().map(|patch| self.predict(patch)).collect();
        let digits =
            predictions.iter_mut().zip(&self.patches).filter(|(prediction, _)| prediction.likeliest().is_some());
        let (digits, heights): (Vec<_>, Vec<_>) =
            digits.map(|(prediction, patch)| (prediction, patch.ink_height())).unzip();
        let usual = median(&heights);
        for (prediction, _) in digits.into_iter().zip(heights).filter(|&(_, height)| height < MARK_HEIGHT * usual) {
            *prediction = Prediction { has_marks: true, ..Prediction::BLANK };
        }
        predictions
    }

    fn predict(&self, patch: &Patch) -> Prediction {
        if patch.peak < FAINTEST * self.light.floor(patch) {
            return Prediction::BLANK;
        }
        let outputs = network::DIGITS.run(&patch.ink(self.light.floor(patch), self.light.is_ink_dark));
        let most = outputs[..10].iter().copied().fold(f32::MIN, f32::max);
        let odds: [f32; 10] = std::array::from_fn(|class| (outputs[class] - most).exp());
        let total: f32 = odds.iter().sum();
        let [.., upright, right, inverted, left, handwriting, marks] = outputs;
        let turns = [upright, right, inverted, left];
        Prediction { chances: odds.map(|odds| odds / total), turns, handwriting, has_marks: marks > 0.0 }
    }
}

impl Light {
    fn usual_contrast(&self, patch: &Patch) -> f32 {
        self.usual * patch.range(self.is_ink_dark)
    }

    fn floor(&self, patch: &Patch) -> f32 {
        self.usual_contrast(patch) * if self.is_screen { FLOOR_ON_SCREEN } else { FLOOR_ON_PAPER }
    }

    /// The chance that each digit is pencilled into a cell.
    pub fn marks(&self, view: View, cell: Cell) -> [f32; 9] {
        let patch = view.cut(cell, MARKS_SIDE);
        let outputs = network::MARKS.run(&patch.ink(self.floor(&patch), self.is_ink_dark));
        std::array::from_fn(|digit| 1.0 / (1.0 + (-outputs[digit]).exp()))
    }
}

impl Prediction {
    const BLANK: Self = {
        let mut chances = [0.0; 10];
        chances[0] = 1.0;
        Self { chances, turns: [0.0; 4], handwriting: 0.0, has_marks: false }
    };

    #[cfg(test)]
    pub fn between(first: Option<Digit>, second: Option<Digit>, chance_of_second: f32) -> Self {
        let mut chances = [0.0; 10];
        for (digit, chance) in [(first, 1.0 - chance_of_second), (second, chance_of_second)] {
            chances[usize::from(digit.map_or(0, Digit::get))] += chance;
        }
        Self { chances, ..Self::BLANK }
    }

    pub fn chance(&self, digit: Option<Digit>) -> f32 {
        self.chances[usize::from(digit.map_or(0, Digit::get))]
    }

    pub fn likeliest(&self) -> Option<Digit> {
        Size::Nine
            .digits()
            .iter()
            .map(Some)
            .fold(None, |best, digit| if self.chance(digit) > self.chance(best) { digit } else { best })
    }
}
