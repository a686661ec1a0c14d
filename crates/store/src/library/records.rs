//! Wins, times and streaks. They are worked out from the finished games, and never stored apart.

use crate::Store;
use ninefold_engine::Level;
use ninefold_game::{Day, Times};
use std::collections::HashSet;

const LEVELS: usize = Level::Extreme as usize + 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    levels: [LevelRecords; LEVELS],
    days_won: HashSet<Day>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRecords {
    pub wins: usize,
    pub times: Option<Times>,
}

impl Records {
    pub fn at(&self, level: Level) -> LevelRecords {
        self.levels[level as usize]
    }

    /// The dates whose daily puzzle was won.
    pub fn days_won(&self) -> &HashSet<Day> {
        &self.days_won
    }

    pub fn streak(&self, today: Day) -> usize {
        today.streak(&self.days_won)
    }
}

impl Store {
    pub fn records(&self) -> Records {
        let (mut records, mut times) = (Records::default(), <[Vec<u64>; LEVELS]>::default());
        for record in self.finished().filter(|record| record.is_won()) {
            records.days_won.extend(record.details.daily);
            let Some(level) = record.details.level else { continue };
            records.levels[level as usize].wins += 1;
            if record.sets_time() {
                times[level as usize].push(record.details.elapsed_ms);
            }
        }
        for (level, times) in records.levels.iter_mut().zip(times) {
            level.times = Times::from_milliseconds(times);
        }
        records
    }
}
