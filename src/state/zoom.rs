//! Whether large boards are enlarged. It lasts as long as the tab.

use crate::platform::{dom, storage::Storage};
use leptos::prelude::*;
use ninefold_store::Backend;

const KEY: &str = "zoom";
const SMALL_SCREEN: &str = "(max-width: 36rem), (max-height: 30rem)";

#[derive(Clone, Copy)]
pub struct Zoom {
    is_chosen: RwSignal<bool>,
    /// Whether it is on for a hint whose candidates could not be read otherwise.
    is_lent: RwSignal<bool>,
}

impl Zoom {
    pub(super) fn new() -> Self {
        let is_chosen = RwSignal::new(Storage::Tab.get(KEY).is_some_and(|is_on| is_on == "true"));
        Self { is_chosen, is_lent: RwSignal::new(false) }
    }

    pub fn is_on(self) -> bool {
        self.is_chosen.get() || self.is_lent.get()
    }

    pub fn toggle(self) {
        let is_on = !untrack(|| self.is_on());
        self.is_chosen.set(is_on);
        self.is_lent.set(false);
        _ = Storage::Tab.set(KEY, &is_on.to_string());
    }

    /// Enlarges the board on a small screen for as long as it shows a step's candidates.
    pub fn lend_while(self, has_candidates: impl Fn() -> bool + Send + Sync + 'static) {
        let is_needed = Memo::new(move |_| has_candidates() && dom::matches_media(SMALL_SCREEN));
        Effect::new(move || self.is_lent.set(is_needed.get()));
        on_cleanup(move || _ = self.is_lent.try_set(false));
    }
}
