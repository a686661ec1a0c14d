//! Taking back any change to the board, and making it again.

use super::{Editor, Paper, photo::Picture};
use leptos::prelude::*;
use ninefold_engine::{Cell, Worksheet};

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

impl Editor {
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
