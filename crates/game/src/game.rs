use crate::{Action, Board, Day, Square};
use ninefold_engine::{Cell, CellSet, Level, Puzzle};
use serde::{Deserialize, Serialize};

/// A move records what it did, not what was asked, so that saves outlive changes to the actions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    pub cell: Cell,
    pub before: Square,
    pub after: Square,
}

/// What is known about a game beside its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Details {
    /// The puzzle's level, once it is graded.
    pub level: Option<Level>,
    /// The date, if this is a daily puzzle.
    pub daily: Option<Day>,
    /// Time spent playing.
    pub elapsed_ms: u64,
    /// Hints asked for.
    pub hints: u32,
    /// Whether the solution was ever shown.
    pub revealed: bool,
    /// Whether the game began part-solved or is a replay, and so sets no record.
    pub practice: bool,
    /// When it was last played, in milliseconds since 1970. It only orders the list of games.
    pub updated_ms: u64,
}

/// A puzzle and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// What is known beside the moves.
    pub details: Details,
    puzzle: Puzzle,
    board: Board,
    pub(crate) moves: Vec<Vec<Change>>,
    /// The moves from here on are undone.
    pub(crate) cursor: usize,
}

impl Game {
    /// A game with no moves.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { details: Details::default(), puzzle, board: Board::new(puzzle.clues()), moves: Vec::new(), cursor: 0 }
    }

    /// A practice game whose first move leads to `board`. The givens stay as they are.
    pub fn from_position(puzzle: Puzzle, mut board: Board) -> Self {
        let mut game = Self::new(puzzle);
        puzzle.clues().filled().iter().for_each(|cell| board[cell].digit = puzzle.clues().get(cell));
        game.details.practice = true;
        game.move_to(&board);
        game
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Makes a move, and tells whether it changed anything. A finished game takes none.
    pub fn play(&mut self, action: &Action) -> bool {
        let mut board = self.board;
        action.apply(&mut board, self.puzzle.clues());
        let changed = !self.is_finished() && self.move_to(&board);
        if changed && self.is_finished() {
            // Finished games are kept for the records, so they are kept small.
            (self.board, self.cursor) = (Board::new(self.puzzle.clues()), 0);
            self.move_to(&Board::new(self.puzzle.solution()));
        }
        changed
    }

    pub(crate) fn move_to(&mut self, board: &Board) -> bool {
        let changes = Cell::all().map(|cell| Change { cell, before: self.board[cell], after: board[cell] });
        let changes: Vec<_> = changes.filter(|change| change.before != change.after).collect();
        !changes.is_empty() && self.push(changes)
    }

    pub(crate) fn push(&mut self, changes: Vec<Change>) -> bool {
        self.moves.truncate(self.cursor);
        self.moves.push(changes);
        self.redo()
    }

    /// Whether there is a move to take back.
    pub fn can_undo(&self) -> bool {
        self.cursor > 0 && !self.is_finished()
    }

    /// Whether there is an undone move.
    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Takes a move back, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let possible = self.can_undo();
        if possible {
            self.step_back();
        }
        possible
    }

    pub(crate) fn step_back(&mut self) {
        self.cursor -= 1;
        self.moves[self.cursor].iter().for_each(|change| self.board[change.cell] = change.before);
    }

    /// Makes an undone move again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(changes) = self.moves.get(self.cursor) else { return false };
        changes.iter().for_each(|change| self.board[change.cell] = change.after);
        self.cursor += 1;
        true
    }

    /// The entries that are not the solution's.
    pub fn mistakes(&self) -> CellSet {
        let digits = self.board.digits();
        digits.filled() & digits.differences(self.puzzle.solution())
    }

    /// Undoes moves until no entry is wrong, and gives their number. They can be redone.
    pub fn rewind_mistakes(&mut self) -> usize {
        let start = self.cursor;
        while !self.mistakes().is_empty() && self.undo() {}
        start - self.cursor
    }

    /// Whether any move has been made.
    pub fn is_started(&self) -> bool {
        !self.moves.is_empty()
    }

    /// Whether the board is full and right.
    pub fn is_finished(&self) -> bool {
        &self.board.digits() == self.puzzle.solution()
    }

    /// Whether it was finished from the givens, without a look at the solution.
    pub fn is_won(&self) -> bool {
        self.is_finished() && self.is_started() && !self.details.revealed && !self.details.practice
    }
}
