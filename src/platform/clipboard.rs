use js_sys::{Array, Object, Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ClipboardItem};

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

/// Copies a picture, and tells whether that worked. It must start during a click.
pub fn copy_png(png: &[u8]) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    let picture = Blob::from(gloo_file::Blob::new_with_options(png, Some("image/png")));
    let formats = Object::new();
    _ = Reflect::set(&formats, &"image/png".into(), &Promise::resolve(&JsValue::from(picture)));
    // A browser that cannot copy pictures has no such item, and so neither has one on plain http.
    let item = ClipboardItem::new_with_record_from_str_to_blob_promise(formats.unchecked_ref()).ok();
    let writing = item.map(|item| JsFuture::from(clipboard.write(&Array::of1(&item))));
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}

/// The text or the picture on the clipboard, if the browser and the user allow it. It starts at once, like [`copy`].
pub fn paste() -> impl Future<Output = Option<Blob>> {
    let clipboard = window().navigator().clipboard();
    let can_read = !clipboard.is_undefined() && Reflect::has(&clipboard, &"read".into()).unwrap_or(false);
    let reading = can_read.then(|| JsFuture::from(clipboard.read()));
    async move {
        let item: ClipboardItem = reading?.await.ok()?.unchecked_into::<Array>().iter().next()?.unchecked_into();
        let kind = ["text/plain", "image/png"].into_iter().find(|&kind| item.types().includes(&kind.into(), 0))?;
        Some(JsFuture::from(item.get_type(kind)).await.ok()?.unchecked_into())
    }
}
