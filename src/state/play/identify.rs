//! Finding out a puzzle's level, and whether it is a daily one.

use super::Session;
use crate::platform::{clock, worker::Worker};
use crate::state::failure::Failure;
use leptos::task::spawn_local;
use ninefold_engine::{Puzzle, Size, Variant};
use ninefold_game::DailyPuzzle;
use ninefold_worker::{Generate, GradePuzzle, Graded};

pub(super) async fn daily_puzzle(daily: DailyPuzzle) -> Result<Graded, Failure> {
    let (recipe, seed) = daily.recipe();
    Ok(Worker::STOCK.run(Generate { recipe, seed, index: 0 }).await??)
}

impl Session {
    /// Finds the level of a puzzle from elsewhere, and whether it is today's daily puzzle.
    pub(super) fn identify(self) {
        let (id, puzzle, details) = (self.id(), self.peek().puzzle().clone(), self.peek().details);
        if !puzzle.is_proved() {
            return;
        }
        let today = clock::today();
        let finding = async move {
            let level = match details.level {
                Some(level) => level,
                None => Worker::STOCK.run(GradePuzzle(puzzle.clone())).await?.level,
            };
            let daily = DailyPuzzle { day: today, variant: puzzle.layout().variant(), level };
            // Other kinds take long to make, so only a puzzle from elsewhere is compared.
            let is_worth_comparing = if daily.variant == Variant::CLASSIC {
                is_half_turn_symmetric(&puzzle)
            } else {
                details.level.is_none()
            };
            let may_be_daily = details.daily.is_none() && !details.practice && daily.exists();
            let is_daily = may_be_daily && is_worth_comparing && daily_puzzle(daily).await?.puzzle == puzzle;
            if is_daily || details.level.is_none() {
                self.label(id, level, is_daily.then_some(today));
            }
            Ok::<_, Failure>(())
        };
        // After a failure it is tried again when the game ends, and whenever it is opened.
        spawn_local(async move { _ = finding.await });
    }
}

/// As every classic daily puzzle is.
fn is_half_turn_symmetric(puzzle: &Puzzle) -> bool {
    let has_clue: Vec<_> = Size::Nine.cells().iter().map(|cell| puzzle.givens().get(cell).is_some()).collect();
    has_clue.iter().eq(has_clue.iter().rev())
}
