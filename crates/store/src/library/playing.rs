//! Keeping the game on the board in step with its saved copy.

use super::Library;
use super::slot::{Slot, clock_of, shelf_of};
use crate::Record;
use crate::Store;
use ninefold_engine::Level;
use ninefold_game::{Day, Game, GameId};

/// The id of the game that was shown last.
pub(crate) const CURRENT: &str = "current";
/// A game that was looked at for so long is kept, though it has no move.
const THOUGHT_WORTH_KEEPING_MS: u64 = 60_000;

impl Library {
    /// Whether another game of the same puzzle is a win already.
    fn repeats_a_win(&self, game: &Game) -> bool {
        self.records_of(game.puzzle()).any(|record| record.id != game.id() && record.is_won())
    }
}

impl Store {
    /// Takes up other tabs' moves in a game, and tells whether there were any.
    pub fn follow_game(&mut self, id: GameId) -> bool {
        self.follow_slot(Slot::Game(id))
    }

    /// Saves a game over its earlier state. A puzzle is won only once, so a game whose puzzle was
    /// won in another is marked as a replay when it ends.
    pub fn save(&mut self, game: &mut Game) {
        let id = game.id();
        if game.is_finished() {
            self.follow_slot(Slot::Shelf(shelf_of(id)));
            self.mark_if_replay(game);
        }
        if Record::of(game).is_some() || self.library.record(id).is_some() {
            self.library.games.remove(&id);
            self.library.add_game(game.clone());
            self.keys.backend().remove(&clock_of(&Slot::Game(id).key()));
        } else {
            self.library.put_game(game.clone());
        }
        self.commit();
    }

    /// Marks an unrecorded game whose puzzle was won in another, or whose solution was shown in one that is deleted.
    pub fn mark_if_replay(&self, game: &mut Game) {
        if self.library.record(game.id()).is_none() {
            game.details.practice |= self.library.repeats_a_win(game);
            game.details.revealed |= !game.details.practice && self.has_seen_solution(game.puzzle());
        }
    }

    /// Notes what was found out about a game's puzzle, even if the game has ended since.
    pub fn label(&mut self, id: GameId, level: Level, daily: Option<Day>) {
        self.follow_game(id);
        self.follow_slot(Slot::Shelf(shelf_of(id)));
        if let Some(mut record) = self.library.record(id).cloned() {
            (record.details.level, record.details.daily) = (Some(level), record.details.daily.or(daily));
            self.library.add_record(&record);
        } else if let Some(mut game) = self.library.games.get(&id).cloned() {
            (game.details.level, game.details.daily) = (Some(level), game.details.daily.or(daily));
            self.library.put_game(game);
        }
        self.commit();
    }

    /// Stores an unfinished game's time, unless another tab has counted more. Gives the larger.
    pub fn keep_time(&mut self, id: GameId, elapsed_ms: u64) -> u64 {
        let Some(game) = self.library.games.get_mut(&id).filter(|game| !game.is_finished()) else { return elapsed_ms };
        let (backend, key) = (self.keys.backend(), clock_of(&Slot::Game(id).key()));
        let stored = backend.get(&key).and_then(|text| text.parse().ok()).unwrap_or(0);
        game.details.elapsed_ms = game.details.elapsed_ms.max(stored).max(elapsed_ms);
        if game.details.elapsed_ms > stored {
            backend.set(&key, &game.details.elapsed_ms.to_string());
        }
        game.details.elapsed_ms
    }

    /// Brings every game's time up to what other tabs have counted.
    pub(crate) fn follow_clocks(&mut self) {
        for id in self.library.games.keys().copied().collect::<Vec<_>>() {
            self.keep_time(id, 0);
        }
    }

    /// Drops a game that is leaving the board, if nothing was put into it. Tells whether it is kept.
    pub fn leave(&mut self, id: GameId) -> bool {
        self.follow_game(id);
        let is_untouched = self.library.games.get(&id).is_some_and(|game| {
            let details = game.details;
            let is_idle = details.hints == 0 && !details.revealed && details.elapsed_ms < THOUGHT_WORTH_KEEPING_MS;
            is_idle && !game.is_started()
        });
        if is_untouched {
            self.remove_moves(id);
        }
        !is_untouched
    }

    /// The name of the game that any tab showed last.
    pub fn current(&self) -> Option<String> {
        self.keys.backend().get(CURRENT)
    }

    pub fn set_current(&self, id: GameId) {
        self.keys.backend().set(CURRENT, &id.to_string());
    }
}
