use crate::Shape;
use ninefold_engine::{Digit, Kind, Layout, Level, Puzzle, Symbols};
use ninefold_game::link;
use ninefold_text::{Text, t};

/// A puzzle as a page shows it.
pub(crate) struct Figure {
    pub layout: Layout,
    pub shape: Shape,
    pub symbols: Symbols,
    /// One for each cell, in reading order.
    pub givens: Vec<Option<Digit>>,
    pub solution: Vec<Option<Digit>>,
    pub level: Level,
    /// The fragment of the link that opens it.
    pub link: String,
}

impl Figure {
    pub fn new(puzzle: &Puzzle, level: Level, symbols: Symbols) -> Self {
        let layout = *puzzle.layout();
        let [givens, solution] =
            [puzzle.clues(), puzzle.solution()].map(|grid| layout.cells().iter().map(|cell| grid.get(cell)).collect());
        let (shape, link) = (Shape::of(&layout), link::to_setup(&puzzle.setup()));
        Self { layout, shape, symbols: symbols.in_layout(&layout), givens, solution, level, link }
    }

    /// Its level, after its kind unless that is classic.
    pub fn label(&self) -> String {
        match self.layout.variant().kind {
            Kind::Classic => self.level.to_string(),
            kind => t(Text::KindAndLevel { kind: &kind, level: &self.level }),
        }
    }
}
