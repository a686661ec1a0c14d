//! Times and streaks. They are worked out from the finished games, and never stored apart.

use crate::Details;
use ninefold_engine::{Level, Variant};

/// Whether a win sets a time: the puzzle must have no more clues than an Easy one of its kind.
pub fn is_timed(variant: Variant, clues: usize) -> bool {
    variant.clue_band(Level::Easy).is_none_or(|band| clues <= *band.end())
}

/// How fast a level's games were won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Times {
    /// The number of wins that set a time.
    pub wins: usize,
    /// The shortest time of a win with no hint.
    pub best_ms: Option<u64>,
    /// The median time.
    pub typical_ms: u64,
}

impl Times {
    /// The best and the median time of these wins, if there are any.
    pub fn of(wins: &[Details]) -> Option<Self> {
        let mut times: Vec<_> = wins.iter().map(|win| win.elapsed_ms).collect();
        let middle = [wins.len().checked_sub(1)? / 2, wins.len() / 2];
        let [lower, upper] = middle.map(|place| *times.select_nth_unstable(place).1);
        let best_ms = wins.iter().filter(|win| win.hints == 0).map(|win| win.elapsed_ms).min();
        Some(Self { wins: wins.len(), best_ms, typical_ms: lower.midpoint(upper) })
    }
}
