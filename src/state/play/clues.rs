//! What the clue under the player's finger means, in a setter's puzzle.

use super::{Aids, Selection, Session};
use leptos::prelude::*;
use ninefold_engine::{Cell, Clue, Place, Point};

#[derive(Clone, Copy)]
struct Tap {
    point: Point,
    /// It counts for as long as the cursor stays there.
    cursor: Cell,
    /// The taps on that cell before it, each of which has told of another clue.
    turn: usize,
}

#[derive(Clone, Copy)]
pub struct Clues {
    last_tap: RwSignal<Option<Tap>>,
    session: &'static Session,
    aids: &'static Aids,
    selection: &'static Selection,
}

/// A clue's sentence, and its place among those of the cell.
#[derive(Clone, PartialEq)]
pub struct Meaning {
    pub sentence: String,
    pub place: usize,
    pub count: usize,
}

impl Clues {
    pub(super) fn new(session: &'static Session, aids: &'static Aids, selection: &'static Selection) -> Self {
        Self { last_tap: RwSignal::default(), session, aids, selection }
    }

    fn tap_here(self) -> Option<Tap> {
        self.last_tap.get().filter(|tap| tap.cursor == self.selection.cursor())
    }

    pub fn note_tap(self, point: Point) {
        let turn = self.tap_here().map_or(0, |tap| tap.turn + 1);
        self.last_tap.set(Some(Tap { point, cursor: self.selection.cursor(), turn }));
    }

    /// Of the dot or the number that was tapped, or else of a clue in the cursor's cell.
    pub fn meaning(self) -> Option<Meaning> {
        let (layout, cursor, tap) = (self.session.layout(), self.selection.cursor(), self.tap_here());
        let is_in_cell = |clue: &&Clue| {
            clue.cells.contains(&cursor) && clue.rule.place() != Place::Blocks && !clue.rule.place().is_outside()
        };
        let clues = match tap.and_then(|tap| layout.clue_marked_at(tap.point)) {
            Some(marked) => vec![marked],
            None => layout.clues().iter().filter(is_in_cell).collect(),
        };
        let mut sentences: Vec<_> =
            clues.iter().map(|clue| clue.sentence(layout.size(), self.aids.symbols())).collect();
        sentences.dedup();
        let (count, turn) = (sentences.len(), tap.map_or(0, |tap| tap.turn));
        let place = turn.checked_rem(count)?;
        Some(Meaning { sentence: sentences.swap_remove(place), place, count })
    }
}
