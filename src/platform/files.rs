use gloo_file::ObjectUrl;
use gloo_timers::callback::Timeout;
use leptos::prelude::document;
use ninefold_text::{Text, t};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{ClipboardEvent, DragEvent, Event, HtmlAnchorElement, HtmlInputElement};

pub use web_sys::Blob;

/// The most text that the page takes, in bytes.
pub const LIMIT: usize = 10 << 20;
/// The browser may read a download's address some time after the click.
const DOWNLOAD_LIFE_MS: u32 = 60_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    TooLarge,
    Unreadable,
    /// It is a picture, where only text is taken.
    Picture,
}

impl Refusal {
    pub fn message(self) -> String {
        t(match self {
            Self::TooLarge => Text::FileTooLarge,
            Self::Unreadable => Text::FileUnreadable,
            Self::Picture => Text::FileIsPicture,
        })
    }
}

/// The file just chosen in a file input, which is cleared so that the same file can be chosen again.
pub fn chosen(event: &Event) -> Option<Blob> {
    let input: HtmlInputElement = event.target()?.dyn_into().ok()?;
    let file = input.files()?.get(0);
    input.set_value("");
    file.map(Blob::from)
}

pub fn dropped(event: &DragEvent) -> Option<Blob> {
    event.data_transfer()?.files()?.get(0).map(Blob::from)
}

pub fn pasted(event: &Event) -> Option<String> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()
}

pub fn pasted_file(event: &Event) -> Option<Blob> {
    event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.files()?.get(0).map(Blob::from)
}

/// By its first bytes or, for a rarer format, by its name.
pub async fn is_picture(file: &Blob) -> bool {
    let head = gloo_file::futures::read_as_bytes(&gloo_file::Blob::from(file.clone()).slice(0, 32)).await;
    file.type_().starts_with("image/") || head.is_ok_and(|head| imagesize::image_type(&head).is_ok())
}

/// An address under which the page can show a file, for as long as this lives.
#[derive(Clone)]
pub struct LocalAddress(ObjectUrl);

impl LocalAddress {
    pub fn of(file: &Blob) -> Self {
        Self(file.clone().into())
    }
}

impl std::fmt::Display for LocalAddress {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// The file's text. The browser honours a byte-order mark, so UTF-16 works too.
pub async fn read(file: Blob) -> Result<String, Refusal> {
    if file.size() > LIMIT as f64 {
        return Err(Refusal::TooLarge);
    }
    gloo_file::futures::read_as_text(&file.into()).await.map_err(|_| Refusal::Unreadable)
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let url = ObjectUrl::from(gloo_file::Blob::new_with_options(bytes, Some(media_type)));
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(url)).forget();
    Ok(())
}
