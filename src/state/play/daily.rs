//! Today's date, and how the daily puzzles stand.

use crate::platform::{clock, dom};
use crate::state::library::Library;
use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*};
use ninefold_game::{DailyPuzzle, Day};
use ninefold_store::DailyStanding;

const DATE_CHECK_MS: u32 = 30_000;

#[derive(Clone, Copy)]
pub struct Daily {
    time_passed: Trigger,
    greeted_on: StoredValue<Option<Day>>,
    library: Library,
}

impl Daily {
    pub(super) fn new(library: Library) -> Self {
        let time_passed = Trigger::new();
        Interval::new(DATE_CHECK_MS, move || time_passed.notify()).forget();
        dom::listen(ev::visibilitychange, move |_| time_passed.notify());
        Self { time_passed, greeted_on: StoredValue::default(), library }
    }

    pub fn today(self) -> Day {
        self.time_passed.track();
        clock::today()
    }

    pub fn streak(self) -> usize {
        self.library.records().streak(self.today())
    }

    pub fn is_won(self, day: Day) -> bool {
        self.library.records().days_won().contains(&day)
    }

    pub fn is_won_in_time(self, day: Day) -> bool {
        self.library.records().streak_days().contains(&day)
    }

    pub fn has_win_on(self, day: Day) -> bool {
        self.library.records().has_win_on(day)
    }

    pub fn standing(self, puzzle: DailyPuzzle) -> Option<DailyStanding> {
        self.library.read(|store| store.daily_standing(puzzle))
    }

    /// Tells whether this is the first visit of the day to this tab.
    pub(super) fn note_visit(self) -> bool {
        let today = Some(clock::today());
        std::mem::replace(&mut *self.greeted_on.write_value(), today) != today
    }
}
