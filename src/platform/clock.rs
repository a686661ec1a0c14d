use futures_util::future::{Either, select};
use gloo_timers::future::sleep;
use js_sys::{Array, Date, Intl, JSON, Object};
use leptos::prelude::window;
use ninefold_game::Day;
use ninefold_text::{Text, t};
use std::{pin::pin, time::Duration};

const DAY_MS: f64 = 86_400_000.0;

/// The wall clock, which the user may set.
pub fn now_ms() -> u64 {
    Date::now() as u64
}

/// A clock that only goes forward, for measuring time.
pub fn steady_ms() -> u64 {
    window().performance().map_or(0, |performance| performance.now() as u64)
}

/// The date where the user is.
pub fn today() -> Day {
    day_of(now_ms())
}

/// The user's date at a moment of the wall clock.
pub fn day_of(milliseconds: u64) -> Day {
    let moment = Date::new(&(milliseconds as f64).into());
    Day(((moment.get_time() - moment.get_timezone_offset() * 60_000.0) / DAY_MS).floor() as i32)
}

/// `25 Dec 2026`.
pub fn date_text(day: Day) -> String {
    thread_local! {
        static FORMAT: js_sys::Function = {
            let options = JSON::parse(r#"{"dateStyle": "medium", "timeZone": "UTC"}"#).unwrap_or_default();
            Intl::DateTimeFormat::new(&Array::of1(&t(Text::Locale).into()), &Object::from(options)).format()
        };
    }
    let text = FORMAT.with(|format| format.call1(format, &(f64::from(day.0) * DAY_MS).into()));
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// What the work gives, or `None` if it takes longer than `limit`.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), sleep(limit)).await {
        Either::Left((outcome, _)) => Some(outcome),
        Either::Right(_) => None,
    }
}
