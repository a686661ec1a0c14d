use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use ninefold_text::{Text, t};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlAnchorElement, HtmlInputElement};

pub use web_sys::File;

/// The most text that the page takes, in bytes.
pub const LIMIT: usize = 10 << 20;
/// The browser may read a download's address some time after the click.
const DOWNLOAD_LIFE_MS: u32 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Unreadable,
}

impl Refusal {
    pub fn message(self) -> String {
        t(match self {
            Self::TooLarge => Text::FileTooLarge,
            Self::Unreadable => Text::FileUnreadable,
        })
    }
}

/// The file just chosen in a file input, which is cleared so that the same file can be chosen again.
pub fn chosen(event: &Event) -> Option<File> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn dropped(event: &DragEvent) -> Option<File> {
    event.data_transfer()?.files()?.get(0)
}

pub fn pasted(event: &Event) -> Option<String> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()
}

/// The file's text. The browser honours a byte-order mark, so UTF-16 works too.
pub async fn read(file: File) -> Result<String, Refusal> {
    if file.size() > LIMIT as f64 {
        return Err(Refusal::TooLarge);
    }
    gloo_file::futures::read_as_text(&Blob::from(file)).await.map_err(|_| Refusal::Unreadable)
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media_type)));
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(url)).forget();
    Ok(())
}
