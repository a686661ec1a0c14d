use crate::{Board, Mark, Square};
use ninefold_engine::{Cell, CellSet};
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
        let changed = CellSet::ALL.iter().filter(|&cell| before[cell] != after[cell]);
        changed.map(|cell| Self { cell, before: before[cell], after: after[cell] }).collect()
    }
}

#[derive(Debug)]
pub(crate) struct Move {
    pub changes: Vec<Change>,
    /// The marks that it sets or takes away. Toggling them again undoes that.
    pub toggles: Vec<Mark>,
    json: OnceLock<Box<RawValue>>,
}

impl Move {
    pub fn new(changes: Vec<Change>, toggles: Vec<Mark>) -> Self {
        Self { changes, toggles, json: OnceLock::new() }
    }

    pub fn to_numbers(&self) -> impl Iterator<Item = [u16; 6]> {
        self.changes.iter().copied().map(Change::to_numbers).chain(self.toggles.iter().copied().map(Mark::to_numbers))
    }

    pub fn toggle_marks(&self, marks: &mut Vec<Mark>) {
        for &mark in &self.toggles {
            match marks.binary_search(&mark) {
                Ok(place) => _ = marks.remove(place),
                Err(place) => marks.insert(place, mark),
            }
        }
    }

    /// A game is saved after every move, so each move is written only once.
    pub fn json(&self) -> &RawValue {
        let write = || serde_json::value::to_raw_value(&self.to_numbers().collect::<Vec<_>>());
        self.json.get_or_init(|| write().expect("lists of numbers are JSON"))
    }
}

impl PartialEq for Move {
    fn eq(&self, other: &Self) -> bool {
        self.changes == other.changes && self.toggles == other.toggles
    }
}

impl Eq for Move {}
