//! Which key holds what.

use crate::Subject;
use ninefold_game::GameId;

const GAME: &str = "game:";
const SHELF: &str = "finished:";
/// The timer ticks into a key of its own, so that an idle tab never writes over another's moves.
const CLOCK: &str = "clock:";
/// Added to a key that is taken by something unreadable.
pub const BESIDE: char = '+';

/// Records are spread over so many keys, so that finishing a game rewrites few of them.
pub const SHELVES: usize = 16;

/// What one key of the storage holds: a shelf of records, or a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Shelf(usize),
    Game(GameId),
}

impl Slot {
    pub fn key(self) -> String {
        match self {
            Self::Game(id) => format!("{GAME}{id}"),
            Self::Shelf(shelf) => format!("{SHELF}{shelf:x}"),
        }
    }

    pub fn of(key: &str) -> Option<Self> {
        let key = key.trim_end_matches(BESIDE);
        match key.strip_prefix(GAME) {
            Some(id) => id.parse().ok().map(Self::Game),
            None => usize::from_str_radix(key.strip_prefix(SHELF)?, 16).ok().filter(|&n| n < SHELVES).map(Self::Shelf),
        }
    }
}

pub fn shelf_of(id: GameId) -> usize {
    (id.0 % SHELVES as u64) as usize
}

/// What a key holds, if it is one of the library's.
pub fn subject_of(key: &str) -> Option<Subject> {
    match key {
        _ if key.starts_with(GAME) => Some(Subject::Game),
        _ if key.starts_with(SHELF) => Some(Subject::Records),
        _ => None,
    }
}

pub fn is_clock(key: &str) -> bool {
    key.starts_with(CLOCK)
}

/// The key of the timer of the game under `key`.
pub fn clock_of(key: &str) -> String {
    key.trim_end_matches(BESIDE).replacen(GAME, CLOCK, 1)
}

/// Version 1 named a game by its puzzle, with `~2` for a replay and a checksum for a shared position.
pub fn is_version_1(key: &str) -> bool {
    key.starts_with(GAME) && Slot::of(key).is_none()
}
