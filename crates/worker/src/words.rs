//! The language that a program's loader has fetched for it.

use js_sys::{Array, Reflect, Uint8Array};
use ninefold_text::{install, set_language};
use wasm_bindgen::{JsCast, UnwrapThrowExt};

/// Makes this program speak it. `public/start.js` and `public/worker.js` leave its tag and its file in a global.
pub fn take_language() {
    let words: Array = Reflect::get(&js_sys::global(), &"words".into()).unwrap_throw().unchecked_into();
    let language = words.get(0).as_string().and_then(|tag| tag.parse().ok()).unwrap_throw();
    install(language, Uint8Array::new(&words.get(1)).to_vec()).unwrap_throw();
    set_language(language);
}
