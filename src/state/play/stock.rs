//! One puzzle for each classic choice, and for any other that was taken, made ahead so that a new game is there at once.

use crate::platform::{random_seed, worker::Worker};
use crate::state::failure::Failure;
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::{Level, Recipe, Variant};
use ninefold_worker::{Generate, Graded};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Level(Variant, Level),
    Clues(usize),
}

/// The games that are offered by their number of clues.
pub const CLUE_COUNTS: [usize; 3] = [40, 32, 26];

impl Choice {
    async fn generate(self) -> Result<Graded, Failure> {
        let recipe = match self {
            Self::Level(variant, level) => Recipe::level(level).with_variant(variant),
            Self::Clues(clues) => Recipe::clues(clues),
        };
        Ok(Worker::STOCK.run(Generate { recipe, seed: random_seed(), index: 0 }).await??)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Stock(StoredValue<Vec<(Choice, Graded)>>);

impl Stock {
    pub fn new() -> Self {
        let stock = Self(StoredValue::default());
        Level::GENERATED
            .map(|level| Choice::Level(Variant::CLASSIC, level))
            .into_iter()
            .chain(CLUE_COUNTS.map(Choice::Clues))
            .for_each(|choice| stock.order(choice));
        stock
    }

    pub async fn take(self, choice: Choice) -> Result<Graded, Failure> {
        let place = self.0.read_value().iter().position(|(kind, _)| *kind == choice);
        self.order(choice);
        match place {
            Some(place) => Ok(self.0.write_value().swap_remove(place).1),
            None => choice.generate().await,
        }
    }

    fn order(self, choice: Choice) {
        spawn_local(async move {
            // A failure is reported when someone asks for the puzzle.
            if let Ok(puzzle) = choice.generate().await {
                self.0.write_value().push((choice, puzzle));
            }
        });
    }
}
