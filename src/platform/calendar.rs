//! Months and weeks, and dates in words.

use super::{clock, clock::DAY_MS, region::Region};
use js_sys::{Array, Date, Function, Intl, JSON, Object};
use ninefold_game::Day;
use ninefold_worker::locale;

const MONDAY: Day = Day(4);

thread_local! {
    static WEEK_START: Day = Day(MONDAY.0 - Region::of_user().days_before_monday());
    static DATE: Function = format(r#""dateStyle": "medium""#);
    static MOMENT: Function = format(r#""dateStyle": "medium", "timeStyle": "short""#);
    static MONTH: Function = format(r#""month": "long", "year": "numeric""#);
    static WEEKDAY: Function = format(r#""weekday": "short""#);
}

fn format(options: &str) -> Function {
    let options = JSON::parse(&format!(r#"{{{options}, "timeZone": "UTC"}}"#)).unwrap_or_default();
    Intl::DateTimeFormat::new(&Array::of1(&locale().into()), &Object::from(options)).format()
}

/// A day on which the user's weeks start.
pub fn week_start() -> Day {
    WEEK_START.with(|day| *day)
}

fn midnight(day: Day) -> Date {
    Date::new(&(f64::from(day.0) * DAY_MS).into())
}

fn written(format: &Function, day: Day) -> String {
    format.call1(format, &midnight(day)).ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// `25 Dec 2026`.
pub fn date_text(day: Day) -> String {
    DATE.with(|format| written(format, day))
}

/// `25 Dec 2026, 14:05`, by the local clock.
pub fn moment_text(milliseconds: u64) -> String {
    let local = Date::new(&clock::local_ms(milliseconds).into());
    MOMENT.with(|format| format.call1(format, &local).ok()?.as_string()).unwrap_or_default()
}

/// `Fri`.
pub fn weekday_text(day: Day) -> String {
    WEEKDAY.with(|format| written(format, day))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month {
    first: Day,
}

impl Month {
    const LONGEST: i32 = 31;

    pub fn of(day: Day) -> Self {
        Self { first: Day(day.0 + 1 - midnight(day).get_utc_date() as i32) }
    }

    pub fn previous(self) -> Self {
        Self::of(Day(self.first.0 - 1))
    }

    pub fn next(self) -> Self {
        Self::of(Day(self.first.0 + Self::LONGEST))
    }

    pub fn days(self) -> impl Iterator<Item = Day> {
        (self.first.0..self.next().first.0).map(Day)
    }

    /// How many days of its first week belong to the month before.
    pub fn days_before(self) -> usize {
        (self.first.0 - week_start().0).rem_euclid(7) as usize
    }

    /// `December 2026`.
    pub fn text(self) -> String {
        MONTH.with(|format| written(format, self.first))
    }
}
