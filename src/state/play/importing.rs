//! What a backup means for the game on the board, and for the language.

use super::Play;
use crate::platform::{clipboard, files::Blob, storage::Storage};
use leptos::{prelude::*, task::spawn_local};
use ninefold_store::{Backend, Imported};
use ninefold_text::{Text, t};

/// Holds the number of new games while the page is reloaded in the backup's language.
const NEWS_KEY: &str = "imported";

impl Play {
    pub fn import_backup(self, file: Blob) {
        self.archive
            .import(file, move |imported| imported.into_iter().for_each(|imported| self.follow_import(imported)));
    }

    /// Imports what "Copy my games" has left on the clipboard.
    pub fn paste_backup(self, on_success: impl FnOnce() + 'static) {
        let pasting = clipboard::paste();
        let finish = move |imported: Option<&Imported>| match imported {
            Some(imported) => {
                self.notices.dismiss_problem();
                self.notices.tell(Text::ImportedGames { count: imported.new_games });
                self.follow_import(imported);
                on_success();
            }
            None => self.notices.warn(t(Text::NothingToPaste)),
        };
        spawn_local(async move {
            match pasting.await {
                Some(file) => self.archive.import(file, finish),
                None => finish(None),
            }
        });
    }

    pub(super) fn tell_of_import_before_reload(self) {
        if let Some(count) = Storage::Tab.get(NEWS_KEY).and_then(|count| count.parse().ok()) {
            Storage::Tab.remove(NEWS_KEY);
            self.notices.tell(Text::ImportedGames { count });
        }
    }

    fn follow_import(self, imported: &Imported) {
        self.opener.leave_starter();
        // A reload would take away what there is to read about faults, or work that is not saved.
        let can_reload = imported.unreadable.is_empty() && untrack(|| self.library.is_saved());
        if let Some(language) =
            imported.language.filter(|&language| can_reload && language != ninefold_text::language())
        {
            _ = Storage::Tab.set(NEWS_KEY, &imported.new_games.to_string());
            self.language.choose(language);
        }
    }
}
