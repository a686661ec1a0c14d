//! The game on the board, kept in step with its saved copy, and its timer.

use crate::platform::{clock, dom, random_seed, storage::Storage};
use crate::state::{library, notices::Notices, stored::report_unreadable};
use leptos::prelude::*;
use ninefold_engine::{Level, Puzzle};
use ninefold_game::{Board, Game};
use std::time::Duration;

/// Holds the id of the game that this tab has paused.
const PAUSED_KEY: &str = "paused";
const TICK: Duration = Duration::from_millis(250);
/// A longer gap between ticks means that the device slept.
const LONGEST_TICK_MS: u64 = 5000;

#[derive(Clone, Copy)]
pub struct Session {
    pub game: RwSignal<Game>,
    pub board: Memo<Board>,
    pub is_finished: Memo<bool>,
    pub seconds: RwSignal<u64>,
    pub is_paused: RwSignal<bool>,
    saved: StoredValue<SavedCopy>,
    notices: Notices,
}

#[derive(Default)]
struct SavedCopy {
    id: String,
    /// The text last seen in storage. Any other there is another tab's doing.
    text: Option<String>,
    /// When the timer was last read, while it runs.
    ticked_at: Option<u64>,
    is_on_screen: bool,
}

impl Session {
    pub(super) fn new(notices: Notices) -> Self {
        let saved = library::current().and_then(|id| {
            let game = library::load(&id)?.inspect_err(|&error| report_unreadable(notices, "your last game", error));
            Some((id, game.ok()?))
        });
        let (id, game) = saved.unwrap_or_else(|| {
            let mut game = Game::new(Puzzle::easy(random_seed()));
            game.details.level = Some(Level::Easy);
            (game.puzzle().clues().to_string(), game)
        });
        let seconds = RwSignal::new(game.details.elapsed_ms / 1000);
        let game = RwSignal::new(game);
        let session = Self {
            game,
            board: Memo::new(move |_| *game.read().board()),
            is_finished: Memo::new(move |_| game.read().is_finished()),
            seconds,
            is_paused: RwSignal::new(Storage::Tab.get(PAUSED_KEY).as_ref() == Some(&id)),
            saved: StoredValue::new(SavedCopy {
                text: Storage::Lasting.get(&library::key(&id)),
                id,
                ..SavedCopy::default()
            }),
            notices,
        };
        set_interval(move || session.tick(), TICK);
        dom::listen("visibilitychange", Box::new(move |_| session.store_time()));
        dom::listen("pagehide", Box::new(move |_| session.store_time()));
        dom::listen("storage", Box::new(move |_| session.catch_up()));
        session
    }

    pub fn id(self) -> String {
        self.saved.read_value().id.clone()
    }

    /// The game's key and text.
    pub fn as_entry(self) -> (String, String) {
        (library::key(&self.id()), self.game.read_untracked().save())
    }

    /// The timer runs only while the Play page shows.
    pub fn set_on_screen(self, is_on_screen: bool) {
        self.saved.write_value().is_on_screen = is_on_screen;
        self.store_time();
    }

    pub fn set_paused(self, is_paused: bool) {
        self.is_paused.set(is_paused);
        _ = Storage::Tab.set(PAUSED_KEY, &if is_paused { self.id() } else { String::new() });
        self.store_time();
    }

    /// Saves a game that has no saved copy yet, so that a reload brings the same puzzle.
    pub(super) fn keep(self) {
        library::set_current(&self.id());
        if self.saved.read_value().text.is_none() {
            self.change(&mut |_| true);
        }
    }

    /// Puts another game on the board. The one before stays saved, unless it was never touched.
    pub(super) fn replace(self, id: String, game: Game) {
        self.catch_up();
        self.store_time();
        let is_untouched =
            self.game.with_untracked(|old| !old.is_started() && !old.details.revealed && old.details.hints == 0);
        if is_untouched {
            library::remove(&self.id());
        }
        let text = Storage::Lasting.get(&library::key(&id));
        self.saved.update_value(|saved| (saved.id, saved.text, saved.ticked_at) = (id, text, None));
        self.game.set(game);
        self.set_paused(false);
        self.keep();
    }

    /// Applies `edit` on top of any other tab's moves and, if it says that it changed the game, saves.
    pub(super) fn change(self, edit: &mut dyn FnMut(&mut Game) -> bool) -> bool {
        self.catch_up();
        self.tick();
        if !edit(&mut self.game.write()) {
            return false;
        }
        self.game.write_untracked().details.updated_ms = clock::now_ms();
        let (key, text) = self.as_entry();
        if self.notices.store(&key, &text) {
            self.saved.write_value().text = Some(text);
            library::store_clock(&self.id(), None);
        }
        self.tick();
        true
    }

    fn catch_up(self) {
        let id = self.id();
        let text = Storage::Lasting.get(&library::key(&id));
        if text == self.saved.read_value().text {
            return;
        }
        self.saved.write_value().text = text;
        match library::load(&id) {
            Some(Ok(game)) => self.game.set(game),
            Some(Err(error)) => {
                report_unreadable(self.notices, "this game's saved copy", error);
                self.saved.update_value(|saved| (saved.id, saved.text) = (library::unused_id(&id), None));
                library::set_current(&self.id());
            }
            None => {}
        }
    }

    /// Adds the time since the last tick, and starts or stops the timer.
    fn tick(self) {
        let is_running = self.saved.read_value().is_on_screen
            && !dom::is_hidden()
            && !self.is_paused.get_untracked()
            && !self.is_finished.get_untracked();
        let now = clock::steady_ms();
        let before = std::mem::replace(&mut self.saved.write_value().ticked_at, is_running.then_some(now));
        let passed =
            before.filter(|_| !self.is_finished.get_untracked()).map_or(0, |before| now.saturating_sub(before));
        self.game.write_untracked().details.elapsed_ms += passed.min(LONGEST_TICK_MS);
        let seconds = self.game.read_untracked().details.elapsed_ms / 1000;
        if seconds != self.seconds.get_untracked() {
            self.seconds.set(seconds);
            self.store_time();
        }
    }

    fn store_time(self) {
        self.tick();
        if self.saved.read_value().text.is_some() && !self.is_finished.get_untracked() {
            library::store_clock(&self.id(), Some(self.game.read_untracked().details.elapsed_ms));
        }
    }
}
