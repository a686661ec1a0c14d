use ninefold_engine::{Grade, Puzzle, Recipe};

/// The puzzles that Print made last.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Batch {
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub puzzle: Puzzle,
    pub grade: Grade,
    /// How to make another like it.
    pub recipe: Recipe,
}
