use super::{v2, v3};
use crate::Event;
use crate::versioned::{self, LoadError, Versioned};
use ninefold_engine::{Candidate, Cell, Digit, Technique};
use serde::{Deserialize, Serialize};

/// Version 3, whose moves may have marks, with a journal.
#[derive(Serialize, Deserialize)]
pub struct Save<Content = v2::Save> {
    pub game: Content,
    pub journal: Vec<StoredEvent>,
}

/// The seconds, a cell, its digit and a word: none for an entry, `revealed`, or the slug of a hint's technique.
pub type StoredEvent = (u32, u8, u8, String);

const VERSION: u32 = 4;
const REVEALED: &str = "revealed";

impl<Content> Versioned for Save<&Content> {
    const VERSION: u32 = VERSION;
}

impl Versioned for Save {
    const VERSION: u32 = VERSION;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|v3::Save(game)| Self { game, journal: Vec::new() })
    }
}

pub fn store(&(seconds, event): &(u32, Event)) -> StoredEvent {
    let (cell, digit) = event.candidate().map_or((0, 0), |entry| (entry.cell.index() as u8, entry.digit.get()));
    let word = match event {
        Event::Entered(_) => String::new(),
        Event::Revealed(_) => REVEALED.to_owned(),
        Event::Hinted(technique) => technique.slug(),
    };
    (seconds, cell, digit, word)
}

pub fn open((seconds, cell, digit, word): StoredEvent) -> Option<(u32, Event)> {
    let entry = || Some(Candidate { cell: Cell::new(cell.into())?, digit: Digit::new(digit)? });
    let event = match word.as_str() {
        "" => Event::Entered(entry()?),
        REVEALED => Event::Revealed(entry()?),
        // A later release may know more techniques.
        slug => Event::Hinted(Technique::from_slug(slug).unwrap_or(Technique::Guess)),
    };
    Some((seconds, event))
}
