//! Whether large boards are enlarged. It lasts as long as the tab.

use crate::platform::storage::Storage;
use leptos::prelude::*;
use ninefold_store::Backend;

const KEY: &str = "zoom";

#[derive(Clone, Copy)]
pub struct Zoom(RwSignal<bool>);

impl Zoom {
    pub(super) fn new() -> Self {
        Self(RwSignal::new(Storage::Tab.get(KEY).is_some_and(|is_on| is_on == "true")))
    }

    pub fn is_on(self) -> bool {
        self.0.get()
    }

    pub fn toggle(self) {
        self.0.update(|is_on| *is_on = !*is_on);
        _ = Storage::Tab.set(KEY, &self.0.get_untracked().to_string());
    }
}
