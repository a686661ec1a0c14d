//! Downloading a language, and changing to it.

use super::{site, storage::Storage};
use js_sys::Uint8Array;
use leptos::prelude::window;
use ninefold_store::{Backend, LANGUAGE};
use ninefold_text::{Language, install, is_installed};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// From `public/words.js`.
    #[wasm_bindgen(catch, js_name = fetchWords)]
    async fn fetch_words(address: &str) -> Result<JsValue, JsValue>;
}

/// Fetches a language unless it is here, and tells whether it then is.
pub async fn fetch(language: Language) -> bool {
    if !is_installed(language)
        && let Ok(file) = fetch_words(&site::asset(&format!("{}.words", language.tag()))).await
    {
        _ = install(language, Uint8Array::new(&file).to_vec());
    }
    is_installed(language)
}

/// Leaves the choice where `public/language.js` looks for it.
pub fn keep(language: Language) {
    let is_stored = Storage::Lasting.set(LANGUAGE, language.tag());
    _ = window().set_name(&if is_stored { String::new() } else { format!("ninefold:language:{}", language.tag()) });
}

pub fn is_kept(language: Language) -> bool {
    Storage::Lasting.get(LANGUAGE).as_deref() == Some(language.tag())
}

/// A change of language starts the app again, since its state is full of sentences that are worded already.
pub fn reload() {
    _ = window().location().reload();
}
