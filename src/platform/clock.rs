use js_sys::Date;
use leptos::prelude::window;
use ninefold_game::Day;
use wasm_bindgen::JsCast;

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
    let now = Date::new_0();
    Day(((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MS).floor() as i32)
}

/// `25 Dec 2026`.
pub fn date_text(day: Day) -> String {
    String::from(Date::new(&(f64::from(day.0) * DAY_MS).into()).to_utc_string()).chars().skip(5).take(11).collect()
}

/// Lets the browser draw and handle input for at least so long.
pub async fn sleep(milliseconds: i32) {
    let mut start = |resolve: js_sys::Function, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(resolve.unchecked_ref(), milliseconds);
    };
    _ = wasm_bindgen_futures::JsFuture::from(js_sys::Promise::new(&mut start)).await;
}
