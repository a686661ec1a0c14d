//! Web storage that may be blocked or full. Keys are prefixed, as other sites may share the origin.

use leptos::prelude::window;

const PREFIX: &str = "ninefold:";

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
            Self::Lasting => window().local_storage().ok()?,
            Self::Tab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.area()?.get_item(&[PREFIX, key].concat()).ok()?
    }

    /// Tells whether the text was stored.
    #[must_use]
    pub fn set(self, key: &str, text: &str) -> bool {
        self.area().is_some_and(|area| area.set_item(&[PREFIX, key].concat(), text).is_ok())
    }

    pub fn remove(self, key: &str) {
        _ = self.area().map(|area| area.remove_item(&[PREFIX, key].concat()));
    }

    pub fn keys(self) -> Vec<String> {
        let Some(area) = self.area() else { return Vec::new() };
        let keys = (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?);
        keys.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
    }
}
