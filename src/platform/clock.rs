use futures_util::future::{Either, select};
use gloo_timers::future::sleep;
use js_sys::Date;
use leptos::prelude::window;
use ninefold_game::Day;
use std::{pin::pin, time::Duration};
use wasm_bindgen::prelude::wasm_bindgen;

pub(super) const DAY_MS: f64 = 86_400_000.0;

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
    Day((local_ms(milliseconds) / DAY_MS).floor() as i32)
}

/// The moment at which a clock in UTC shows what the local one did at this.
pub(super) fn local_ms(milliseconds: u64) -> f64 {
    let moment = Date::new(&(milliseconds as f64).into());
    moment.get_time() - moment.get_timezone_offset() * 60_000.0
}

/// What the work gives, or `None` if it takes longer than `limit`.
pub async fn within<T>(limit: Duration, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(work), sleep(limit)).await {
        Either::Left((outcome, _)) => Some(outcome),
        Either::Right(_) => None,
    }
}

#[wasm_bindgen]
extern "C" {
    /// Waits until the page has had its first moments, and has nothing to do. From `public/start.js`.
    #[wasm_bindgen(js_name = whenIdle)]
    pub async fn idle();
}
