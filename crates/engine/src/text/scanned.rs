use crate::{Grid, Layout, Setup, Size};

/// A puzzle of any kind, found in text. It may break the rules: see [`Setup::prove`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scanned {
    /// The givens.
    pub grid: Grid,
    /// The line on which it starts, counting from 1.
    pub line: usize,
    layout: Layout,
    /// Whether its form holds all of its rules, so that no title around it has a say.
    pub(super) is_complete: bool,
}

impl Scanned {
    pub(super) fn new(grid: Grid, line: usize, layout: &Layout) -> Self {
        Self { grid, line, layout: layout.clone(), is_complete: false }
    }

    /// The rules.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The rules and the givens.
    pub fn setup(&self) -> Setup {
        Setup::new(self.layout.clone(), self.grid)
    }
}

/// A grid with boxes and nothing more, which may yet turn out to be a solution or a later state of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Plain {
    pub grid: Grid,
    pub size: Size,
    pub line: usize,
}

impl Plain {
    pub fn is_full(&self) -> bool {
        self.grid.clue_count() == self.size.cell_count()
    }

    pub fn is(&self, scanned: &Scanned) -> bool {
        (self.line, self.grid) == (scanned.line, scanned.grid)
    }

    pub fn extends(&self, other: &Self) -> bool {
        self.size == other.size && self.grid.extends(&other.grid)
    }
}

impl From<Plain> for Scanned {
    fn from(Plain { grid, size, line }: Plain) -> Self {
        Self { grid, line, layout: Layout::new(size), is_complete: false }
    }
}
