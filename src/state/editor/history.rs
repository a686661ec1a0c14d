//! Taking back any change to the board, and making it again.

use super::{Editor, Paper, photo::Picture};
use crate::platform::{dom, storage::Storage};
use leptos::{ev, prelude::*};
use ninefold_engine::{Cell, Worksheet};
use ninefold_game::versioned::{self, Versioned};
use ninefold_store::Backend;
use serde::{Deserialize, Serialize};

/// So many changes can still be undone after a reload.
const MOST_STORED: usize = 200;

#[derive(Clone)]
struct Snapshot {
    paper: Paper,
    picture: Picture,
    cursor: Cell,
}

#[derive(Default)]
pub struct History {
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
    /// The board as it was before its size was changed, for as long as nothing else has been.
    before_resizing: Option<Snapshot>,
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

impl Editor {
    pub(super) fn keep_history_across_reloads(self, key: String) {
        let stored = Storage::Tab.get(&key).and_then(|text| versioned::decode::<Stored>(&text).ok());
        Storage::Tab.remove(&key);
        self.history.set(stored.unwrap_or_default().open());
        dom::listen(ev::pagehide, move |_| {
            _ = Storage::Tab.set(&key, &versioned::encode(&Stored::of(&self.history.read_untracked())));
        });
    }

    pub fn can_undo(self) -> bool {
        !self.history.read().past.is_empty()
    }

    pub fn can_redo(self) -> bool {
        !self.history.read().future.is_empty()
    }

    pub fn undo(self) {
        let Some(before) = self.history.write().past.pop() else { return };
        self.history.write().future.push(self.snapshot());
        self.go_to(before);
    }

    pub fn redo(self) {
        let Some(after) = self.history.write().future.pop() else { return };
        self.history.write().past.push(self.snapshot());
        self.go_to(after);
    }

    /// Undoes all that is changed from now on.
    pub(in crate::state) fn way_back(self) -> impl Fn() + Send + Sync + use<> {
        let depth = self.history.read_untracked().past.len();
        move || {
            while self.history.read_untracked().past.len() > depth {
                self.undo();
            }
        }
    }

    /// Makes one step of the history out of all that `change` does, if it changes the board.
    pub(super) fn change(self, change: impl FnOnce()) {
        let (before, depth) = (self.snapshot(), self.history.read_untracked().past.len());
        change();
        let after = self.snapshot();
        if (&before.paper.sheet, &before.paper.review) != (&after.paper.sheet, &after.paper.review)
            || before.picture.straightened != after.picture.straightened
        {
            let mut history = self.history.write();
            history.past.truncate(depth);
            history.past.push(before);
            history.future.clear();
            history.before_resizing = None;
        }
    }

    /// Changes the size, starting from the board before any such changes in a row, so that going back loses nothing.
    pub(super) fn resize(self, resize: impl FnOnce(Worksheet)) {
        let start = self.history.read_untracked().before_resizing.clone().unwrap_or_else(|| self.snapshot());
        self.change(|| {
            self.restore(start.clone());
            resize(start.paper.sheet);
        });
        self.history.write().before_resizing = Some(start);
    }

    fn snapshot(self) -> Snapshot {
        Snapshot {
            paper: self.paper.get_untracked(),
            picture: self.photo.picture(),
            cursor: self.cursor.get_untracked(),
        }
    }

    fn go_to(self, snapshot: Snapshot) {
        self.notices.withdraw_undo();
        self.history.write().before_resizing = None;
        self.restore(snapshot);
    }

    fn restore(self, Snapshot { paper, picture, cursor }: Snapshot) {
        self.paper.set(paper);
        self.photo.show(picture);
        self.cursor.set(cursor);
        self.typed_up_to.set_value(None);
        self.deselect();
    }
}
