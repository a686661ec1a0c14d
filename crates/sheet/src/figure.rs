use crate::Shape;
use ninefold_engine::{Cell, Digit, Level, Puzzle};
use ninefold_game::link;

/// A puzzle of any shape, as a page shows it.
pub(crate) struct Figure {
    pub shape: Shape,
    /// One for each cell, in reading order.
    pub givens: Vec<Option<Digit>>,
    pub solution: Vec<Option<Digit>>,
    pub level: Level,
    /// The fragment of the link that opens it.
    pub link: String,
}

impl Figure {
    pub fn classic(puzzle: &Puzzle, level: Level) -> Self {
        let [givens, solution] =
            [puzzle.clues(), puzzle.solution()].map(|grid| Cell::all().map(|cell| grid.get(cell)).collect());
        Self { shape: Shape::classic(), givens, solution, level, link: link::to_puzzle(puzzle.clues()) }
    }
}
