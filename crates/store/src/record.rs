//! The records, from which wins, times and streaks are worked out. They are packed with postcard and base64.

use fnv::FnvHasher;
use ninefold_engine::{Digit, Grid, Puzzle, Size, Variant};
use ninefold_game::{Action, Details, Game, GameId, is_timed};
use std::hash::Hasher;

/// A finished game without its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub variant: Variant,
    pub(crate) clues: Givens,
    /// `updated_ms` is when the game ended.
    pub details: Details,
}

impl Record {
    /// The record of a game that was played to its end.
    pub fn of(game: &Game) -> Option<Self> {
        let mut details = game.details;
        details.paused = false;
        (game.is_finished() && game.is_started()).then(|| Self {
            id: game.id(),
            variant: game.puzzle().layout().variant(),
            clues: Givens::of(game.puzzle()),
            details,
        })
    }

    pub fn is_won(&self) -> bool {
        !self.details.revealed && !self.details.practice
    }

    /// Whether it is a win whose time counts.
    pub fn sets_time(&self) -> bool {
        // The bits of its cells reach only as far as a 9×9 grid's.
        let of_large = || self.clues.to_puzzle().map_or(0, |puzzle| puzzle.givens().clue_count());
        self.is_won()
            && is_timed(self.variant, if self.variant.size.is_large() { of_large() } else { self.clues.count() })
    }

    /// The finished game, with its digits entered in reading order.
    pub(crate) fn to_game(&self) -> Option<Game> {
        let puzzle = self.clues.to_puzzle()?;
        let mut game = Game::new(puzzle.clone()).with_id(self.id);
        for cell in (puzzle.layout().cells() - puzzle.givens().filled()).iter() {
            game.play(&Action::Enter { cells: cell.into(), digit: puzzle.solution().get(cell)?, clear_notes: false });
        }
        game.details = self.details;
        Some(game)
    }
}

/// A puzzle's givens. They stay packed, so that thousands of them open and compare quickly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Givens {
    /// A bit for each cell that has one.
    cells: u128,
    /// The digits of those cells in reading order, two to a byte, the first in its low half.
    digits: [u8; 41],
    /// A puzzle that is not classic is kept whole instead, so that it opens with no search.
    other: Option<Box<[u8]>>,
}

impl Givens {
    pub fn of(puzzle: &Puzzle) -> Self {
        let Some(&grid) = puzzle.setup().as_classic() else {
            return Self::of_other(puzzle.givens().filled().nine_by_nine_bits(), &puzzle.to_bytes());
        };
        let (cells, mut digits) = (grid.filled(), [0; 41]);
        for (place, digit) in cells.iter().filter_map(|cell| grid.get(cell)).enumerate() {
            digits[place / 2] |= digit.get() << (place % 2 * 4);
        }
        Self { cells: cells.nine_by_nine_bits(), digits, other: None }
    }

    pub fn of_other(cells: u128, puzzle: &[u8]) -> Self {
        Self { cells, digits: [0; 41], other: Some(puzzle.into()) }
    }

    pub fn from_packed(cells: u128, packed: &[u8]) -> Option<Self> {
        if packed.len() != (cells.count_ones() as usize).div_ceil(2) || cells >> Size::Nine.cell_count() != 0 {
            return None;
        }
        let mut digits = [0; 41];
        digits[..packed.len()].copy_from_slice(packed);
        Some(Self { cells, digits, other: None })
    }

    pub fn cells(&self) -> u128 {
        self.cells
    }

    fn count(&self) -> usize {
        self.cells.count_ones() as usize
    }

    pub fn packed(&self) -> &[u8] {
        self.other.as_deref().unwrap_or(&self.digits[..self.count().div_ceil(2)])
    }

    /// Stored values depend on it, so it must not change.
    pub fn digest(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.cells.to_le_bytes());
        hasher.write(self.packed());
        hasher.finish()
    }

    fn to_puzzle(&self) -> Option<Puzzle> {
        if let Some(puzzle) = &self.other {
            return Puzzle::from_bytes(puzzle).ok();
        }
        let mut grid = Grid::EMPTY;
        let given = Size::Nine.cells().iter().filter(|&cell| self.cells >> Size::Nine.place(cell) & 1 == 1);
        for (place, cell) in given.enumerate() {
            grid.set(cell, Digit::new((self.digits[place / 2] >> (place % 2 * 4)) & 0xf));
        }
        Puzzle::classic(grid).ok()
    }
}
