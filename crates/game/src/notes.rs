//! Notes that would lead the player astray.

use crate::Game;
use ninefold_engine::{Candidate, Cell, CellSet, Digit};

/// A digit that is noted in no more cells of a box says where it can go there, and not what those cells can be.
const MOST_PLACES_NOTED: usize = 3;

impl Game {
    /// The open cells whose ordinary notes lack the true digit. Notes that only mark a digit's few places in a box
    /// are passed over, unless the true digit was once among them.
    pub fn lost_notes(&self) -> CellSet {
        let has_lost = |&Candidate { cell, digit }: &Candidate| {
            let notes = self.board()[cell].centre;
            let is_list = || self.was_noted(cell, digit) || !notes.iter().all(|note| self.marks_places(cell, note));
            !notes.is_empty() && !notes.contains(digit) && is_list()
        };
        self.open_answers().filter(has_lost).map(|answer| answer.cell).collect()
    }

    /// The open cells whose true digit was struck from the automatic notes.
    pub fn wrongly_struck(&self) -> CellSet {
        let is_struck = |answer: &Candidate| self.board()[answer.cell].ruled_out.contains(answer.digit);
        self.open_answers().filter(is_struck).map(|answer| answer.cell).collect()
    }

    fn open_answers(&self) -> impl Iterator<Item = Candidate> {
        let open = self.puzzle().layout().cells() - self.board().digits().filled();
        open.iter().filter_map(|cell| Some(Candidate { cell, digit: self.puzzle().solution().get(cell)? }))
    }

    fn was_noted(&self, cell: Cell, digit: Digit) -> bool {
        let mut changes = self.moves[..self.cursor].iter().flat_map(|made| &made.changes);
        changes.any(|change| change.cell == cell && change.before.centre.contains(digit))
    }

    fn marks_places(&self, cell: Cell, digit: Digit) -> bool {
        let board = self.board();
        let block = self.puzzle().layout().blocks().into_iter().find(|block| block.contains(cell)).unwrap_or_default();
        let noted = block.iter().filter(|&other| board[other].digit.is_none() && board[other].centre.contains(digit));
        (2..=MOST_PLACES_NOTED).contains(&noted.count())
    }
}
