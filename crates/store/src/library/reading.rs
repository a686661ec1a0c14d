//! From keys and texts to games: at the start, from another tab, and from a backup.

use super::Library;
use super::slot::{self, Slot, clock_of, shelf_of, subject_of};
use crate::Record;
use crate::formats::shelf;
use crate::{Store, Subject};
use ninefold_game::versioned::LoadError;
use ninefold_game::{Game, GameId};

enum Content {
    Game(Box<Game>),
    Records(Vec<Record>),
}

/// `clock` is the text under the game's clock key.
fn read(key: &str, text: &str, clock: Option<&str>) -> Result<Content, LoadError> {
    if subject_of(key) == Some(Subject::Records) {
        return shelf::decode(text).map(Content::Records);
    }
    let mut game = Game::load(text)?;
    if let Some(ticked) = clock.and_then(|clock| clock.parse().ok())
        && !game.is_finished()
    {
        game.details.elapsed_ms = game.details.elapsed_ms.max(ticked);
    }
    if slot::is_version_1(key) {
        // That version kept no moves of a finished game, and made a position the first move.
        if let Some(record) = Record::of(&game) {
            return Ok(Content::Records(vec![record]));
        }
        if game.details.practice && !key.contains('~') {
            game.start_after_first_move();
        }
    }
    Ok(Content::Game(Box::new(game)))
}

impl Library {
    /// Merges one key's text. Gives each of its games, with whether it brought anything new.
    pub(crate) fn add(&mut self, key: &str, text: &str, clock: Option<&str>) -> Result<Vec<(GameId, bool)>, LoadError> {
        Ok(self.add_content(read(key, text, clock)?))
    }

    fn add_content(&mut self, content: Content) -> Vec<(GameId, bool)> {
        match content {
            Content::Game(game) => vec![self.add_game(*game)],
            Content::Records(records) => records.iter().map(|record| (record.id, self.add_record(record))).collect(),
        }
    }

    /// Takes content as it is if `key` is where it belongs, and hands it back if not.
    fn take_in_place(&mut self, key: &str, content: Content) -> Option<Content> {
        match (Slot::of(key).filter(|&slot| self.key(slot) == key), content) {
            (Some(Slot::Game(id)), Content::Game(game)) if game.id() == id => _ = self.games.insert(id, *game),
            (Some(Slot::Shelf(number)), Content::Records(records))
                if records.iter().all(|record| shelf_of(record.id) == number) =>
            {
                *self.shelf_mut(number) = records.into_iter().map(|record| (record.id, record)).collect();
            }
            (_, content) => return Some(content),
        }
        None
    }

    /// Merges content that is under another key than its own, which then goes.
    fn move_into_place(&mut self, key: &str, content: Content) {
        let Some(&(id, _)) = self.add_content(content).last() else { return };
        let slot = if self.games.contains_key(&id) { Slot::Game(id) } else { Slot::Shelf(shelf_of(id)) };
        self.mark(slot).push(key.to_owned());
        if slot::is_version_1(key) {
            self.mark(slot).push(clock_of(key));
        }
    }

    /// A tab can close between writing a finished game and its record, or write a stale copy.
    fn square_games_with_records(&mut self) {
        let is_over = |game: &&Game| game.is_finished() || self.record(game.id()).is_some();
        for game in self.games.values().filter(is_over).cloned().collect::<Vec<_>>() {
            let (id, _) = self.add_game(game.clone());
            if self.record(id).is_some() && !self.add_moves(game) {
                self.drop_moves(id);
            }
        }
    }
}

impl Store {
    pub(crate) fn open_library(&mut self) {
        // In the order of the keys, an unreadable one comes before the one that stands beside it.
        let mut misplaced = Vec::new();
        for (key, text) in self.keys.stored().filter(|(key, _)| subject_of(key).is_some()) {
            match read(key, text, self.keys.get(&clock_of(key))) {
                Ok(content) => misplaced.extend(self.library.take_in_place(key, content).map(|content| (key, content))),
                Err(error) => _ = self.library.unreadable.insert(key.to_owned(), error),
            }
        }
        misplaced.into_iter().for_each(|(key, content)| self.library.move_into_place(key, content));
        self.library.square_games_with_records();
        self.commit();
    }

    /// Another tab's text takes the place of this one's, unless that was never stored.
    pub(crate) fn follow_library(&mut self, key: &str, unsaved: Option<&str>) {
        if subject_of(key).is_none() {
            return;
        }
        self.library.unreadable.remove(key);
        let slot = Slot::of(key).filter(|&slot| self.library.key(slot) == key);
        let clock = self.keys.backend().get(&clock_of(key));
        match (self.keys.get(key).map(|text| read(key, text, clock.as_deref())), slot) {
            // A tab of an earlier release may still be writing under its own key, so that is left until the next start.
            (Some(Ok(content)), _) => _ = self.library.take_in_place(key, content),
            (Some(Err(error)), _) => {
                self.library.unreadable.insert(key.to_owned(), error);
                slot.into_iter().for_each(|slot| _ = self.library.mark(slot));
            }
            (None, Some(Slot::Game(id))) => _ = self.library.games.remove(&id),
            (None, Some(Slot::Shelf(number))) => self.library.shelf_mut(number).clear(),
            (None, None) => {}
        }
        if let Some(Ok(content)) = unsaved.map(|text| read(key, text, None)) {
            self.library.add_content(content);
        }
        if !self.library.changed.is_empty() {
            self.commit();
        }
    }
}
