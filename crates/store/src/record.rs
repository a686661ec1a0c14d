use fnv::FnvHasher;
use ninefold_engine::{CellSet, Digit, Grid, Puzzle, Variant};
use ninefold_game::{Action, Details, Game, GameId, is_timed};
use std::hash::Hasher;

/// A finished game without its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub(crate) clues: Clues,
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
            clues: Clues::of(game.puzzle()),
            details,
        })
    }

    pub fn variant(&self) -> Variant {
        self.clues.other.as_ref().map_or(Variant::CLASSIC, |(variant, _)| *variant)
    }

    pub fn is_won(&self) -> bool {
        !self.details.revealed && !self.details.practice
    }

    /// Whether it is a win whose time counts.
    pub fn sets_time(&self) -> bool {
        self.is_won() && is_timed(self.variant(), self.clues.cells.len())
    }

    /// The finished game, with its digits entered in reading order.
    pub(crate) fn to_game(&self) -> Option<Game> {
        let puzzle = self.clues.to_puzzle()?;
        let mut game = Game::new(puzzle).with_id(self.id);
        for cell in (puzzle.layout().cells() - self.clues.cells).iter() {
            game.play(&Action::Enter { cells: cell.into(), digit: puzzle.solution().get(cell)?, clear_notes: false });
        }
        game.details = self.details;
        Some(game)
    }
}

/// A puzzle's givens. They stay packed, so that thousands of them open and compare quickly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clues {
    cells: CellSet,
    /// The digits of those cells in reading order, two to a byte, the first in its low half.
    digits: [u8; 41],
    /// A puzzle that is not classic is kept whole instead, so that it opens with no search.
    other: Option<(Variant, Box<[u8]>)>,
}

impl Clues {
    pub fn of(puzzle: &Puzzle) -> Self {
        let grid = puzzle.clues();
        if !puzzle.layout().is_classic() {
            return Self::of_other(grid.filled(), puzzle.layout().variant(), &puzzle.to_bytes());
        }
        let (cells, mut digits) = (grid.filled(), [0; 41]);
        for (place, digit) in cells.iter().filter_map(|cell| grid.get(cell)).enumerate() {
            digits[place / 2] |= digit.get() << (place % 2 * 4);
        }
        Self { cells, digits, other: None }
    }

    pub fn of_other(cells: CellSet, variant: Variant, puzzle: &[u8]) -> Self {
        Self { cells, digits: [0; 41], other: Some((variant, puzzle.into())) }
    }

    pub fn from_packed(cells: CellSet, packed: &[u8]) -> Option<Self> {
        if packed.len() != cells.len().div_ceil(2) {
            return None;
        }
        let mut digits = [0; 41];
        digits[..packed.len()].copy_from_slice(packed);
        Some(Self { cells, digits, other: None })
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn packed(&self) -> &[u8] {
        self.other.as_ref().map_or(&self.digits[..self.cells.len().div_ceil(2)], |(_, puzzle)| puzzle)
    }

    /// Stored values depend on it, so it must not change.
    pub fn digest(&self) -> u64 {
        let mut hasher = FnvHasher::default();
        hasher.write(&self.cells.bits().to_le_bytes());
        hasher.write(self.packed());
        hasher.finish()
    }

    fn to_puzzle(&self) -> Option<Puzzle> {
        if let Some((_, puzzle)) = &self.other {
            return Puzzle::from_bytes(puzzle).ok();
        }
        let mut grid = Grid::EMPTY;
        for (place, cell) in self.cells.iter().enumerate() {
            grid.set(cell, Digit::new((self.digits[place / 2] >> (place % 2 * 4)) & 0xf));
        }
        Puzzle::new(grid).ok()
    }
}
