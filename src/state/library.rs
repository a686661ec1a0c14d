//! The store, as signals see it.

use super::{draft::Draft, notices::Notices};
use crate::platform::dom;
use crate::platform::storage::{self, Storage};
use crate::words;
use leptos::{ev, prelude::*, task::spawn_local};
use ninefold_game::versioned::LoadError;
use ninefold_store::{Backend, Imported, Records, Store};
use ninefold_text::{Text, t};
use std::ops::Deref;

/// Set once this tab has asked for lasting storage, as Firefox puts the question to the user.
const ASKED_KEY: &str = "asked-to-persist";

#[derive(Clone, Copy)]
pub struct Library {
    store: StoredValue<Store>,
    changed: Trigger,
    changed_elsewhere: Trigger,
    records_revision: Memo<u64>,
    records: Memo<Records>,
    is_saved: RwSignal<bool>,
    is_persistent: RwSignal<bool>,
    has_asked: StoredValue<bool>,
}

pub(super) fn warn_of(unreadable: Option<ninefold_store::Unreadable>, notices: Notices) {
    if let Some(unreadable) = unreadable {
        notices.warn(t(Text::StoredKept { fault: &words::unreadable(&unreadable) }));
    }
}

impl Library {
    pub(super) fn open(notices: Notices) -> Self {
        let store = Store::open(Storage::Lasting);
        warn_of(store.unreadable_in_play().next(), notices);
        let (store, changed) = (StoredValue::new(store), Trigger::new());
        let records_revision = Memo::new(move |_| {
            changed.track();
            store.read_value().records_revision()
        });
        let records = Memo::new(move |_| {
            records_revision.get();
            store.read_value().records()
        });
        let library = Self {
            store,
            changed,
            records_revision,
            records,
            is_saved: RwSignal::new(store.read_value().is_saved()),
            changed_elsewhere: Trigger::new(),
            is_persistent: RwSignal::new(false),
            has_asked: StoredValue::new(Storage::Tab.get(ASKED_KEY).is_some()),
        };
        storage::on_change(move |key| library.follow(key));
        // A frozen tab hears of no changes.
        dom::listen(ev::visibilitychange, move |_| {
            if !dom::is_hidden() {
                library.follow(None);
            }
        });
        dom::listen(ev::beforeunload, move |event| {
            if library.peek(Store::has_unsaved_work) {
                event.prevent_default();
            }
        });
        // `public/start.js` then reloads this tab for no update.
        let is_unsaved = Memo::new(move |_| !library.is_saved());
        Effect::new(move || dom::set_on_root("data-unsaved", &is_unsaved.get().to_string()));
        spawn_local(async move { library.note_persistence(storage::is_persistent().await) });
        library
    }

    /// Reads the store, and again whenever it changes.
    pub fn read<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.changed.track();
        self.peek(read)
    }

    /// Reads the store, and again when the finished games change. Unlike `read`, it sleeps through moves.
    pub fn read_finished<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.records_revision.get();
        self.peek(read)
    }

    pub fn records(self) -> impl Deref<Target = Records> {
        self.records.read()
    }

    pub fn peek<T>(self, read: impl FnOnce(&Store) -> T) -> T {
        self.store.with_value(read)
    }

    pub(super) fn edit<T>(self, edit: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = self.edit_quietly(edit);
        self.changed.notify();
        Draft::save_unsaved();
        if !self.has_asked.get_value() && self.peek(Store::is_worth_keeping) {
            self.has_asked.set_value(true);
            _ = Storage::Tab.set(ASKED_KEY, "yes");
            spawn_local(async move { self.note_persistence(storage::ask_to_persist().await) });
        }
        outcome
    }

    /// For changes that no list shows, such as the timer's.
    pub(super) fn edit_quietly<T>(self, edit: impl FnOnce(&mut Store) -> T) -> T {
        let outcome = edit(&mut self.store.write_value());
        let is_saved = self.peek(Store::is_saved);
        if is_saved != self.is_saved.get_untracked() {
            self.is_saved.set(is_saved);
        }
        outcome
    }

    /// Runs `react` after another tab or an import has changed the store.
    pub(super) fn on_outside_change(self, react: impl Fn() + 'static) {
        Effect::watch(move || self.changed_elsewhere.track(), move |(), _, _| react(), false);
    }

    /// The answers may come in any order, and a promise once given stands.
    fn note_persistence(self, is_promised: bool) {
        self.is_persistent.update(|is_persistent| *is_persistent |= is_promised);
    }

    fn follow(self, key: Option<&str>) {
        if self.edit_quietly(|store| match key {
            Some(key) => store.follow(key),
            None => store.follow_all(),
        }) {
            self.changed.notify();
            self.changed_elsewhere.notify();
        }
    }

    /// Whether everything has reached the browser's storage.
    pub fn is_saved(self) -> bool {
        self.is_saved.get() && Draft::are_all_saved()
    }

    /// Whether the browser has promised not to clear the storage by itself.
    pub fn is_persistent(self) -> bool {
        self.is_persistent.get()
    }

    pub(super) fn export(self) -> String {
        let file = self.edit_quietly(Store::export);
        self.changed_elsewhere.notify();
        file
    }

    pub(super) fn import(self, file: &str) -> Result<Imported, LoadError> {
        self.changed_elsewhere.notify();
        self.edit(|store| store.import(file))
    }
}
