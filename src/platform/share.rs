use leptos::prelude::window;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

/// Opens the device's share sheet at once, as it must be during a click. `None` if there is none.
/// The future tells whether the sheet opened, even if the user then closed it. A picture goes along where it can.
pub fn share(text: &str, address: &str, png: Option<&[u8]>) -> Option<impl Future<Output = bool> + use<>> {
    let navigator = window().navigator();
    if js_sys::Reflect::get(&navigator, &"share".into()).ok()?.is_undefined() {
        return None;
    }
    let data = ShareData::new();
    data.set_text(text);
    data.set_url(address);
    if let Some(png) = png.filter(|_| js_sys::Reflect::has(&navigator, &"canShare".into()) == Ok(true)) {
        let file = gloo_file::File::new_with_options("sudoku.png", png, Some("image/png"), None);
        data.set_files(&js_sys::Array::of1(AsRef::<web_sys::File>::as_ref(&file)));
        if !navigator.can_share_with_data(&data) {
            return share(text, address, None);
        }
    }
    let sharing = JsFuture::from(navigator.share_with_data(&data));
    Some(async move {
        sharing.await.err().is_none_or(|error| error.unchecked_into::<js_sys::Error>().name() == "AbortError")
    })
}
