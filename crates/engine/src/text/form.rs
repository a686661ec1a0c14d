/// A way in which programs write other kinds of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// The game id of Simon Tatham's Solo.
    Solo,
    /// The forums' 81 sums and arrows.
    ShortKiller,
    /// What SumoCue and JSudoku write.
    SumoCue,
    /// One of Ninefold's own links.
    Link,
    /// A link to SudokuWiki's solvers.
    SudokuWiki,
    /// A link to Interactive Sudoku Solver.
    InteractiveSolver,
    /// A link to f-puzzles, or one in its form to SudokuPad.
    Fpuzzles,
    /// A link in SudokuPad's own form.
    SudokuPad,
    /// A link to SudokuMaker.
    SudokuMaker,
    /// An object with a puzzle.
    Json,
}

impl Form {
    /// What the catalogue knows it by.
    pub(super) const fn keyword(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::ShortKiller => "short-killer",
            Self::SumoCue => "sumo-cue",
            Self::Link => "link",
            Self::SudokuWiki => "sudoku-wiki",
            Self::InteractiveSolver => "interactive-solver",
            Self::Fpuzzles => "f-puzzles",
            Self::SudokuPad => "sudoku-pad",
            Self::SudokuMaker => "sudoku-maker",
            Self::Json => "json",
        }
    }
}
