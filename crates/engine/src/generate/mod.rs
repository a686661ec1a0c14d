//! Making puzzles that are true to their label.
//!
//! For a classic puzzle, the generator draws a clue count from the band, digs a random full grid down to a minimal
//! puzzle, and puts clues back while the puzzle stays harder than the level below. It gives up with a message after
//! 60,000 attempts, which can happen for Master with 22 clues and a symmetry.

mod by_logic;
mod dig;
mod kinds;
mod large;
mod needing;
mod recipe;
mod symmetry;

pub(crate) use dig::{disguised, full_grid, minimal};
pub use recipe::{GenerateError, Recipe};
pub use symmetry::Symmetry;

use crate::{Layout, Puzzle, logic::is_easy, random::Random};

impl Puzzle {
    /// A random puzzle from which no clue can be taken, of any level including Extreme.
    pub fn minimal(seed: u64) -> Self {
        minimal(&mut Random::new(seed, 0))
    }

    /// A random Easy puzzle. Unlike a [`Recipe`] it links none of the harder techniques, which
    /// keeps a WebAssembly module small.
    pub fn easy(seed: u64) -> Self {
        let mut random = Random::new(seed, 0);
        let band = crate::Level::Easy.clue_band().into_iter().flatten().collect::<Vec<_>>();
        loop {
            let wanted = band[random.below(band.len())];
            let draft = dig::dug_classic(Symmetry::None, wanted, &mut random);
            if draft.given().len() == wanted && is_easy(draft.givens()) {
                return draft.puzzle(Layout::CLASSIC);
            }
        }
    }
}
