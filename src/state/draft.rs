use crate::platform::storage::Storage;
use leptos::prelude::*;
use ninefold_game::versioned::{self, Versioned};
use ninefold_store::{Backend, DRAFT};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::HashMap;

thread_local! {
    /// The texts that the storage has refused.
    static UNSAVED: ArcRwSignal<HashMap<&'static str, String>> = ArcRwSignal::default();
}

/// What was typed, which outlasts a reload. Each tab has its own, and a new tab starts with the last.
#[derive(Clone, Copy)]
pub struct Draft(pub &'static str);

impl Draft {
    pub fn read(self) -> String {
        Storage::Tab.get(self.0).or_else(|| Storage::Lasting.get(&[DRAFT, self.0].concat())).unwrap_or_default()
    }

    pub fn load<T: Versioned + DeserializeOwned>(self) -> Option<T> {
        versioned::decode(&self.read()).ok()
    }

    fn write(self, text: &str) {
        Storage::Tab.set(self.0, text);
        let is_stored = Storage::Lasting.set(&[DRAFT, self.0].concat(), text);
        UNSAVED.with(|unsaved| {
            if !is_stored || unsaved.read_untracked().contains_key(self.0) {
                let mut unsaved = unsaved.write();
                unsaved.remove(self.0);
                unsaved.extend((!is_stored).then(|| (self.0, text.to_owned())));
            }
        });
    }

    /// Whether every draft would outlast its tab.
    pub fn are_all_saved() -> bool {
        UNSAVED.with(|unsaved| unsaved.read().is_empty())
    }

    /// For when there may be room again.
    pub fn save_unsaved() {
        UNSAVED.with(GetUntracked::get_untracked).into_iter().for_each(|(name, text)| Self(name).write(&text));
    }

    pub fn store<T: Versioned + Serialize>(self, value: &T) {
        self.write(&versioned::encode(value));
    }

    /// Writes the text whenever it changes.
    pub fn follow(self, text: impl Fn() -> String + 'static) {
        // A tab that has only been opened keeps to what it found, whatever other tabs go on to write.
        Storage::Tab.set(self.0, &self.read());
        let write = move |text: &String, before: Option<&String>, _| {
            if Some(text) != before {
                self.write(text);
            }
        };
        Effect::watch(text, write, false);
    }

    pub fn follow_value<T: Versioned + Serialize + Send + Sync + 'static>(self, value: RwSignal<T>) {
        self.follow(move || versioned::encode(&*value.read()));
    }
}
