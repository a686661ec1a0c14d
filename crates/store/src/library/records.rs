//! Wins, times and streaks. They are worked out from the finished games, and never stored apart.

use crate::Record;
use crate::Store;
use fnv::FnvHashMap;
use ninefold_engine::{Level, Variant};
use ninefold_game::{DailyPuzzle, Day, Details, Game, GameId, Times};
use std::collections::HashSet;

const LEVELS: usize = Level::Extreme as usize + 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    /// The kinds and sizes that have a win.
    variants: Vec<(Variant, [LevelRecords; LEVELS])>,
    days_won: HashSet<Day>,
    streak_days: HashSet<Day>,
    days_with_a_win: HashSet<Day>,
}

/// How far a daily puzzle has got, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum DailyStanding {
    Begun,
    /// It cannot be won any more.
    Revealed,
    Won,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelRecords {
    pub wins: usize,
    pub times: Option<Times>,
}

impl Records {
    pub fn at(&self, variant: Variant, level: Level) -> LevelRecords {
        let levels = self.variants.iter().find(|(other, _)| *other == variant);
        levels.map_or_else(LevelRecords::default, |(_, levels)| levels[level as usize])
    }

    /// The kinds and sizes in which a game was won.
    pub fn variants(&self) -> impl Iterator<Item = Variant> {
        self.variants.iter().map(|(variant, _)| *variant)
    }

    /// The dates whose daily puzzle was won.
    pub fn days_won(&self) -> &HashSet<Day> {
        &self.days_won
    }

    /// The dates whose daily puzzle was won on the day.
    pub fn streak_days(&self) -> &HashSet<Day> {
        &self.streak_days
    }

    /// Whether any game was won on a date.
    pub fn has_win_on(&self, day: Day) -> bool {
        self.days_with_a_win.contains(&day) || self.streak_days.contains(&day)
    }

    pub fn streak(&self, today: Day) -> usize {
        today.streak(&self.streak_days)
    }
}

impl Store {
    pub fn records(&self) -> Records {
        let (mut records, mut tallies) = (Records::default(), Vec::<(Variant, [(usize, Vec<Details>); LEVELS])>::new());
        for record in self.finished().filter(|record| record.is_won()) {
            records.days_won.extend(record.details.daily);
            records.days_with_a_win.extend(record.details.finished_on);
            records.streak_days.extend(record.details.streak_day());
        }
        for record in self.first_wins() {
            let Some(level) = record.details.level else { continue };
            let place = tallies.partition_point(|(variant, _)| *variant < record.variant);
            if tallies.get(place).is_none_or(|(variant, _)| *variant != record.variant) {
                tallies.insert(place, (record.variant, Default::default()));
            }
            let (wins, times) = &mut tallies[place].1[level as usize];
            *wins += 1;
            times.extend(record.sets_time().then_some(record.details));
        }
        let of_level = |(wins, times): (_, Vec<_>)| LevelRecords { wins, times: Times::of(&times) };
        records.variants = tallies.into_iter().map(|(variant, levels)| (variant, levels.map(of_level))).collect();
        records
    }

    /// A number that changes whenever the finished games do.
    pub fn records_revision(&self) -> u64 {
        self.library.shelf_changes
    }

    /// The times of a level's wins, apart from one game's.
    pub fn times_without(&self, variant: Variant, level: Level, id: GameId) -> Option<Times> {
        let others = self.timed_wins(variant, level).filter(|record| record.id != id);
        Times::of(&others.map(|record| record.details).collect::<Vec<_>>())
    }

    /// The last `count` wins that set a time at a level, the earliest first.
    pub fn latest_times(&self, variant: Variant, level: Level, count: usize) -> Vec<Details> {
        let mut wins: Vec<_> = self.timed_wins(variant, level).collect();
        wins.sort_unstable_by_key(|record| (record.details.updated_ms, record.id));
        wins[wins.len().saturating_sub(count)..].iter().map(|record| record.details).collect()
    }

    /// A puzzle that was won on two devices counts once, by its first win: the second was a replay.
    fn first_wins(&self) -> impl Iterator<Item = &Record> {
        let mut firsts = FnvHashMap::default();
        for win in self.finished().filter(|record| record.is_won()) {
            let first: &mut &Record = firsts.entry(&win.clues).or_insert(win);
            *first = std::cmp::min_by_key(*first, win, |record| (record.details.updated_ms, record.id));
        }
        firsts.into_values()
    }

    fn timed_wins(&self, variant: Variant, level: Level) -> impl Iterator<Item = &Record> {
        self.first_wins().filter(move |record| {
            (record.variant, record.details.level) == (variant, Some(level)) && record.sets_time()
        })
    }

    pub fn daily_standing(&self, daily: DailyPuzzle) -> Option<DailyStanding> {
        let of_record = |record: &Record| {
            if record.is_won() {
                Some(DailyStanding::Won)
            } else {
                record.details.revealed.then_some(DailyStanding::Revealed)
            }
        };
        let of_game = |game: &Game| {
            if game.details.revealed {
                Some(DailyStanding::Revealed)
            } else {
                game.is_started().then_some(DailyStanding::Begun)
            }
        };
        let is_it = |variant, details: &Details| DailyPuzzle::of(variant, details) == Some(daily);
        let finished = self.finished().filter(|record| is_it(record.variant, &record.details)).filter_map(of_record);
        let begun = self.unfinished().filter(|game| is_it(game.puzzle().layout().variant(), &game.details));
        let deleted = self.seen().iter().any(|seen| seen.daily == Some(daily)).then_some(DailyStanding::Revealed);
        finished.chain(begun.filter_map(of_game)).chain(deleted).max()
    }
}
