//! A place among a game's moves to come back to, after trying a line.

use crate::Game;
use ninefold_engine::CellSet;

impl Game {
    /// Makes the position now the checkpoint. That lasts until a move is made from an earlier position.
    pub fn set_checkpoint(&mut self) {
        self.checkpoint = Some(self.cursor);
    }

    /// Leaves the moves as they are, and tells whether there was a checkpoint.
    pub fn clear_checkpoint(&mut self) -> bool {
        self.checkpoint.take().is_some()
    }

    /// Whether there is one.
    pub fn has_checkpoint(&self) -> bool {
        self.checkpoint.is_some() && !self.is_finished()
    }

    /// Undoes or redoes moves as far as the checkpoint, and tells whether that took any.
    pub fn return_to_checkpoint(&mut self) -> bool {
        let (before, checkpoint) = (self.cursor, self.checkpoint.unwrap_or(self.cursor));
        while self.cursor > checkpoint && self.undo() {}
        while self.cursor < checkpoint && self.redo() {}
        self.cursor != before
    }

    /// The cells that have been given a digit since the checkpoint.
    pub fn entries_since_checkpoint(&self) -> CellSet {
        let since = self.moves[..self.cursor].iter().skip(self.checkpoint.unwrap_or(self.cursor));
        let entries = since.flat_map(|made| &made.changes).filter(|change| change.after.digit != change.before.digit);
        entries.map(|change| change.cell).collect::<CellSet>() & self.board().digits().filled()
    }
}
