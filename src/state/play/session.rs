//! The game on the board, kept in step with its saved copy, and its timer.

use crate::platform::{clock, dom, random_seed, screen, site, storage::Storage};
use crate::state::library::Library;
use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*};
use ninefold_engine::{CellSet, Digit, Layout, Level, Puzzle, Variant};
use ninefold_game::{Board, DailyPuzzle, Day, Game, GameId};
use ninefold_store::Backend;
use std::{borrow::Cow, ops::Deref};

/// Names the game that this tab shows.
const CURRENT_KEY: &str = "current";
/// Where the first release noted a tab's pause, which an update must not end.
const OLD_PAUSED_KEY: &str = "paused";
const TICK_MS: u32 = 250;
/// A longer gap between ticks means that the device slept.
const LONGEST_TICK_MS: u64 = 5000;
/// After so long without a move, the phone has been put down, and its screen may sleep.
const LONGEST_THINK_MS: u64 = 10 * 60 * 1000;

#[derive(Clone, Copy)]
pub struct Session {
    game: RwSignal<Game>,
    layout: Memo<Layout>,
    board: Memo<Board>,
    is_finished: Memo<bool>,
    is_paused: Memo<bool>,
    seconds: RwSignal<u64>,
    moved_elsewhere: Trigger,
    timer: StoredValue<Timer>,
    library: Library,
}

#[derive(Default)]
struct Timer {
    /// When it was last read, while it runs.
    ticked_at: Option<u64>,
    is_board_in_view: bool,
    /// When it was started, or a move was made since.
    active_at: u64,
    awake: Option<screen::Awake>,
}

impl Timer {
    /// Starts it, stops it or lets it run, and gives the time since the last tick, if it ran.
    fn tick(&mut self, is_running: bool) -> Option<u64> {
        let now = clock::steady_ms();
        let before = std::mem::replace(&mut self.ticked_at, is_running.then_some(now));
        if before.is_none() {
            self.active_at = now;
        }
        let is_thinking = is_running && now.saturating_sub(self.active_at) < LONGEST_THINK_MS;
        self.awake = is_thinking.then(|| self.awake.take().unwrap_or_else(screen::keep_awake));
        Some(now.saturating_sub(before?).min(LONGEST_TICK_MS))
    }
}

/// Gives a game that is beginning its identity.
pub(super) fn begin(game: Game) -> Game {
    game.with_id(GameId(random_seed()))
}

impl Session {
    pub(super) fn new(library: Library) -> Self {
        let own = Storage::Tab.get(CURRENT_KEY);
        let easy = |puzzle| {
            let mut game = begin(Game::new(puzzle));
            game.details.level = Some(Level::Easy);
            game
        };
        // The board that the page was first painted with stays.
        let painted = site::take_first_puzzle().and_then(|clues| Puzzle::classic(clues.parse().ok()?).ok()).map(easy);
        let mut game = library.peek(|store| match painted {
            Some(painted) => store.game_like(&painted).unwrap_or(painted),
            None => {
                let last = own.iter().chain(&store.current()).find_map(|name| store.game_named(name));
                last.unwrap_or_else(|| easy(Puzzle::easy(random_seed())))
            }
        });
        game.details.paused |= own.is_some() && own == Storage::Tab.get(OLD_PAUSED_KEY);
        let seconds = RwSignal::new(game.details.elapsed_ms / 1000);
        let game = RwSignal::new(game);
        let session = Self {
            game,
            layout: Memo::new(move |_| game.read().puzzle().layout().clone()),
            board: Memo::new(move |_| *game.read().board()),
            is_finished: Memo::new(move |_| game.read().is_finished()),
            is_paused: Memo::new(move |_| game.read().details.paused),
            seconds,
            moved_elsewhere: Trigger::new(),
            timer: StoredValue::default(),
            library,
        };
        Interval::new(TICK_MS, move || session.tick()).forget();
        dom::listen(ev::visibilitychange, move |_| session.store_time());
        dom::listen(ev::pagehide, move |_| session.store_time());
        library.on_outside_change(move || session.catch_up());
        session
    }

    pub fn read(self) -> impl Deref<Target = Game> {
        self.game.read()
    }

    pub fn peek(self) -> impl Deref<Target = Game> {
        self.game.read_untracked()
    }

    pub fn layout(self) -> Layout {
        self.layout.get()
    }

    pub fn board(self) -> Board {
        self.board.get()
    }

    pub fn is_finished(self) -> bool {
        self.is_finished.get()
    }

    pub fn is_paused(self) -> bool {
        self.is_paused.get()
    }

    pub fn takes_moves(self) -> bool {
        !self.is_paused() && !self.is_finished()
    }

    /// How many of a digit are still to be placed.
    pub fn left(self, digit: Digit) -> usize {
        let board = self.board();
        self.layout()
            .size()
            .side()
            .saturating_sub(CellSet::ALL.iter().filter(|&cell| board[cell].digit == Some(digit)).count())
    }

    /// The level of the game on the board, or the nearest that can be made.
    pub fn usual_level(self) -> Level {
        self.read().details.level.unwrap_or(Level::Easy).min(Level::Master)
    }

    /// The kind and size of the game on the board, or the nearest that can be made.
    pub fn usual_variant(self) -> Variant {
        self.layout().variant().nearest_generated()
    }

    /// The daily puzzle of a date that is most like the game on the board.
    pub fn usual_daily(self, day: Day) -> DailyPuzzle {
        let variant = Some(self.usual_variant())
            .filter(|variant| DailyPuzzle::variants(day).contains(variant))
            .unwrap_or(Variant::CLASSIC);
        DailyPuzzle { day, variant, level: variant.level_up_to(self.usual_level()) }
    }

    pub(super) fn on_moves_elsewhere(self, react: impl Fn() + 'static) {
        Effect::watch(move || self.moved_elsewhere.track(), move |(), _, _| react(), false);
    }

    pub fn id(self) -> GameId {
        self.game.read_untracked().id()
    }

    pub fn seconds(self) -> u64 {
        self.seconds.get()
    }

    /// The timer runs only while the board can be played: on its page, with no dialog over it.
    pub fn set_board_in_view(self, is_in_view: bool) {
        self.timer.write_value().is_board_in_view = is_in_view;
        self.store_time();
    }

    pub fn set_paused(self, is_paused: bool) {
        self.change(|game| !game.is_finished() && std::mem::replace(&mut game.details.paused, is_paused) != is_paused);
    }

    /// Saves a game that has no saved copy yet, so that a reload brings the same puzzle.
    pub(super) fn keep(self) {
        let id = self.id();
        _ = Storage::Tab.set(CURRENT_KEY, &id.to_string());
        self.library.peek(|store| store.set_current(id));
        let is_saved =
            self.library.peek(|store| store.game(id).is_some_and(|saved| *saved == *self.game.read_untracked()));
        // A finished game that is not there was deleted.
        if !is_saved && !self.game.read_untracked().is_finished() {
            self.change(|_| true);
        }
    }

    /// Puts another game on the board. The one before stays saved, unless it was never touched.
    pub(super) fn replace(self, mut game: Game) {
        self.store_time();
        self.library.edit(|store| store.leave(self.id()));
        self.library.peek(|store| store.mark_if_replay(&mut game));
        game.details.paused = false;
        self.timer.write_value().ticked_at = None;
        if game.details.updated_ms == 0 {
            game.details.updated_ms = clock::now_ms();
        }
        self.library.edit(|store| store.save(&mut game));
        self.game.set(game);
        self.keep();
        self.store_time();
    }

    /// Applies `edit` on top of any other tab's moves and, if it says that it changed the game, saves.
    pub(super) fn change(self, edit: impl FnOnce(&mut Game) -> bool) -> bool {
        self.catch_up();
        let has_changed = edit(&mut self.game.write_untracked());
        if has_changed {
            self.save();
        }
        has_changed
    }

    fn save(self) {
        self.game.update(|game| {
            game.details.updated_ms = clock::now_ms();
            if game.is_finished() {
                game.details.finished_on.get_or_insert_with(clock::today);
            }
            self.library.edit(|store| store.save(game));
        });
        self.timer.write_value().active_at = clock::steady_ms();
        self.tick();
    }

    /// Notes what was found out about a game's puzzle, whether or not it is still on the board.
    pub(super) fn label(self, id: GameId, level: Level, daily: Option<Day>) {
        self.library.edit(|store| store.label(id, level, daily));
        self.catch_up();
    }

    fn catch_up(self) {
        let id = self.id();
        self.store_time();
        let saved = self.library.edit_quietly(|store| {
            store.follow_game(id);
            store.game(id).filter(|saved| **saved != *self.game.read_untracked()).map(Cow::into_owned)
        });
        if let Some(saved) = saved {
            if saved.board() != self.peek().board() {
                self.moved_elsewhere.notify();
            }
            self.game.set(saved);
            self.tick();
        }
    }

    /// Adds the time since the last tick, and starts or stops the timer.
    fn tick(self) {
        let (is_finished, is_paused) = self.game.with_untracked(|game| (game.is_finished(), game.details.paused));
        let is_running = self.timer.read_value().is_board_in_view && !dom::is_hidden() && !is_paused && !is_finished;
        let passed = self.timer.write_value().tick(is_running);
        if let Some(passed) = passed.filter(|_| !is_finished) {
            self.game.write_untracked().details.elapsed_ms += passed;
        }
        if self.game.read_untracked().details.elapsed_ms / 1000 != self.seconds.get_untracked() {
            self.share_time();
        }
    }

    fn store_time(self) {
        self.tick();
        self.share_time();
    }

    /// Tabs that show one game agree on the larger of their times.
    fn share_time(self) {
        let (id, own) = self.game.with_untracked(|game| (game.id(), game.details.elapsed_ms));
        let elapsed_ms = self.library.edit_quietly(|store| store.keep_time(id, own));
        self.game.write_untracked().details.elapsed_ms = elapsed_ms;
        if elapsed_ms / 1000 != self.seconds.get_untracked() {
            self.seconds.set(elapsed_ms / 1000);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_painted_puzzle_is_as_easy_as_its_label() {
        let clues = include_str!("../../../public/first-puzzle.txt").trim().parse().unwrap();
        assert_eq!(Puzzle::classic(clues).unwrap().grade().level, Level::Easy);
    }
}
