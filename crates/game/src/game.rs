use crate::moves::{Change, Move};
use crate::{Action, Board, Day, Event, GameId, Mark};
use ninefold_engine::{CellSet, Level, Puzzle};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// What is known about a game beside its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    /// When it was last played, in milliseconds since 1970.
    pub updated_ms: u64,
    /// Whether the player has stopped the timer.
    pub paused: bool,
    /// The player's date when the game ended. Games of version 1 have none.
    pub finished_on: Option<Day>,
}

impl Details {
    /// The date that a win adds to the streak: a daily puzzle's, unless the game ended after it.
    pub fn streak_day(&self) -> Option<Day> {
        self.daily.filter(|&day| self.finished_on <= Some(day))
    }
}

/// A puzzle and the moves made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// What is known beside the moves.
    pub details: Details,
    pub(crate) id: GameId,
    puzzle: Puzzle,
    /// The position before the first move.
    start: Board,
    board: Board,
    /// In their order.
    marks: Vec<Mark>,
    pub(crate) journal: Vec<(u32, Event)>,
    /// Each is shared between copies of the game, which makes a long game quick to copy and compare.
    pub(crate) moves: Vec<Arc<Move>>,
    /// The moves from here on are undone.
    pub(crate) cursor: usize,
    /// A cursor to come back to.
    pub(crate) checkpoint: Option<usize>,
}

impl Game {
    /// A game with no moves. Its id follows from the puzzle, until [`Game::with_id`] gives it its own.
    pub fn new(puzzle: Puzzle) -> Self {
        let start = Board::new(puzzle.givens());
        Self::starting_at(puzzle, start)
    }

    /// A practice game that starts at `board`, which no undo or restart goes behind. The givens
    /// stay as they are.
    pub fn from_position(puzzle: Puzzle, mut board: Board) -> Self {
        puzzle.givens().filled().iter().for_each(|cell| board[cell].digit = puzzle.givens().get(cell));
        let mut game = Self::starting_at(puzzle, board);
        game.details.practice = true;
        game
    }

    pub(crate) fn starting_at(puzzle: Puzzle, start: Board) -> Self {
        let id = GameId::digest(&puzzle.setup(), []);
        let (details, marks, journal, moves) = Default::default();
        Self { details, id, puzzle, start, board: start, marks, journal, moves, cursor: 0, checkpoint: None }
    }

    /// Gives the game another id.
    #[must_use]
    pub fn with_id(self, id: GameId) -> Self {
        Self { id, ..self }
    }

    /// What tells this game from others of the same puzzle, on any device.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The position before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// Makes the position after the first move the start, if there is a first move.
    pub fn start_after_first_move(&mut self) {
        if self.is_started() {
            self.moves.remove(0).changes.iter().for_each(|change| self.start[change.cell] = change.after);
            self.cursor = self.cursor.saturating_sub(1);
            if self.cursor == 0 {
                self.board = self.start;
            }
        }
    }

    /// The puzzle.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The position now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// What is laid over the position now.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Makes a move, and tells whether it changed anything. A finished game takes none.
    pub fn play(&mut self, action: &Action) -> bool {
        let mut board = self.board;
        action.apply(&mut board, &self.puzzle, &self.start);
        let made = Move::new(Change::between(&self.board, &board), action.toggles(&self.marks, &self.puzzle));
        !self.is_finished() && made.to_numbers().next().is_some() && self.push(made)
    }

    pub(crate) fn push(&mut self, made: Move) -> bool {
        self.moves.truncate(self.cursor);
        self.checkpoint.take_if(|checkpoint| *checkpoint > self.cursor);
        self.moves.push(Arc::new(made));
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
        self.moves[self.cursor].changes.iter().for_each(|change| self.board[change.cell] = change.before);
        self.moves[self.cursor].toggle_marks(&mut self.marks);
    }

    /// Makes an undone move again, and tells whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(next) = self.moves.get(self.cursor) else { return false };
        next.changes.iter().for_each(|change| self.board[change.cell] = change.after);
        next.toggle_marks(&mut self.marks);
        self.cursor += 1;
        true
    }

    /// The number of cells with no digit.
    pub fn cells_left(&self) -> usize {
        (self.puzzle.layout().cells() - self.board.digits().filled()).len()
    }

    /// The entries that are not the solution's.
    pub fn mistakes(&self) -> CellSet {
        self.puzzle.wrong_entries(&self.board.digits())
    }

    /// Undoes moves until no entry is wrong, and gives their number. They can be redone. Wrong
    /// entries that the game started with are passed over, as no undo would mend them.
    pub fn rewind_mistakes(&mut self) -> usize {
        let (cursor, start) = (self.cursor, self.start.digits());
        while !(self.mistakes() & self.board.digits().differences(&start)).is_empty() && self.undo() {}
        cursor - self.cursor
    }

    /// Whether any move has been made.
    pub fn is_started(&self) -> bool {
        !self.moves.is_empty()
    }

    /// The number of moves in force.
    pub fn moves_made(&self) -> usize {
        self.cursor
    }

    /// Whether this game has every move that is in force in `other`, from the same start.
    pub fn continues(&self, other: &Self) -> bool {
        (&self.puzzle, &self.start) == (&other.puzzle, &other.start)
            && self.moves.starts_with(&other.moves[..other.cursor])
    }

    /// Whether the game has been in a position, as [`Board::with_automatic_notes`] shows it or without them.
    pub fn has_been_at(&self, position: &Board) -> bool {
        let (mut board, digits) = (self.start, position.digits());
        let is_it = |board: &Board| {
            board.digits() == digits
                && (board == position || board.with_automatic_notes(self.puzzle.layout()) == *position)
        };
        is_it(&board)
            || self.moves.iter().any(|made| {
                made.changes.iter().for_each(|change| board[change.cell] = change.after);
                is_it(&board)
            })
    }

    /// Whether any move added a corner note, a colour or a [`Mark`], or one centre note to several cells.
    pub fn uses_expert_tools(&self) -> bool {
        let adds_mark = |Change { before, after, .. }: &Change| {
            !(after.corner - before.corner).is_empty() || ![0, before.colour].contains(&after.colour)
        };
        let added_note = |change: &Change| (change.after.centre - change.before.centre).only();
        let spreads_note = |changes: &[Change]| match changes {
            [first, _, ..] => {
                added_note(first).is_some() && changes.iter().all(|other| added_note(other) == added_note(first))
            }
            _ => false,
        };
        self.moves
            .iter()
            .any(|made| !made.toggles.is_empty() || made.changes.iter().any(adds_mark) || spreads_note(&made.changes))
    }

    /// Whether the board is full and right.
    pub fn is_finished(&self) -> bool {
        self.puzzle.is_solved_by(&self.board.digits())
    }

    /// Whether it was finished from the givens, without a look at the solution.
    pub fn is_won(&self) -> bool {
        self.is_finished() && self.is_started() && !self.details.revealed && !self.details.practice
    }
}
