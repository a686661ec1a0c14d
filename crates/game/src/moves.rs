use crate::{Board, Square};
use ninefold_engine::Cell;
use serde_json::value::RawValue;
use std::sync::OnceLock;

/// A move records what it did, not what was asked, so that saves outlive changes to the actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub cell: Cell,
    pub before: Square,
    pub after: Square,
}

impl Change {
    pub fn between(before: &Board, after: &Board) -> Vec<Self> {
        let changes = Cell::all().map(|cell| Self { cell, before: before[cell], after: after[cell] });
        changes.filter(|change| change.before != change.after).collect()
    }
}

#[derive(Debug)]
pub(crate) struct Move {
    pub changes: Vec<Change>,
    json: OnceLock<Box<RawValue>>,
}

impl Move {
    pub fn new(changes: Vec<Change>) -> Self {
        Self { changes, json: OnceLock::new() }
    }

    /// A game is saved after every move, so each move is written only once.
    pub fn json(&self) -> &RawValue {
        self.json.get_or_init(|| serde_json::value::to_raw_value(&self.changes).expect("lists of numbers are JSON"))
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.changes == other.changes
    }
}

impl Eq for Move {}
