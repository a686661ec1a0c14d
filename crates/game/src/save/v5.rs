use super::{v2, v4};
use crate::Event;
use crate::versioned::{self, LoadError, Versioned};
use ninefold_engine::{Candidate, Cell, Digit, StepKey, Technique};
use serde::{Deserialize, Serialize};

/// Version 4, whose hints may name their step, with the cursor of a checkpoint.
#[derive(Serialize, Deserialize)]
pub struct Save<Content = v2::Save> {
    pub game: Content,
    pub journal: Vec<StoredEvent>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub checkpoint: Option<usize>,
}

/// The seconds, a cell, its digit and a word: none for an entry, `revealed`, or the slug of a hint's technique. Last is
/// the key of a hint's step.
pub type StoredEvent = (u32, u16, u8, String, Option<StepKey>);

const VERSION: u32 = 5;
const REVEALED: &str = "revealed";

impl<Content> Versioned for Save<&Content> {
    const VERSION: u32 = VERSION;
}

impl Versioned for Save {
    const VERSION: u32 = VERSION;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let v4::Save { game, journal } = versioned::decode(text)?;
        let journal = journal.into_iter().map(|(seconds, cell, digit, word)| (seconds, cell, digit, word, None));
        Ok(Self { game, journal: journal.collect(), checkpoint: None })
    }
}

pub fn store((seconds, event): &(u32, Event)) -> StoredEvent {
    let (cell, digit) = event.candidate().map_or((0, 0), |entry| (entry.cell.into(), entry.digit.get()));
    let (word, key) = match event {
        Event::Entered(_) => (String::new(), None),
        Event::Revealed(_) => (REVEALED.to_owned(), None),
        Event::Hinted(technique, key) => (technique.slug(), key.clone()),
    };
    (*seconds, cell, digit, word, key)
}

pub fn open((seconds, cell, digit, word, key): StoredEvent) -> Option<(u32, Event)> {
    let entry = || Some(Candidate { cell: Cell::try_from(cell).ok()?, digit: Digit::new(digit)? });
    let event = match word.as_str() {
        "" => Event::Entered(entry()?),
        REVEALED => Event::Revealed(entry()?),
        // A later release may know more techniques.
        slug => Event::Hinted(Technique::from_slug(slug).unwrap_or(Technique::Guess), key),
    };
    Some((seconds, event))
}
