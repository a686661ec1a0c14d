//! When each digit was first tried and each hint taken. Undo takes nothing out of it.

use crate::Game;
use ninefold_engine::{Candidate, StepKey, Technique};
use serde::{Deserialize, Serialize};

/// Something that a review looks back on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    /// The player wrote a digit, right or wrong.
    Entered(Candidate),
    /// The player was shown a cell's digit.
    Revealed(Candidate),
    /// The player was given a hint of this technique. The key is missing where only a list of its steps was opened, and
    /// in games from before there were keys.
    Hinted(Technique, Option<StepKey>),
}

impl Event {
    pub(crate) fn candidate(&self) -> Option<Candidate> {
        match *self {
            Self::Entered(candidate) | Self::Revealed(candidate) => Some(candidate),
            Self::Hinted(..) => None,
        }
    }
}

impl Game {
    /// The events in order, each with the seconds that had been played.
    pub fn journal(&self) -> &[(u32, Event)] {
        &self.journal
    }

    /// Notes an event at the game's present time. A digit counts only the first time that it is in its cell, and a
    /// hint once between two such digits, so a journal stays short.
    pub fn note(&mut self, event: Event) {
        // A step that is chosen from a list takes the list's place.
        if let (Some((_, Event::Hinted(_, None))), Event::Hinted(_, Some(_))) = (self.journal.last(), &event) {
            self.journal.pop();
        }
        let mut earlier = self.journal.iter().rev().map(|(_, event)| event);
        let is_known = match event.candidate() {
            Some(candidate) => earlier.any(|other| other.candidate() == Some(candidate)),
            None => earlier.take_while(|other| other.candidate().is_none()).any(|other| *other == event),
        };
        if !is_known {
            self.journal.push(((self.details.elapsed_ms / 1000).try_into().unwrap_or(u32::MAX), event));
        }
    }
}
