//! Finding out a puzzle's level, and whether it is a daily one.

use super::Session;
use crate::platform::{clock, worker::Worker};
use crate::state::failure::Failure;
use leptos::task::spawn_local;
use ninefold_engine::{Level, Puzzle, Size};
use ninefold_game::Day;
use ninefold_worker::{Generate, GradePuzzle, Graded};

pub(super) async fn daily_puzzle(day: Day, level: Level) -> Result<Graded, Failure> {
    let (recipe, seed) = day.recipe(level);
    Ok(Worker::STOCK.run(Generate { recipe, seed, index: 0 }).await??)
}

impl Session {
    /// Finds the level of a puzzle from elsewhere, and whether it is today's daily puzzle.
    pub(super) fn identify(self) {
        let (id, puzzle, details) = (self.id(), self.peek().puzzle().clone(), self.peek().details);
        let today = clock::today();
        let finding = async move {
            let level = match details.level {
                Some(level) => level,
                None => Worker::STOCK.run(GradePuzzle(puzzle.clone())).await?.level,
            };
            let may_be_daily = details.daily.is_none()
                && !details.practice
                && puzzle.layout().variant() == today.recipe(level).0.variant()
                && is_half_turn_symmetric(&puzzle);
            let is_daily =
                may_be_daily && level != Level::Extreme && daily_puzzle(today, level).await?.puzzle == puzzle;
            if is_daily || details.level.is_none() {
                self.label(id, level, is_daily.then_some(today));
            }
            Ok::<_, Failure>(())
        };
        // After a failure it is tried again when the game ends, and whenever it is opened.
        spawn_local(async move { _ = finding.await });
    }
}

/// As every daily puzzle is.
fn is_half_turn_symmetric(puzzle: &Puzzle) -> bool {
    let has_clue: Vec<_> = Size::Nine.cells().iter().map(|cell| puzzle.givens().get(cell).is_some()).collect();
    has_clue.iter().eq(has_clue.iter().rev())
}
