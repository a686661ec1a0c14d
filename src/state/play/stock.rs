//! One puzzle of each kind, made ahead so that a new game is there at once.

use crate::platform::random_seed;
use crate::platform::worker::{Failure, Worker};
use crate::state::spawn;
use leptos::prelude::*;
use ninefold_engine::{Level, Recipe};
use ninefold_worker::{Generate, Graded};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Level(Level),
    /// A name and its number of clues.
    Classic(&'static str, usize),
}

impl Choice {
    pub const CLASSICS: [(&str, usize); 3] = [("easy", 40), ("medium", 32), ("hard", 26)];

    async fn generate(self, worker: Worker) -> Result<Graded, Failure> {
        let recipe = match self {
            Self::Level(level) => Recipe::level(level),
            Self::Classic(_, clues) => Recipe::clues(clues),
        };
        Ok(worker.run(Generate { recipe, seed: random_seed(), index: 0 }).await??)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Stock {
    ready: StoredValue<Vec<(Choice, Graded)>>,
    is_started: StoredValue<bool>,
}

impl Stock {
    pub fn new() -> Self {
        Self { ready: StoredValue::default(), is_started: StoredValue::default() }
    }

    pub fn fill(self) {
        if !std::mem::replace(&mut *self.is_started.write_value(), true) {
            let classics = Choice::CLASSICS.map(|(name, clues)| Choice::Classic(name, clues));
            Level::GENERATED.map(Choice::Level).into_iter().chain(classics).for_each(|choice| self.order(choice));
        }
    }

    pub async fn take(self, choice: Choice) -> Result<Graded, Failure> {
        let place = self.ready.read_value().iter().position(|(kind, _)| *kind == choice);
        self.order(choice);
        match place {
            Some(place) => Ok(self.ready.write_value().swap_remove(place).1),
            None => choice.generate(Worker::STOCK).await,
        }
    }

    fn order(self, choice: Choice) {
        spawn(async move {
            // A failure is reported when someone asks for the puzzle.
            if let Ok(puzzle) = choice.generate(Worker::STOCK).await {
                self.ready.write_value().push((choice, puzzle));
            }
        });
    }
}
