//! The nouns of Sudoku: digits, cells, sets of them, and grids.

mod cell;
mod digit;
mod grid;
mod map;
mod sets;
mod shapes;
mod worksheet;

pub use cell::{Candidate, Cell};
pub use digit::Digit;
pub use grid::Grid;
pub use map::CellMap;
pub use sets::{CellSet, DigitSet, Members};
pub use worksheet::Worksheet;
