//! The puzzles whose solution was shown in a game that has been deleted since. They cannot be won either.

use crate::record::Givens;
use crate::{Store, Value};
use ninefold_engine::{Puzzle, Variant};
use ninefold_game::{DailyPuzzle, Details};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct SeenSolutions(pub Vec<Seen>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Seen {
    pub digest: u64,
    pub daily: Option<DailyPuzzle>,
}

impl Seen {
    pub fn of(clues: &Givens, variant: Variant, details: &Details) -> Option<Self> {
        details.revealed.then(|| Self { digest: clues.digest(), daily: DailyPuzzle::of(variant, details) })
    }
}

impl Store {
    pub(crate) fn add_seen(&mut self, more: Vec<Seen>) {
        if !more.is_empty() {
            self.follow(SeenSolutions::KEY);
            let mut all = [self.seen(), more].concat();
            all.sort_unstable();
            all.dedup();
            self.set_value(&SeenSolutions(all));
        }
    }

    pub(crate) fn seen(&self) -> Vec<Seen> {
        self.value::<SeenSolutions>().unwrap_or_default().0
    }

    pub(crate) fn has_seen_solution(&self, puzzle: &Puzzle) -> bool {
        let digest = Givens::of(puzzle).digest();
        self.seen().iter().any(|seen| seen.digest == digest)
    }
}
