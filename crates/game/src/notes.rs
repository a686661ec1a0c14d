//! Notes that would lead the player astray.

use crate::{Board, Game};
use ninefold_engine::{Candidate, CellSet, Puzzle};

impl Game {
    /// The open cells whose ordinary notes lack the true digit, as [`Puzzle::lost_notes`] judges that.
    pub fn lost_notes(&self) -> CellSet {
        let board = self.board();
        self.puzzle().lost_notes(&board.digits(), |cell| board[cell].centre, |answer| self.was_noted(answer))
    }

    /// The open cells whose true digit was struck from the automatic notes.
    pub fn wrongly_struck(&self) -> CellSet {
        wrongly_struck(self.board(), self.puzzle())
    }

    fn was_noted(&self, Candidate { cell, digit }: Candidate) -> bool {
        let mut changes = self.moves[..self.cursor].iter().flat_map(|made| &made.changes);
        changes.any(|change| change.cell == cell && change.before.centre.contains(digit))
    }
}

pub(crate) fn wrongly_struck(board: &Board, puzzle: &Puzzle) -> CellSet {
    let open = puzzle.layout().cells() - board.digits().filled();
    open.iter()
        .filter(|&cell| puzzle.solution().get(cell).is_some_and(|digit| board[cell].ruled_out.contains(digit)))
        .collect()
}
