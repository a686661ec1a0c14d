//! Comparing what was read with the picture, one doubtful cell after another.

use super::{Editor, Paper};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit, Worksheet};
use ninefold_photo::Seen;
use ninefold_text::Text;
use serde::{Deserialize, Serialize};

/// The cells that nobody has yet compared with the picture.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    doubts: Vec<Cell>,
    /// Each with what it looked like.
    repairs: Vec<(Cell, Option<Digit>)>,
}

impl Review {
    pub fn doubtful(&self) -> CellSet {
        self.doubts.iter().copied().collect::<CellSet>() | self.repaired()
    }

    pub fn repaired(&self) -> CellSet {
        self.repairs.iter().map(|&(cell, _)| cell).collect()
    }

    /// What a repaired cell looked like.
    pub fn before_repair(&self, cell: Cell) -> Option<Option<Digit>> {
        self.repairs.iter().find(|repair| repair.0 == cell).map(|repair| repair.1)
    }
}

impl Editor {
    /// `None` unless the sheet came from a picture.
    pub fn review(self) -> Option<Review> {
        self.paper.read().review.clone()
    }

    pub(super) fn take_reading(self, cells: &[Seen], show_picture: impl FnOnce()) {
        self.notices.withdraw_undo();
        self.drawing.set(None);
        if !self.is_empty() {
            self.notices.offer_undo(Text::GridReplaced, self.way_back());
        }
        let (mut sheet, mut review) = (Worksheet::default(), Review::default());
        for (cell, seen) in Cell::all().zip(cells) {
            match seen.digit {
                None => sheet.note(cell, seen.marks),
                digit if seen.is_entry => sheet.enter(cell, digit),
                digit => sheet.give(cell, digit),
            }
            review.doubts.extend(seen.is_doubtful().then_some(cell));
            review.repairs.extend(seen.is_repaired().then_some((cell, seen.likeliest)));
        }
        self.change(|| {
            self.paper.set(Paper { sheet, review: Some(review), ..Paper::default() });
            show_picture();
        });
        self.layer_chosen_at.set(None);
        self.move_to(Cell::FIRST);
        self.go_to_doubt();
    }

    /// Takes the cell under the cursor as right and, if it was doubtful, goes to the next that is.
    pub fn confirm(self) {
        let cell = self.cursor();
        if self.review().is_some_and(|review| review.doubtful().contains(cell)) {
            self.change(|| {
                if let Some(review) = &mut self.paper.write().review {
                    review.doubts.retain(|&other| other != cell);
                    review.repairs.retain(|&(other, _)| other != cell);
                }
            });
            self.go_to_doubt();
        }
    }

    pub fn go_to_doubt(self) {
        if let Some(cell) = self.review().and_then(|review| review.repaired().first().or(review.doubtful().first())) {
            self.move_to(cell);
        }
    }

    /// Makes the given under the cursor an entry, or the entry a given.
    pub fn change_owner(self) {
        let (cell, was_given) = (self.cursor(), self.sheet().givens().get(self.cursor()).is_some());
        let digit = self.sheet().digits().get(cell);
        self.edit(|sheet| if was_given { sheet.enter(cell, digit) } else { sheet.give(cell, digit) });
    }
}
