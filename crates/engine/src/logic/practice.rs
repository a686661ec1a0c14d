//! Positions in which a given technique is the simplest next move.

use super::{Step, Technique, hint::take_step, position::Position};
use crate::generate::{disguised, minimal};
use crate::{Kind, Level, Puzzle, Recipe, Size, Variant, random::Random};

const FRESH_PUZZLES: usize = 40;
const DISGUISES: usize = 200;

/// `slug puzzle` lines for the rare techniques, written by the `stock` example.
const STOCK: &str = include_str!("practice_stock.txt");

impl Technique {
    /// A puzzle, and the step of its walk-through at which this technique is first the simplest
    /// move. Gives one for every technique in [`Technique::taught`] and, in a puzzle of
    /// another kind, for those in [`Technique::taught_for_kinds`].
    pub fn practice(self, seed: u64) -> Option<(Puzzle, Step)> {
        if let Some(recipe) = self.recipe_of_other_kind() {
            return (0..FRESH_PUZZLES as u64 * 5)
                .find_map(|index| self.first_use_in(recipe.generate(seed, index).ok()?));
        }
        let mut random = Random::new(seed, self as u64);
        let slug = self.slug();
        let stock = STOCK.lines().filter_map(|line| line.strip_prefix(&slug)?.strip_prefix(' '));
        let stock: Vec<Puzzle> = stock.filter_map(|clues| Puzzle::new(clues.parse().ok()?).ok()).collect();
        let attempts = if stock.is_empty() { FRESH_PUZZLES * 25 } else { FRESH_PUZZLES + DISGUISES };
        (0..attempts).find_map(|attempt| {
            let puzzle = match stock.len() {
                count if count > 0 && attempt >= FRESH_PUZZLES => disguised(&stock[random.below(count)], &mut random),
                _ => minimal(&mut random),
            };
            self.first_use_in(puzzle)
        })
    }

    fn first_use_in(self, puzzle: Puzzle) -> Option<(Puzzle, Step)> {
        let mut position = Position::of(&puzzle);
        let step = std::iter::from_fn(|| take_step(&mut position)).find(|step| step.technique == self)?;
        Some((puzzle, step))
    }

    fn recipe_of_other_kind(self) -> Option<Recipe> {
        let (kind, level) = match self {
            Self::CommonPeer => (Kind::Diagonal, Level::Hard),
            Self::LawOfLeftovers => (Kind::Jigsaw, Level::Expert),
            Self::CageRemainder => (Kind::Killer, Level::Easy),
            Self::CageCombination | Self::RuleOf45 => (Kind::Killer, Level::Medium),
            Self::LockedInCage | Self::InniesAndOuties => (Kind::Killer, Level::Hard),
            Self::InnieOutieDifference => (Kind::Killer, Level::Expert),
            _ => return None,
        };
        Some(Recipe::level(level).with_variant(Variant::new(kind, Size::Nine)))
    }
}
