//! The saved games, one key each. `docs/storage.md` describes the keys.

use crate::platform::storage::Storage;
use ninefold_game::{Game, versioned::LoadError};
use std::collections::BinaryHeap;

pub(super) const GAME: &str = "game:";
/// The timer ticks into a key of its own, so that an idle tab never writes over another's moves.
pub(super) const CLOCK: &str = "clock:";
const CURRENT: &str = "current";

#[derive(Clone, PartialEq)]
pub struct Saved {
    pub id: String,
    pub game: Game,
}

pub(super) fn key(id: &str) -> String {
    [GAME, id].concat()
}

pub(super) fn load(id: &str) -> Option<Result<Game, LoadError>> {
    let with_clock = |mut game: Game| {
        let ticked = Storage::Lasting.get(&[CLOCK, id].concat()).and_then(|text| text.parse().ok());
        game.details.elapsed_ms = game.details.elapsed_ms.max(ticked.unwrap_or(0));
        game
    };
    Storage::Lasting.get(&key(id)).map(|text| Game::load(&text).map(with_clock))
}

pub(super) fn store_clock(id: &str, elapsed_ms: Option<u64>) {
    match elapsed_ms {
        Some(elapsed_ms) => _ = Storage::Lasting.set(&[CLOCK, id].concat(), &elapsed_ms.to_string()),
        None => Storage::Lasting.remove(&[CLOCK, id].concat()),
    }
}

/// The readable games, the last played first.
pub fn all() -> Vec<Saved> {
    let keys = Storage::Lasting.keys();
    let ids = keys.iter().filter_map(|key| key.strip_prefix(GAME));
    let mut games: Vec<_> = ids.map(|id| Some(Saved { game: load(id)?.ok()?, id: id.to_owned() })).collect();
    let order =
        games.iter().enumerate().filter_map(|(index, saved)| Some((saved.as_ref()?.game.details.updated_ms, index)));
    let mut order: BinaryHeap<_> = order.collect();
    std::iter::from_fn(|| games[order.pop()?.1].take()).collect()
}

pub fn remove(id: &str) {
    Storage::Lasting.remove(&key(id));
    store_clock(id, None);
}

/// `id`, then `id~2`, `id~3`…: where further games of one puzzle go.
pub(super) fn ids_from(id: &str) -> impl Iterator<Item = String> {
    let stem = id.split('~').next().unwrap_or(id);
    (1_u32..).map(move |copy| if copy == 1 { stem.to_owned() } else { format!("{stem}~{copy}") })
}

pub(super) fn unused_id(id: &str) -> String {
    ids_from(id).find(|id| Storage::Lasting.get(&key(id)).is_none()).unwrap_or_default()
}

/// The game that this tab last showed or, in a new tab, that any did.
pub(super) fn current() -> Option<String> {
    Storage::Tab.get(CURRENT).or_else(|| Storage::Lasting.get(CURRENT))
}

pub(super) fn set_current(id: &str) {
    _ = (Storage::Tab.set(CURRENT, id), Storage::Lasting.set(CURRENT, id));
}
