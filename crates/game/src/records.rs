//! Times and streaks. They are worked out from the finished games, and never stored apart.

use crate::Game;
use ninefold_engine::{Level, Recipe, Symmetry, Variant};
use serde::{Deserialize, Serialize};
use std::collections::HashSet;

/// A classic win from more clues than this, the most that an Easy puzzle has, sets no time.
pub const MOST_TIMED_CLUES: usize = *Level::Easy.clue_band().unwrap().end();

/// Whether a win sets a time: the puzzle must have no more clues than an Easy one of its kind.
pub fn is_timed(variant: Variant, clues: usize) -> bool {
    variant.clue_band(Level::Easy).is_none_or(|band| clues <= *band.end())
}

/// A calendar date, as days since 1 January 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The recipe and the seed whose puzzle 0 is this date's, for everyone.
    pub fn recipe(self, level: Level) -> (Recipe, u64) {
        (Recipe::level(level).with_symmetry(Symmetry::HalfTurn), (self.0 as u64) << 8 | level as u64)
    }

    /// The number of dates in a row, up to this one or the one before, that are among `days`.
    pub fn streak(self, days: &HashSet<Self>) -> usize {
        let last = if days.contains(&self) { self.0 } else { self.0 - 1 };
        (0..).take_while(|back| days.contains(&Self(last - back))).count()
    }
}

/// How fast a level's games were won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Times {
    /// The number of wins that set a time.
    pub wins: usize,
    /// The shortest time.
    pub best_ms: u64,
    /// The median time.
    pub typical_ms: u64,
}

impl Times {
    /// The times of the classic games won at `level`, if there are any.
    pub fn of<'a>(games: impl Iterator<Item = &'a Game>, level: Level) -> Option<Self> {
        let won = games
            .filter(|game| game.is_won() && game.puzzle().layout().is_classic() && game.details.level == Some(level));
        let timed = won.filter(|game| game.puzzle().clues().clue_count() <= MOST_TIMED_CLUES);
        Self::from_milliseconds(timed.map(|game| game.details.elapsed_ms).collect())
    }

    /// The best and the median of these times, if there are any.
    pub fn from_milliseconds(mut times: Vec<u64>) -> Option<Self> {
        let (best_ms, wins) = (*times.iter().min()?, times.len());
        let [lower, upper] = [(wins - 1) / 2, wins / 2].map(|place| *times.select_nth_unstable(place).1);
        Some(Self { wins, best_ms, typical_ms: lower.midpoint(upper) })
    }
}

/// The number of days in a row, up to today or yesterday, whose daily puzzle was won in time at some level.
pub fn daily_streak<'a>(games: impl Iterator<Item = &'a Game>, today: Day) -> usize {
    today.streak(&games.filter(|game| game.is_won()).filter_map(|game| game.details.streak_day()).collect())
}
