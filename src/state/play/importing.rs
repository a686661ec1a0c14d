//! What a backup means for the game on the board, and for the language.

use super::{Play, session::begin};
use crate::platform::{clipboard, files::Blob, random_seed, storage::Storage};
use leptos::{prelude::*, task::spawn_local};
use ninefold_engine::Puzzle;
use ninefold_game::Game;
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
        self.leave_starter();
        // A reload would take away what there is to read about faults, or work that is not saved.
        let can_reload = imported.unreadable.is_empty() && untrack(|| self.library.is_saved());
        if let Some(language) =
            imported.language.filter(|&language| can_reload && language != ninefold_text::language())
        {
            _ = Storage::Tab.set(NEWS_KEY, &imported.new_games.to_string());
            self.language.choose(language);
        }
    }

    /// Every first visit has the same puzzle, so a backup may well have won it, or be in the middle of it.
    fn leave_starter(self) {
        let shown = self.session.peek().clone();
        if shown.is_started() || shown.details.practice {
            self.session.change(|game| {
                let before = game.details;
                self.library.peek(|store| store.mark_if_replay(game));
                game.details != before
            });
            return;
        }
        let next = self.library.peek(|store| {
            let mut marked = shown.clone();
            store.mark_if_replay(&mut marked);
            let begun = || store.unfinished().filter(|game| game.is_started());
            let same = begun().find(|game| game.puzzle() == shown.puzzle());
            let latest = begun().max_by_key(|game| game.details.updated_ms);
            let other = || latest.cloned().unwrap_or_else(|| begin(Game::new(Puzzle::easy(random_seed()))));
            same.cloned().or_else(|| (marked.details != shown.details).then(other))
        });
        if let Some(game) = next {
            self.put_on_board(game);
            self.home.set_value(Some(self.session.id()));
        }
    }
}
