use ninefold_engine::{Cell, Digit, DigitSet, Grid};
use std::ops::{Index, IndexMut};

/// The number of cell colours.
pub const COLOURS: u8 = 6;

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Square {
    /// A given or an entry. It hides the notes.
    pub digit: Option<Digit>,
    /// Notes at the edge: usually where a digit can go within its box.
    pub corner: DigitSet,
    /// Notes in the middle: the cell's candidates.
    pub centre: DigitSet,
    /// 1 to [`COLOURS`], or 0 for none.
    pub colour: u8,
    /// Digits that hints have removed.
    pub ruled_out: DigitSet,
}

/// The 81 squares, indexed by [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board([Square; 81]);

impl Board {
    /// The board with these digits and nothing else.
    pub fn new(digits: &Grid) -> Self {
        let mut board = Self([Square::default(); 81]);
        Cell::all().for_each(|cell| board[cell].digit = digits.get(cell));
        board
    }

    /// The givens and entries.
    pub fn digits(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        Cell::all().for_each(|cell| grid.set(cell, self[cell].digit));
        grid
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}
