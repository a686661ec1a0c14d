use leptos::prelude::{document, set_timeout};
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, ClipboardEvent, DragEvent, Event, FileReader, HtmlAnchorElement, HtmlInputElement, Url,
};

pub use web_sys::File;

/// The most text that the page takes, in bytes.
pub const LIMIT: usize = 10 << 20;
pub const TOO_LARGE: &str = "That is more than 10 MB, the most that the page reads. The ninefold command has no limit.";

/// The file just chosen in a file input, which is cleared so that the same file can be chosen again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn dropped(event: &Event) -> Option<File> {
    event.dyn_ref::<DragEvent>()?.data_transfer()?.files()?.get(0)
}

pub fn pasted(event: &Event) -> Option<String> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()
}

/// The file's text. `FileReader` honours a byte-order mark, so UTF-16 works too.
pub async fn read(file: &File) -> Result<String, &'static str> {
    if file.size() > LIMIT as f64 {
        return Err(TOO_LARGE);
    }
    let text = async {
        let reader = FileReader::new().ok()?;
        reader.read_as_text(file).ok()?;
        JsFuture::from(js_sys::Promise::new(&mut |done, _| reader.set_onloadend(Some(&done)))).await.ok()?;
        reader.result().ok()?.as_string()
    };
    text.await.ok_or("The file could not be read.")
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(bytes));
    let url = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
    Ok(())
}
