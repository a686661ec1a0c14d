//! The games: every unfinished one, a record of every finished one, and the latest ones' moves.

mod deleting;
mod lookup;
mod merge;
mod playing;
mod reading;
mod records;
mod slot;

pub use deleting::Deleted;
pub(crate) use playing::CURRENT;
pub use records::{DailyStanding, LevelRecords, Records};
pub(crate) use slot::{BESIDE, clock_of, is_clock, subject_of};

use crate::formats::shelf;
use crate::keys::sorted;
use crate::record::Record;
use crate::{Store, Unreadable};
use ninefold_game::versioned::LoadError;
use ninefold_game::{Game, GameId};
use slot::{SHELVES, Slot, shelf_of};
use std::collections::HashMap;

/// So many of the latest finished games keep their moves.
pub const GAMES_WITH_MOVES: usize = 50;
/// A game with so many moves would be missed.
const MOVES_WORTH_KEEPING: usize = 10;

#[derive(Default)]
pub(crate) struct Library {
    games: HashMap<GameId, Game>,
    shelves: [HashMap<GameId, Record>; SHELVES],
    shelf_changes: u64,
    unreadable: HashMap<String, LoadError>,
    /// The slots that are to be written, each with the keys whose content it has taken over.
    changed: HashMap<Slot, Vec<String>>,
}

impl Library {
    fn record(&self, id: GameId) -> Option<&Record> {
        self.shelves[shelf_of(id)].get(&id)
    }

    fn records(&self) -> impl Iterator<Item = &Record> {
        self.shelves.iter().flat_map(HashMap::values)
    }

    fn shelf_mut(&mut self, number: usize) -> &mut HashMap<GameId, Record> {
        self.shelf_changes += 1;
        &mut self.shelves[number]
    }

    fn key(&self, slot: Slot) -> String {
        let mut key = slot.key();
        while self.unreadable.contains_key(&key) {
            key.push(BESIDE);
        }
        key
    }

    fn mark(&mut self, slot: Slot) -> &mut Vec<String> {
        self.changed.entry(slot).or_default()
    }

    /// Merges a copy of a game with what is here. Gives the id that it is now under, and whether
    /// it brought anything new.
    fn add_game(&mut self, game: Game) -> (GameId, bool) {
        let id = game.id();
        if let Some(record) = Record::of(&game) {
            let is_new = self.add_record(&record);
            self.add_moves(game);
            return (id, is_new);
        }
        if let Some(mut record) = self.record(id).cloned() {
            merge::learn(&mut record.details, &game.details);
            return (id, self.add_record(&record));
        }
        let Some(present) = self.games.get(&id).cloned() else { return (id, self.put_game(game)) };
        let (main, branch) = merge::unfinished(present, game.clone());
        let is_branched_off = branch.is_some() && main != game;
        let is_new = self.put_game(main);
        match branch.map(|branch| self.add_game(branch)) {
            Some(added) if is_branched_off => added,
            _ => (id, is_new),
        }
    }

    fn put_game(&mut self, game: Game) -> bool {
        let is_new = self.games.get(&game.id()) != Some(&game);
        if is_new {
            self.mark(Slot::Game(game.id()));
            self.games.insert(game.id(), game);
        }
        is_new
    }

    fn add_record(&mut self, record: &Record) -> bool {
        let (id, present) = (record.id, self.record(record.id));
        let merged = present.map_or_else(|| record.clone(), |present| merge::finishes(present, record));
        let is_new = present != Some(&merged);
        if is_new {
            self.mark(Slot::Shelf(shelf_of(id)));
            self.shelf_mut(shelf_of(id)).insert(id, merged);
            if let Some(game) = self.games.get(&id).cloned()
                && !self.add_moves(game)
            {
                self.drop_moves(id);
            }
        }
        is_new
    }

    /// Keeps a game's moves if they led to the finish on record, and tells whether they did.
    fn add_moves(&mut self, mut game: Game) -> bool {
        let Some(record) = self.record(game.id()).filter(|record| merge::is_same_finish(&game, record)) else {
            return false;
        };
        game.details = record.details;
        self.put_game(game);
        true
    }

    /// Leaves only the game's record.
    fn drop_moves(&mut self, id: GameId) {
        self.games.remove(&id);
        let key = self.key(Slot::Game(id));
        let taken_over = self.changed.remove(&Slot::Game(id)).unwrap_or_default();
        self.mark(Slot::Shelf(shelf_of(id))).extend(taken_over.into_iter().chain([clock_of(&key), key]));
    }

    fn drop_old_moves(&mut self) {
        loop {
            let finished = || self.games.values().filter(|game| self.record(game.id()).is_some());
            match finished().min_by_key(|game| (game.details.updated_ms, game.id())) {
                Some(oldest) if finished().count() > GAMES_WITH_MOVES => self.drop_moves(oldest.id()),
                _ => return,
            }
        }
    }

    fn text(&self, slot: Slot) -> Option<String> {
        match slot {
            Slot::Game(id) => self.games.get(&id).map(Game::save),
            Slot::Shelf(number) => {
                let shelf = &self.shelves[number];
                let mut ids: Vec<_> = shelf.keys().collect();
                ids.sort_unstable();
                Some(shelf::encode(ids.into_iter().map(|id| &shelf[id])))
            }
        }
    }

    /// Every game and record, as keys and their texts.
    pub fn entries(&self) -> impl Iterator<Item = (String, String)> {
        let shelves = (0..SHELVES).filter(|&number| !self.shelves[number].is_empty()).map(Slot::Shelf);
        let slots = self.games.keys().copied().map(Slot::Game).chain(shelves);
        slots.filter_map(|slot| Some((slot.key(), self.text(slot)?)))
    }

    pub fn unreadable(&self) -> impl Iterator<Item = Unreadable> {
        let entry = |key: String| Some(Unreadable { subject: subject_of(&key)?, error: self.unreadable[&key], key });
        sorted(self.unreadable.keys().cloned().collect()).into_iter().filter_map(entry)
    }

    pub fn forget_unreadable(&mut self, key: &str) {
        self.unreadable.remove(key);
    }

    /// Whether the key is of something that the player made.
    pub fn is_work(&self, key: &str) -> bool {
        match Slot::of(key) {
            Some(Slot::Game(id)) => self.games.get(&id).is_some_and(Game::is_started),
            slot => slot.is_some(),
        }
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.records().next().is_some() || self.games.values().any(|game| game.moves_made() >= MOVES_WORTH_KEEPING)
    }
}

impl Store {
    /// Writes what has changed in the library.
    pub(crate) fn commit(&mut self) {
        self.library.drop_old_moves();
        // Shelves come first, so that a game which a shelf has taken over can still come back.
        let (shelves, games): (Vec<_>, Vec<_>) =
            self.library.changed.drain().partition(|(slot, _)| matches!(slot, Slot::Shelf(_)));
        for (slot, taken_over) in shelves.into_iter().chain(games) {
            if let Some(text) = self.library.text(slot) {
                self.keys.put(&self.library.key(slot), text, taken_over);
            }
        }
        self.keys.flush();
    }

    fn follow_slot(&mut self, slot: Slot) -> bool {
        self.follow(&self.library.key(slot))
    }
}
