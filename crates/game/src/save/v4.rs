use super::{v2, v3};
use crate::versioned::{self, LoadError, Versioned};
use serde::Deserialize;

/// Version 3, whose moves may have marks, with a journal.
#[derive(Deserialize)]
pub struct Save {
    pub game: v2::Save,
    pub journal: Vec<(u32, u16, u8, String)>,
}

impl Versioned for Save {
    const VERSION: u32 = 4;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|v3::Save(game)| Self { game, journal: Vec::new() })
    }
}
