//! Taking back any change to the board, and making it again.

use super::{contents::Paper, photo::Picture};
use ninefold_engine::Cell;
use ninefold_game::versioned::{self, Versioned};
use serde::{Deserialize, Serialize};

/// So many changes can still be undone after a reload.
const MOST_STORED: usize = 200;

#[derive(Clone)]
pub(super) struct Snapshot {
    pub paper: Paper,
    pub picture: Picture,
    pub cursor: Cell,
}

impl Snapshot {
    /// The cursor and the layer alone make no step.
    pub fn differs_from(&self, other: &Self) -> bool {
        (&self.paper.sheet, &self.paper.review, &self.picture.straightened)
            != (&other.paper.sheet, &other.paper.review, &other.picture.straightened)
    }
}

#[derive(Default)]
pub(super) struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// The board as it was before its size was changed, for as long as nothing else has been.
    pub before_resizing: Option<Snapshot>,
}

/// A history between two loads of one tab. Each snapshot names its picture by its place in the list.
#[derive(Default, Serialize, Deserialize)]
struct Stored {
    past: Vec<(Paper, usize, Cell)>,
    before_resizing: Option<(Paper, usize, Cell)>,
    pictures: Vec<String>,
}

impl Versioned for Stored {
    const VERSION: u32 = 1;
}

impl Stored {
    fn of(history: &History) -> Self {
        let mut pictures: Vec<String> = Vec::new();
        let mut store = |Snapshot { paper, picture, cursor }: &Snapshot| {
            let place = pictures.iter().position(|known| **known == *picture.straightened).unwrap_or(pictures.len());
            pictures.extend((place == pictures.len()).then(|| picture.straightened.to_string()));
            (paper.clone(), place, *cursor)
        };
        let past = history.past[history.past.len().saturating_sub(MOST_STORED)..].iter().map(&mut store).collect();
        Self { past, before_resizing: history.before_resizing.as_ref().map(store), pictures }
    }

    fn open(self) -> History {
        let pictures: Vec<_> = self.pictures.into_iter().map(Picture::without_file).collect();
        let open = |(paper, place, cursor): (_, usize, _)| Snapshot {
            paper,
            picture: pictures.get(place).cloned().unwrap_or_default(),
            cursor,
        };
        let past = self.past.into_iter().map(open).collect();
        History { past, future: Vec::new(), before_resizing: self.before_resizing.map(open) }
    }
}

impl History {
    pub fn open(text: &str) -> Option<Self> {
        versioned::decode(text).ok().map(Stored::open)
    }

    pub fn save(&self) -> String {
        versioned::encode(&Stored::of(self))
    }

    /// The number of steps that can be undone.
    pub fn depth(&self) -> usize {
        self.past.len()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Adds a step, in place of any that were added since the history had this depth.
    pub fn record(&mut self, depth: usize, before: Snapshot) {
        self.past.truncate(depth);
        self.past.push(before);
        (self.future, self.before_resizing) = (Vec::new(), None);
    }

    pub fn undo(&mut self, now: Snapshot) -> Option<Snapshot> {
        let before = self.past.pop()?;
        self.future.push(now);
        self.before_resizing = None;
        Some(before)
    }

    pub fn redo(&mut self, now: Snapshot) -> Option<Snapshot> {
        let after = self.future.pop()?;
        self.past.push(now);
        self.before_resizing = None;
        Some(after)
    }
}
