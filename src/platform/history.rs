//! The browser's history, and the spare entry by which Back closes something in place of leaving the page.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

const SPARE: &str = "spare";

/// The address, without its origin.
pub fn address() -> String {
    let location = window().location();
    let origin = location.origin().unwrap_or_default();
    location.href().unwrap_or_default().replacen(&origin, "", 1)
}

fn push_with(state: &JsValue, path: Option<&str>) -> bool {
    window().history().and_then(|history| history.push_state_with_url(state, "", path)).is_ok()
}

/// Adds an entry for `path`, unless it is the current one. Tells whether it did.
pub fn push(path: &str) -> bool {
    address() != path && push_with(&JsValue::NULL, Some(path))
}

/// Adds a second entry for the current address.
pub fn push_spare() {
    push_with(&SPARE.into(), None);
}

pub fn is_on_spare() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == SPARE)
}

pub fn go_back() {
    _ = window().history().and_then(|history| history.back());
}
