//! The language that a program's loader has fetched for it, and the browser's region of that language.

use js_sys::{Array, Intl, Number, Reflect, Uint8Array};
use ninefold_text::{NumberMarks, Text, install, set_language, set_number_marks, t};
use wasm_bindgen::{JsCast, UnwrapThrowExt};

/// Makes this program speak it. `public/start.js` and `public/worker.js` leave its tag and its file in a global.
pub fn take_language() {
    let words: Array = Reflect::get(&js_sys::global(), &"words".into()).unwrap_throw().unchecked_into();
    let language = words.get(0).as_string().and_then(|tag| tag.parse().ok()).unwrap_throw();
    install(language, Uint8Array::new(&words.get(1)).to_vec()).unwrap_throw();
    set_language(language);
    let sample: Vec<_> = String::from(Number::from(11111.1).to_locale_string(&locale())).chars().collect();
    if let [_, _, thousands, _, _, _, decimal, _] = sample[..] {
        set_number_marks(NumberMarks { decimal, thousands });
    }
}

/// The tag that dates and numbers are written for: the browser's, if it is a region of this program's language.
pub fn locale() -> String {
    let own = t(Text::Locale);
    // A page and a worker have navigators of different types.
    let navigator = Reflect::get(&js_sys::global(), &"navigator".into()).unwrap_throw();
    let preferred: Array = Reflect::get(&navigator, &"languages".into()).unwrap_throw().unchecked_into();
    // Chromium on Linux can report `en-US@posix`, which its own dates refuse.
    let is_regional = |tag: &String| tag.contains('-') && Intl::Locale::new(tag).is_ok();
    let mut regional = preferred.into_iter().filter_map(|tag| tag.as_string()).filter(is_regional);
    regional.find(|tag| tag.split('-').next() == own.split('-').next()).unwrap_or(own)
}
