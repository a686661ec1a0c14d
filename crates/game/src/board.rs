use ninefold_engine::{Cell, CellMap, CellSet, Digit, DigitSet, Grid, Layout, Size};
use std::ops::{Index, IndexMut};

/// The number of cell colours.
pub const COLOURS: u8 = 6;

/// All that one cell holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Square {
    /// A given or an entry. It hides the notes.
    pub digit: Option<Digit>,
    /// Notes at the edge: usually where a digit can go within its box.
    pub corner: DigitSet,
    /// The ordinary notes: the cell's candidates.
    pub centre: DigitSet,
    /// 1 to [`COLOURS`], or 0 for none.
    pub colour: u8,
    /// Digits that hints have removed, or that the player has struck from the candidates.
    pub ruled_out: DigitSet,
}

/// A square as it is stored and shared: digit, corner notes, centre notes, colour and ruled-out digits.
pub(crate) type Numbers = [u16; 5];

impl Square {
    pub(crate) fn to_numbers(self) -> Numbers {
        [
            self.digit.map_or(0, Digit::get).into(),
            self.corner.bits(),
            self.centre.bits(),
            self.colour.into(),
            self.ruled_out.bits(),
        ]
    }

    pub(crate) fn from_numbers([digit, corner, centre, colour, ruled_out]: Numbers, size: Size) -> Option<Self> {
        let size = size.max(Size::Nine);
        let set = |bits| Some(DigitSet::from_bits(bits)).filter(|digits| digits.is_subset(size.digits()));
        Some(Self {
            digit: if digit == 0 { None } else { Some(size.digit(digit)?) },
            corner: set(corner)?,
            centre: set(centre)?,
            colour: colour.try_into().ok().filter(|&colour| colour <= COLOURS)?,
            ruled_out: set(ruled_out)?,
        })
    }
}

/// What a game has in each [`Cell`], whatever its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(CellMap<Square>);

impl Board {
    /// The board with these digits and nothing else.
    pub fn new(digits: &Grid) -> Self {
        Self(CellMap::from_fn(digits.filled(), |cell| Square { digit: digits.get(cell), ..Square::default() }))
    }

    /// The board as automatic notes show it: each open cell has its candidates, less those that are ruled out.
    #[must_use]
    pub fn with_automatic_notes(mut self, layout: &Layout) -> Self {
        let digits = self.digits();
        for cell in layout.cells() - digits.filled() {
            self[cell].centre = layout.candidates(&digits, cell) - self[cell].ruled_out;
        }
        self
    }

    /// The givens and entries.
    pub fn digits(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        CellSet::ALL.iter().for_each(|cell| grid.set(cell, self[cell].digit));
        grid
    }
}

impl Index<Cell> for Board {
    type Output = Square;

    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Board {
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell]
    }
}
