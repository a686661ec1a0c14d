//! Deleting, and the way back.

use super::slot::{SHELVES, Slot, clock_of, shelf_of};
use crate::Store;
use crate::record::{Givens, Record};
use crate::seen::Seen;
use ninefold_game::{Game, GameId};

/// What was deleted, for [`Store::restore`].
#[derive(Clone, Debug, Default)]
pub struct Deleted {
    games: Vec<Game>,
    records: Vec<Record>,
    unreadable: Option<(String, String)>,
}

impl Deleted {
    pub(crate) fn text(key: String, text: Option<String>) -> Self {
        Self { unreadable: text.map(|text| (key, text)), ..Self::default() }
    }
}

impl Store {
    pub fn delete(&mut self, ids: &[GameId]) -> Deleted {
        self.follow_shelves();
        let mut deleted = Deleted::default();
        for &id in ids {
            deleted.games.extend(self.remove_moves(id));
            if let Some(record) = self.library.shelf_mut(shelf_of(id)).remove(&id) {
                self.library.mark(Slot::Shelf(shelf_of(id)));
                deleted.records.push(record);
            }
        }
        self.commit();
        let of_games = deleted
            .games
            .iter()
            .map(|game| Seen::of(&Givens::of(game.puzzle()), game.puzzle().layout().variant(), &game.details));
        let of_records = deleted.records.iter().map(|record| Seen::of(&record.clues, record.variant, &record.details));
        self.add_seen(of_games.chain(of_records).flatten().collect());
        deleted
    }

    pub(super) fn remove_moves(&mut self, id: GameId) -> Option<Game> {
        let game = self.library.games.remove(&id)?;
        let key = self.library.key(Slot::Game(id));
        self.keys.remove(&clock_of(&key));
        self.keys.remove(&key);
        Some(game)
    }

    pub fn restore(&mut self, deleted: Deleted) {
        self.follow_shelves();
        deleted.records.iter().for_each(|record| _ = self.library.add_record(record));
        deleted.games.into_iter().for_each(|game| _ = self.library.add_game(game));
        if let Some((key, text)) = deleted.unreadable {
            self.keys.put(&key, text, []);
            self.follow_library(&key, None);
        }
        self.commit();
    }

    fn follow_shelves(&mut self) {
        for number in 0..SHELVES {
            self.follow_slot(Slot::Shelf(number));
        }
    }
}
