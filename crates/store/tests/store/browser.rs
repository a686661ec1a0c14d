//! A browser's storage, and a player.

use ninefold_engine::{Level, Puzzle, Size};
use ninefold_game::{Action, Game, GameId};
use ninefold_store::{Backend, Record, Store};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

pub type Entries = BTreeMap<String, String>;

/// Clones share the storage, as tabs do.
#[derive(Clone, Default)]
pub struct Browser(Arc<Mutex<(Entries, Option<usize>)>>);

impl Browser {
    pub fn holding(entries: impl IntoIterator<Item = (String, String)>) -> Self {
        Self(Arc::new(Mutex::new((entries.into_iter().collect(), None))))
    }

    pub fn tab(&self) -> Store {
        Store::open(self.clone())
    }

    pub fn entries(&self) -> Entries {
        self.0.lock().unwrap().0.clone()
    }

    pub fn size(&self) -> usize {
        size(&self.0.lock().unwrap().0)
    }

    pub fn limit(&self, characters: Option<usize>) {
        self.0.lock().unwrap().1 = characters;
    }
}

fn size(entries: &Entries) -> usize {
    entries.iter().map(|(key, text)| key.len() + text.len()).sum()
}

impl Backend for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.0.lock().unwrap().0.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let (entries, limit) = &mut *self.0.lock().unwrap();
        let freed = entries.get(key).map_or(0, |old| key.len() + old.len());
        let fits = limit.is_none_or(|limit| size(entries) - freed + key.len() + text.len() <= limit);
        if fits {
            entries.insert(key.to_owned(), text.to_owned());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.0.lock().unwrap().0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.lock().unwrap().0.keys().cloned().collect()
    }
}

pub fn game(puzzle: u64, id: u64) -> Game {
    let mut game = Game::new(Puzzle::easy(puzzle)).with_id(GameId(id));
    game.details.level = Some(Level::Easy);
    game
}

/// Fills so many open cells rightly, after passing over `skip` of them.
pub fn fill(game: &mut Game, skip: usize, count: usize) {
    for cell in (game.puzzle().layout().cells() - game.board().digits().filled()).iter().skip(skip).take(count) {
        let digit = game.puzzle().solution().get(cell).unwrap();
        game.play(&Action::Enter { cells: cell.into(), digit, clear_notes: true });
    }
}

pub fn finished(mut game: Game, elapsed_ms: u64, at_ms: u64) -> Game {
    fill(&mut game, 0, 81);
    (game.details.elapsed_ms, game.details.updated_ms) = (elapsed_ms, at_ms);
    game
}

pub fn finished_games(store: &Store) -> Vec<Record> {
    let mut records: Vec<_> = store.finished().cloned().collect();
    records.sort_by_key(|record| record.id);
    records
}

/// The last played first.
pub fn unfinished(store: &Store) -> Vec<&Game> {
    let mut games: Vec<_> = store.unfinished().collect();
    games.sort_by_key(|game| std::cmp::Reverse((game.details.updated_ms, game.id())));
    games
}

/// The wins at Easy, and the best time.
pub fn easy(store: &Store) -> (usize, Option<u64>) {
    let records = store.records().at(ninefold_engine::Variant::CLASSIC, Level::Easy);
    (records.wins, records.times.and_then(|times| times.best_ms))
}

/// A backup's keys, each with its game if it holds one, in whichever version.
pub fn keys_and_games(backup: &str) -> Vec<(String, Option<Game>)> {
    let backup: serde_json::Value = serde_json::from_str(backup).unwrap();
    let entries: Vec<(String, String)> = serde_json::from_value(backup["data"]["ninefold"].clone()).unwrap();
    entries.into_iter().map(|(key, text)| (key, Game::load(&text).ok())).collect()
}

pub fn backup_v1(entries: impl IntoIterator<Item = (String, String)>) -> String {
    let entries: Vec<_> = entries.into_iter().collect();
    serde_json::json!({"version": 1, "data": {"ninefold": entries}}).to_string()
}

/// A finished game under its key, as version 1 stored it.
pub fn finished_v1(puzzle: Puzzle, is_replay: bool, elapsed_ms: u64) -> (String, String) {
    let open = Size::Nine.cells() - puzzle.givens().filled();
    let change = |cell: ninefold_engine::Cell| {
        [Size::Nine.place(cell), puzzle.solution().get(cell).unwrap().index() + 1, 0, 0, 0, 0]
    };
    let details = serde_json::json!({"level": "easy", "daily": null, "elapsed_ms": elapsed_ms, "hints": 0,
        "revealed": false, "practice": is_replay, "updated_ms": 1_798_000_000_000 + elapsed_ms});
    let moves = [open.iter().map(change).collect::<Vec<_>>()];
    let data = serde_json::json!({"puzzle": puzzle, "details": details, "cursor": 1, "moves": moves});
    let key = format!("game:{}{}", puzzle.givens(), if is_replay { "~2" } else { "" });
    (key, serde_json::json!({"version": 1, "data": data}).to_string())
}
