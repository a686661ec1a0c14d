//! The nouns of Sudoku: digits, cells, houses, sets of them, and grids.

mod cell;
mod digit;
mod grid;
mod house;
mod sets;
mod shapes;
mod worksheet;

pub use cell::{Candidate, Cell};
pub use digit::Digit;
pub use grid::{Duplicate, Grid, ParseGridError};
pub use house::{House, HouseKind};
pub use sets::{CellSet, DigitSet, Members};
pub use worksheet::Worksheet;
