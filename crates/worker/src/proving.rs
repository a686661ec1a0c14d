//! Whether grids are puzzles.

use crate::{Grids, Job};
use ninefold_engine::{Advice, NotAPuzzle, Puzzle, Setup};
use serde::{Deserialize, Serialize};

/// With the guesses that it may take.
#[derive(Serialize, Deserialize)]
pub struct Diagnose(pub Setup, pub u64);

pub type Diagnosis = Result<Puzzle, Box<Advice>>;

impl Job for Diagnose {
    type Output = Diagnosis;

    fn run(self) -> Diagnosis {
        self.0.diagnose(self.1)
    }
}

/// Finds the places of the grids that are not proved within so many guesses each, and cannot be played as drawn.
#[derive(Serialize, Deserialize)]
pub struct FindUnsound(pub Grids, pub u64);

impl Job for FindUnsound {
    type Output = Vec<(usize, NotAPuzzle)>;

    fn run(self) -> Self::Output {
        let unsound =
            |place| Some((place, self.0.get(place)?.0.prove_within(self.1).or_else(NotAPuzzle::as_drawn).err()?));
        (0..self.0.count()).filter_map(unsound).collect()
    }
}
