//! The browser, behind small functions. Nothing else calls web-sys.

pub mod calendar;
pub mod clipboard;
pub mod clock;
pub mod cues;
pub mod dom;
pub mod files;
pub mod focus;
pub mod gesture;
pub mod history;
pub mod install;
pub mod keyboard;
pub mod language;
pub mod printing;
pub mod region;
pub mod screen;
pub mod share;
pub mod site;
pub mod storage;
#[cfg(all(test, target_arch = "wasm32"))]
pub mod tests;
pub mod worker;

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| clock::now_ms())
}

/// Joins letters and their accents, which macOS keeps apart in some copied text.
pub fn composed(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFC").into()
}
