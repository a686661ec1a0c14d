//! Web storage that may be blocked or full. Keys are prefixed, as other sites may share the origin.
//!
//! An embedded puzzle keeps everything for the tab alone, under prefixes of its own.

use super::site::is_embedded;
use leptos::{ev, prelude::window};
use ninefold_store::Backend;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::StorageManager;

#[derive(Clone, Copy)]
pub enum Storage {
    /// Shared by all tabs, and kept.
    Lasting,
    /// This tab's own, kept across reloads.
    Tab,
}

impl Storage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Lasting if !is_embedded() => window().local_storage().ok()?,
            _ => window().session_storage().ok()?,
        }
    }

    fn prefix(self) -> &'static str {
        match self {
            _ if !is_embedded() => "ninefold:",
            Self::Lasting => "ninefold-embedded:",
            Self::Tab => "ninefold-embedded-tab:",
        }
    }
}

impl Backend for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.area()?.get_item(&[self.prefix(), key].concat()).ok()?
    }

    fn set(&self, key: &str, text: &str) -> bool {
        self.area().is_some_and(|area| area.set_item(&[self.prefix(), key].concat(), text).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(area) = self.area() {
            _ = area.remove_item(&[self.prefix(), key].concat());
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(area) = self.area() else { return Vec::new() };
        let keys = js_sys::Object::keys(&area).into_iter().filter_map(|key| key.as_string());
        keys.filter_map(|key| key.strip_prefix(self.prefix()).map(str::to_owned)).collect()
    }
}

/// Hears of each key that another tab changes, or `None` when the storage is cleared.
pub fn on_change(react: impl Fn(Option<&str>) + 'static) {
    let prefix = Storage::Lasting.prefix();
    super::dom::listen(ev::storage, move |event| match event.key() {
        None => react(None),
        Some(key) if key.starts_with(prefix) => react(key.strip_prefix(prefix)),
        Some(_) => {}
    });
}

/// Whether the browser has promised not to clear the storage by itself.
pub async fn is_persistent() -> bool {
    ask(StorageManager::persisted).await
}

/// Asks for that promise, and tells whether it was given.
pub async fn ask_to_persist() -> bool {
    !is_embedded() && ask(StorageManager::persist).await
}

async fn ask(question: fn(&StorageManager) -> Result<js_sys::Promise, JsValue>) -> bool {
    // On plain http there is no storage manager, and the call fails.
    match question(&window().navigator().storage()) {
        Ok(answer) => JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()),
        Err(_) => false,
    }
}
