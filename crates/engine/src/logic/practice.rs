//! Positions in which a given technique is the simplest next move.

use super::{Step, Technique, hint::take_step, position::Position};
use crate::generate::{disguised, minimal};
use crate::{Puzzle, random::Random};

const FRESH_PUZZLES: usize = 40;
const DISGUISES: usize = 200;

/// `slug puzzle` lines for the rare techniques, written by the `stock` example.
const STOCK: &str = include_str!("practice_stock.txt");

impl Technique {
    /// A puzzle, and the step of its walk-through at which this technique is first the simplest
    /// move. Gives one for every technique in [`Technique::taught`].
    pub fn practice(self, seed: u64) -> Option<(Puzzle, Step)> {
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
            let mut position = Position::new(puzzle.clues());
            let step = std::iter::from_fn(|| take_step(&mut position)).find(|step| step.technique == self)?;
            Some((puzzle, step))
        })
    }
}
