//! The saved game, one file for each version.
//!
//! | Field | Value |
//! |---|---|
//! | `id` | 16 hexadecimal digits, drawn at random when the game begins |
//! | `puzzle` | 81 characters, with `.` for a blank; or a code with the solution |
//! | `level`, `daily`, `elapsed_ms`, `hints`, `revealed`, `practice`, `paused`, `updated_ms` | `daily` counts days since 1970 |
//! | `finished_on` | The local date on which it ended, so that travel changes no streak. A win from version 1 has none, and is in time |
//! | `start` | What a shared or practice position has beside the givens, as one move that cannot be undone |
//! | `moves` | For each move, the cells it changed, each as `[cell, digit, corner, centre, colour, ruled_out]` |
//! | `cursor` | How many moves are in force; the rest can be redone |
//!
//! A cell is its `u16`, which in 9×9 is 9 × row + column, counting from 0.
//! Digit and colour are 0 for none. The other three are sets, with bit 0
//! for the digit 1. `centre` holds the ordinary notes. `ruled_out` holds what hints have removed, and what was struck
//! from automatic notes.
//!
//! Version 5 is `{"game", "journal"}`, with those fields in `game`, and a `checkpoint` if there is one, which is a
//! `cursor`. A journal's entry is `[seconds, cell, digit, word, step]`, and lacks `step` in version 4. The word is
//! empty for an entry, `revealed`, or the slug of a hint's technique. A hint's step is a `StepKey`.
//!
//! A move may also turn marks on or off, each as six numbers padded with 0: `[100, digit]`; `[101]` for cells with two
//! candidates; `[102, cell, digit, colour]`; and `[103 or 104, cell, digit, cell, digit]` for a strong or a weak link.
//!
//! Version 1 had no id, and its key was the puzzle. Such a game moves to its new key at the first start, under an id
//! made from its puzzle and its first move or, if it is finished, its time. Every device and backup thus gives it the
//! same one.

mod v1;
mod v2;
mod v3;
mod v4;
mod v5;

use crate::moves::{Change, Move};
use crate::versioned::{self, LoadError};
use crate::{Board, Day, Details, Game, Mark, Square};
use ninefold_engine::{Cell, Puzzle};

/// A cell, then the numbers of the square that it comes to hold; or the numbers of a mark.
type StoredChange = [u16; 6];
type StoredMove = Vec<StoredChange>;

impl Change {
    pub(crate) fn to_numbers(self) -> StoredChange {
        let [digit, corner, centre, colour, ruled_out] = self.after.to_numbers();
        [self.cell.into(), digit, corner, centre, colour, ruled_out]
    }

    fn from_numbers([cell, numbers @ ..]: StoredChange, puzzle: &Puzzle, board: &Board) -> Option<Self> {
        let (cell, after) = (Cell::try_from(cell).ok()?, Square::from_numbers(numbers, puzzle.layout().size())?);
        let keeps_given = puzzle.givens().get(cell).is_none_or(|given| after.digit == Some(given));
        (keeps_given && puzzle.layout().cells().contains(cell)).then_some(Self { cell, before: board[cell], after })
    }
}

impl Game {
    /// The whole game as text, undone moves included.
    pub fn save(&self) -> String {
        let (details, givens) = (self.details, Board::new(self.puzzle().givens()));
        let save = v2::Save {
            id: self.id.to_string(),
            puzzle: self.puzzle().clone(),
            level: details.level,
            daily: details.daily.map(|day| day.0),
            elapsed_ms: details.elapsed_ms,
            hints: details.hints,
            revealed: details.revealed,
            practice: details.practice,
            paused: details.paused,
            updated_ms: details.updated_ms,
            finished_on: details.finished_on.map(|day| day.0),
            start: Change::between(&givens, self.start()).into_iter().map(Change::to_numbers).collect(),
            cursor: self.cursor,
            moves: &self.moves.iter().map(|made| made.json()).collect::<Vec<_>>(),
        };
        let journal = self.journal.iter().map(v5::store).collect();
        versioned::encode(&v5::Save { game: &save, journal, checkpoint: self.checkpoint })
    }

    /// The game that [`Game::save`] wrote, in this release or an earlier one.
    pub fn load(text: &str) -> Result<Self, LoadError> {
        Self::replay(versioned::decode(text)?).ok_or(LoadError::Damaged)
    }

    fn replay(v5::Save { game: save, journal, checkpoint }: v5::Save) -> Option<Self> {
        let puzzle = save.puzzle;
        let mut start = Board::new(puzzle.givens());
        for numbers in save.start {
            let change = Change::from_numbers(numbers, &puzzle, &start)?;
            start[change.cell] = change.after;
        }
        let mut game = Self::starting_at(puzzle.clone(), start).with_id(save.id.parse().ok()?);
        game.details = Details {
            level: save.level,
            daily: save.daily.map(Day),
            elapsed_ms: save.elapsed_ms,
            hints: save.hints,
            revealed: save.revealed,
            practice: save.practice,
            paused: save.paused,
            updated_ms: save.updated_ms,
            finished_on: save.finished_on.map(Day),
        };
        game.journal = journal.into_iter().map(v5::open).collect::<Option<_>>()?;
        for stored in save.moves {
            let (mut changes, mut toggles) = (Vec::new(), Vec::new());
            for numbers in stored {
                match Mark::from_numbers(numbers) {
                    Some(mark) => toggles.push(mark.fits(puzzle.layout()).then_some(mark)?),
                    None => changes.push(Change::from_numbers(numbers, &puzzle, game.board())?),
                }
            }
            game.push(Move::new(changes, toggles));
        }
        let undone = game.cursor.checked_sub(save.cursor)?;
        (0..undone).for_each(|_| game.step_back());
        game.checkpoint = checkpoint.filter(|&checkpoint| checkpoint <= game.moves.len());
        Some(game)
    }
}
