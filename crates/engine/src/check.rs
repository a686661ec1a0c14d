//! The mistakes in a person's work. Whatever checks a position asks here, so that it is judged alike everywhere.

use crate::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Puzzle};

/// A digit that is noted in no more cells of a box says where it can go there, and not what those cells can be.
const MOST_PLACES_NOTED: usize = 3;

impl Puzzle {
    /// The cells whose digit is not the solution's.
    pub fn wrong_entries(&self, digits: &Grid) -> CellSet {
        digits.filled() & self.solution().filled() & digits.differences(self.solution())
    }

    /// The open cells whose notes lack the true digit. Notes that only mark a digit's few places in a box are passed
    /// over, unless `was_noted` tells that the true digit was once among them.
    pub fn lost_notes(
        &self,
        digits: &Grid,
        notes: impl Fn(Cell) -> DigitSet,
        was_noted: impl Fn(Candidate) -> bool,
    ) -> CellSet {
        let (open, blocks) = (self.layout().cells() - digits.filled(), self.layout().blocks());
        let marks_places = |cell: Cell, digit: Digit| {
            let block: CellSet = blocks.iter().copied().filter(|block| block.contains(cell)).collect();
            let places = (block & open).iter().filter(|&other| notes(other).contains(digit)).count();
            (2..=MOST_PLACES_NOTED).contains(&places)
        };
        let has_lost = |&answer: &Candidate| {
            let own = notes(answer.cell);
            let is_list = || was_noted(answer) || !own.iter().all(|digit| marks_places(answer.cell, digit));
            !own.is_empty() && !own.contains(answer.digit) && is_list()
        };
        open.iter().filter_map(|cell| self.answer(cell)).filter(has_lost).map(|answer| answer.cell).collect()
    }
}
