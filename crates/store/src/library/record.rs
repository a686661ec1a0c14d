use ninefold_engine::{CellSet, Digit, Grid, Puzzle};
use ninefold_game::{Action, Details, Game, GameId, MOST_TIMED_CLUES};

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
            clues: Clues::of(game.puzzle().clues()),
            details,
        })
    }

    pub fn is_won(&self) -> bool {
        !self.details.revealed && !self.details.practice
    }

    /// Whether it is a win whose time counts.
    pub fn sets_time(&self) -> bool {
        self.is_won() && self.clues.cells.len() <= MOST_TIMED_CLUES
    }

    /// The finished game, with its digits entered in reading order.
    pub(crate) fn to_game(&self) -> Option<Game> {
        let puzzle = Puzzle::new(self.clues.to_grid()).ok()?;
        let mut game = Game::new(puzzle).with_id(self.id);
        for cell in (CellSet::ALL - self.clues.cells).iter() {
            game.play(&Action::Enter { cells: cell.into(), digit: puzzle.solution().get(cell)?, clear_notes: false });
        }
        game.details = self.details;
        Some(game)
    }
}

/// A puzzle's givens. They stay packed, so that thousands of them open and compare quickly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clues {
    cells: CellSet,
    /// The digits of those cells in reading order, two to a byte, the first in its low half.
    digits: [u8; 41],
}

impl Clues {
    pub fn of(grid: &Grid) -> Self {
        let (cells, mut digits) = (grid.filled(), [0; 41]);
        for (place, digit) in cells.iter().filter_map(|cell| grid.get(cell)).enumerate() {
            digits[place / 2] |= digit.get() << (place % 2 * 4);
        }
        Self { cells, digits }
    }

    pub fn from_packed(cells: CellSet, packed: &[u8]) -> Option<Self> {
        if packed.len() != cells.len().div_ceil(2) {
            return None;
        }
        let mut digits = [0; 41];
        digits[..packed.len()].copy_from_slice(packed);
        Some(Self { cells, digits })
    }

    pub fn cells(&self) -> CellSet {
        self.cells
    }

    pub fn packed_digits(&self) -> &[u8] {
        &self.digits[..self.cells.len().div_ceil(2)]
    }

    fn to_grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (place, cell) in self.cells.iter().enumerate() {
            grid.set(cell, Digit::new((self.digits[place / 2] >> (place % 2 * 4)) & 0xf));
        }
        grid
    }
}
