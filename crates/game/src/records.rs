//! Times and streaks. They are worked out from the finished games, and never stored apart.

use crate::Game;
use ninefold_engine::{Level, Recipe, Symmetry};
use serde::{Deserialize, Serialize};

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The recipe and the seed whose puzzle 0 is this date's, for everyone.
    pub fn recipe(self, level: Level) -> (Recipe, u64) {
        (Recipe::level(level).with_symmetry(Symmetry::HalfTurn), (self.0 as u64) << 8 | level as u64)
    }
}

/// How fast a level's games were won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// The number of wins.
    pub wins: usize,
    /// The shortest time.
    pub best_ms: u64,
    /// The median time.
    pub typical_ms: u64,
}

impl Times {
    /// The times of the games won at `level`, if there are any.
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>, level: Level) -> Option<Self> {
        let won = games.filter(|game| game.is_won() && game.details.level == Some(level));
        let times =
            won.map(|game| game.details.elapsed_ms).collect::<std::collections::BinaryHeap<_>>().into_sorted_vec();
        let (best_ms, wins) = (*times.first()?, times.len());
        Some(Self { wins, best_ms, typical_ms: times[(wins - 1) / 2].midpoint(times[wins / 2]) })
    }
}

/// The number of days in a row, up to today or yesterday, whose daily puzzle was won at some level.
pub fn daily_streak<'a>(games: impl Iterator<Item = &'a Game>, today: Day) -> usize {
    let days: Vec<Day> = games.filter(|game| game.is_won()).filter_map(|game| game.details.daily).collect();
    let last = if days.contains(&today) { today.0 } else { today.0 - 1 };
    (0..).take_while(|back| days.contains(&Day(last - back))).count()
}
