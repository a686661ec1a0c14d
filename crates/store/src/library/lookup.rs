//! Finding games.

use super::Library;
use crate::Store;
use crate::record::{Givens, Record};
use ninefold_engine::{Puzzle, Setup};
use ninefold_game::{Game, GameId};
use std::borrow::Cow;

impl Library {
    pub(super) fn records_of(&self, puzzle: &Puzzle) -> impl Iterator<Item = &Record> {
        let clues = Givens::of(puzzle);
        self.records().filter(move |record| record.clues == clues)
    }
}

impl Store {
    /// A game with its moves or, if only its record is left, as a solved board.
    pub fn game(&self, id: GameId) -> Option<Cow<'_, Game>> {
        match (self.library.games.get(&id), self.library.record(id)) {
            (Some(game), record) if game.is_finished() || record.is_none() => Some(Cow::Borrowed(game)),
            (_, record) => record?.to_game().map(Cow::Owned),
        }
    }

    /// The game that a tab remembers by name: an id or, from version 1, a puzzle with perhaps a suffix.
    pub fn game_named(&self, name: &str) -> Option<Game> {
        if let Ok(id) = name.parse() {
            return self.game(id).map(Cow::into_owned);
        }
        let (clues, suffix) = name.split_at_checked(81)?;
        let fit = |game: &Game| (game.details.practice != suffix.is_empty(), game.details.updated_ms);
        self.games_of(&Puzzle::classic(clues.parse().ok()?).ok()?).into_iter().max_by_key(fit)
    }

    /// The game to go on with in place of `fresh`: the one that its position was shared from, or one with the
    /// same puzzle and start. Of those a win comes first, then an unfinished game.
    pub fn game_like(&self, fresh: &Game) -> Option<Game> {
        if let Some(own) = self.game_that_was_at(fresh) {
            return Some(own.clone());
        }
        let is_like = |game: &Game| game.start() == fresh.start() && game.details.practice == fresh.details.practice;
        let games = self.games_of(fresh.puzzle()).into_iter().filter(is_like);
        games.max_by_key(|game| (game.is_won(), !game.is_finished(), game.details.updated_ms))
    }

    fn game_that_was_at(&self, shared: &Game) -> Option<&Game> {
        let games =
            self.library.games.values().filter(|game| shared.details.practice && game.puzzle() == shared.puzzle());
        let games = games.filter(|game| game.has_been_at(shared.start()));
        games.max_by_key(|game| (!game.is_finished(), game.details.updated_ms))
    }

    /// The puzzle of a game that is here with its moves, which spares a link its proof.
    pub fn proved(&self, setup: &Setup) -> Option<Puzzle> {
        self.library.games.values().map(|game| game.puzzle().clone()).find(|puzzle| puzzle.setup() == *setup)
    }

    fn games_of(&self, puzzle: &Puzzle) -> Vec<Game> {
        let with_moves = self.library.games.values().filter(|game| game.puzzle() == puzzle).map(Game::id);
        let ids = with_moves.chain(self.library.records_of(puzzle).map(|record| record.id));
        ids.filter_map(|id| self.game(id)).map(Cow::into_owned).collect()
    }

    /// Whether any game that has its moves shows the use of corner notes, colours or several cells at once.
    pub fn shows_expert_play(&self) -> bool {
        self.library.games.values().any(Game::uses_expert_tools)
    }

    /// In no particular order.
    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        self.library.games.values().filter(|game| !game.is_finished() && self.library.record(game.id()).is_none())
    }

    /// In no particular order.
    pub fn finished(&self) -> impl Iterator<Item = &Record> {
        self.library.records()
    }
}
