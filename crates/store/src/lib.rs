//! What Ninefold's app keeps: games, records, settings, batches, progress in the lessons, and backups.
//!
//! A [`Store`] holds all of it in memory, and writes through to a [`Backend`] that may be full,
//! blocked or shared with other tabs. `docs/reference/storage.md` describes the keys and the formats.

mod backup;
mod batch;
mod formats;
mod history;
mod keys;
mod kind_choice;
mod library;
mod page_form;
mod print_form;
mod progress;
mod record;
mod seen;
mod settings;
mod sheet_code;
mod value;

pub use backup::Imported;
pub use batch::{Batch, Entry, Origin};
pub use history::{EARLIER_BATCHES, EarlierBatch, History};
pub use keys::Backend;
pub use kind_choice::KindChoice;
pub use library::{DailyStanding, Deleted, GAMES_WITH_MOVES, LevelRecords, Records};
pub use page_form::{PageFault, PageField, PageForm};
pub use print_form::{Form, FormFault, Kind};
pub use progress::{Progress, TO_MASTER};
pub use record::Record;
pub use settings::{Accent, Settings, TextSize, Theme};
pub use sheet_code::{CodeError, Remake};
pub use value::Value;

use keys::Keys;
use library::Library;
use ninefold_game::versioned::LoadError;

/// Keys that start so hold text that is being typed. They are no part of a backup.
pub const DRAFT: &str = "draft:";

/// The key of the chosen language's tag, which `public/language.js` reads.
pub const LANGUAGE: &str = "language";

/// The key that is set once installing has been offered.
pub const OFFERED_TO_KEEP: &str = "offered-to-keep";

/// Everything that the app keeps.
pub struct Store {
    keys: Keys,
    library: Library,
}

/// A kind of thing that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Game,
    Records,
    Settings,
    Form,
    Batch,
    Progress,
    /// Something that this release does not know.
    Other,
}

/// Stored text that did not open. It is never written over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unreadable {
    pub key: String,
    pub subject: Subject,
    pub error: LoadError,
}

impl Store {
    /// Reads what is stored, and upgrades the games of earlier releases.
    pub fn open(backend: impl Backend + 'static) -> Self {
        let mut store = Self { keys: Keys::read(Box::new(backend)), library: Library::default() };
        store.open_library();
        store
    }

    /// Takes up what another tab wrote under `key`, and tells whether that changed anything.
    pub fn follow(&mut self, key: &str) -> bool {
        if library::is_clock(key) {
            return false;
        }
        let Some(changed) = self.keys.poll(key) else { return false };
        self.follow_library(key, changed.unsaved.as_deref());
        true
    }

    /// Takes up what other tabs wrote under any key, for a tab that may have slept through changes.
    pub fn follow_all(&mut self) -> bool {
        self.keys.all().iter().filter(|key| self.follow(key)).count() > 0
    }

    /// Whether all that was written has reached the backend.
    pub fn is_saved(&self) -> bool {
        self.keys.unsaved().next().is_none()
    }

    /// Whether closing the tab would lose a game that was played, or a batch.
    pub fn has_unsaved_work(&self) -> bool {
        self.keys.unsaved().any(|key| key == Batch::KEY || key == History::KEY || self.library.is_work(key))
    }

    /// Whether losing the storage would be felt.
    pub fn is_worth_keeping(&self) -> bool {
        self.keys.get(Batch::KEY).is_some() || self.library.is_worth_keeping()
    }

    pub fn unreadable(&self) -> Vec<Unreadable> {
        self.unreadable_in_play()
            .chain(self.unreadable_in_print())
            .chain(self.fault::<Progress>())
            .chain(self.fault::<seen::SeenSolutions>())
            .collect()
    }

    /// Print warns of its own when it is opened.
    pub fn unreadable_in_play(&self) -> impl Iterator<Item = Unreadable> {
        self.fault::<Settings>().into_iter().chain(self.library.unreadable())
    }

    pub fn unreadable_in_print(&self) -> impl Iterator<Item = Unreadable> {
        self.fault::<Form>().into_iter().chain(self.fault::<Batch>()).chain(self.fault::<History>())
    }

    /// Deletes what did not open.
    pub fn discard(&mut self, unreadable: &Unreadable) -> Deleted {
        let text = self.keys.get(&unreadable.key).map(str::to_owned);
        self.library.forget_unreadable(&unreadable.key);
        self.keys.remove(&unreadable.key);
        Deleted::text(unreadable.key.clone(), text)
    }
}
