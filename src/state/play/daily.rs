//! Today's puzzle, the streak, and the offer that greets a new day.

use super::{Advice, Play};
use crate::platform::{clock, dom};
use crate::state::library::Library;
use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*};
use ninefold_engine::{Level, Variant};
use ninefold_game::Day;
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

    pub fn standing(self, day: Day, level: Level) -> Option<DailyStanding> {
        self.library.read(|store| store.daily_standing(day, level))
    }

    /// Tells whether this is the first visit of the day to this tab.
    pub(super) fn note_visit(self) -> bool {
        let today = Some(clock::today());
        std::mem::replace(&mut *self.greeted_on.write_value(), today) != today
    }
}

impl Play {
    /// Offers today's puzzle, if the board holds a game of an earlier day that is over, was never begun,
    /// or could be taken for today's.
    pub(super) fn greet_new_day(self) {
        let (today, game) = (clock::today(), self.session.peek().clone());
        let is_old = game.details.updated_ms > 0 && clock::day_of(game.details.updated_ms) < today;
        let is_idle = game.is_finished() || !(game.is_started() || game.details.practice);
        if !self.daily.note_visit() || !is_old || untrack(|| self.daily.is_won(today)) {
            return;
        }
        if is_idle {
            self.advice.set(Some(Advice::DailyOffer));
        } else if let Some(day) = game.details.daily.filter(|&day| day < today) {
            self.advice.set(Some(Advice::DailyIsOver(day)));
        }
    }

    /// A finished board gives way to the offer. One that can be played has the offer beside it.
    pub fn offer_covers_board(self) -> bool {
        self.session.is_finished() && self.advice() == Some(Advice::DailyOffer)
    }

    /// The level of the game on the board, or the nearest that can be made.
    pub fn usual_level(self) -> Level {
        self.session.read().details.level.unwrap_or(Level::Easy).min(Level::Master)
    }

    /// The kind and size of the game on the board, or the nearest that can be made.
    pub fn usual_variant(self) -> Variant {
        self.session.layout().variant().nearest_generated()
    }

    pub fn accept_daily_offer(self) {
        self.open_daily(clock::today(), self.usual_level());
    }
}
