use crate::Game;
use fnv::FnvHasher;
use ninefold_engine::Setup;
use std::{fmt, hash::Hasher, num::ParseIntError, str::FromStr};

/// A game's lasting identity. It is drawn at random when the game begins, and written as 16
/// hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl GameId {
    /// An id that every device works out alike. Stored games depend on it, so it must not change.
    pub(crate) fn digest(setup: &Setup, numbers: impl IntoIterator<Item = u64>) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(setup.to_string().as_bytes());
        numbers.into_iter().for_each(|number| hasher.write(&number.to_le_bytes()));
        Self(hasher.finish())
    }
}

impl Game {
    /// The id under which these moves go on, when two copies of a game have gone different ways.
    pub fn branch_id(&self) -> GameId {
        let changes = self.moves[..self.cursor].iter().flat_map(|made| made.to_numbers()).flatten();
        GameId::digest(&self.puzzle().setup(), changes.map(u64::from).chain([self.id.0]))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}
