use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;

/// Tells whether the text was copied. The copy starts at once, before the future is polled,
/// because Firefox and Safari allow it only during a click.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    // On plain http there is no clipboard, though web-sys does not say so.
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}
