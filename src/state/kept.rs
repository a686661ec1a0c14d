//! A stored value that all tabs share.

use super::{binding::Binding, library::Library};
use leptos::prelude::*;
use ninefold_store::Value;
use std::ops::Deref;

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

    pub fn read(self) -> impl Deref<Target = T> {
        self.value.read()
    }

    pub fn peek(self) -> impl Deref<Target = T> {
        self.value.read_untracked()
    }

    /// One part of the value, for a field to show and change.
    pub fn bind<Part: Clone + 'static>(self, place: fn(&mut T) -> &mut Part) -> Binding<Part> {
        Binding::new(move || place(&mut self.value.get()).clone(), move |part| self.edit(|value| *place(value) = part))
    }

    /// Makes a change on top of any other tab's, and stores it.
    pub(super) fn edit(self, change: impl FnOnce(&mut T)) {
        let mut value = self.latest();
        change(&mut value);
        self.store(value);
    }

    pub(super) fn latest(self) -> T {
        if self.library.edit_quietly(|store| store.follow(T::KEY)) {
            self.take_stored();
        }
        self.value.get_untracked()
    }

    fn store(self, value: T) {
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
