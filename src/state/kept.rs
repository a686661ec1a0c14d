//! A stored value that all tabs share.

use super::library::Library;
use leptos::prelude::*;
use ninefold_store::Value;

pub struct Kept<T> {
    value: RwSignal<T>,
    library: Library,
}

impl<T> Clone for Kept<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Kept<T> {}

impl<T: Value + Default + PartialEq + Clone + Send + Sync + 'static> Kept<T> {
    pub(super) fn new(library: Library) -> Self {
        let kept = Self { value: RwSignal::new(library.peek(|store| store.value().unwrap_or_default())), library };
        library.on_outside_change(move || kept.take_stored());
        kept
    }

    pub fn signal(self) -> Signal<T> {
        self.value.into()
    }

    /// Makes a change on top of any other tab's, and stores it.
    pub fn edit(self, change: impl FnOnce(&mut T)) {
        if self.library.edit_quietly(|store| store.follow(T::KEY)) {
            self.take_stored();
        }
        let mut value = self.value.get_untracked();
        change(&mut value);
        if value != *self.value.read_untracked() {
            self.library.edit(|store| store.set_value(&value));
            self.value.set(value);
        }
    }

    fn take_stored(self) {
        let stored: Option<T> = self.library.peek(|store| store.value());
        if let Some(stored) = stored.filter(|stored| *stored != *self.value.read_untracked()) {
            self.value.set(stored);
        }
    }
}
