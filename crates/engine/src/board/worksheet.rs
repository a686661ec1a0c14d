use super::{Cell, CellMap, CellSet, Digit, DigitSet, Grid};
use crate::{Layout, Setup};
use serde::{Deserialize, Serialize};

/// A puzzle as someone has it on paper: its givens, with their own entries and notes.
///
/// A cell holds one of the three, or nothing. Like a [`Grid`], it may break the rules.
///
/// ```
/// use ninefold_engine::{Cell, Digit, Grid, Worksheet};
///
/// let mut sheet = Worksheet::new(Grid::EMPTY);
/// sheet.enter(Cell::FIRST, Digit::new(5));
/// assert_eq!((sheet.givens().clue_count(), sheet.digits().clue_count()), (0, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheet {
    #[serde(default)]
    layout: Layout,
    givens: Grid,
    /// Givens and entries.
    digits: Grid,
    notes: CellMap<DigitSet>,
}

impl Worksheet {
    /// The classic sheet with these givens and nothing else.
    pub fn new(givens: Grid) -> Self {
        Self { givens, digits: givens, ..Self::default() }
    }

    /// The rules.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The rules and the givens.
    pub fn setup(&self) -> Setup {
        Setup::new(self.layout.clone(), self.givens)
    }

    /// Changes the rules, and drops what a smaller grid has no room for.
    pub fn set_layout(&mut self, layout: Layout) {
        let size = layout.size();
        [self.givens, self.digits] = [self.givens, self.digits].map(|grid| grid.within(size));
        (self.notes, self.layout) = (CellMap::from_fn(size.cells(), |cell| self.notes[cell] & size.digits()), layout);
    }

    /// The puzzle's own digits.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the entries.
    pub const fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The cells that hold an entry.
    pub fn entries(&self) -> CellSet {
        self.digits.filled() - self.givens.filled()
    }

    /// A cell's notes.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        self.notes[cell]
    }

    /// Whether it has any entry or note.
    pub fn is_begun(&self) -> bool {
        self.digits != self.givens || self.notes != CellMap::default()
    }

    /// Puts a given, or nothing, in place of what a cell holds.
    pub fn give(&mut self, cell: Cell, digit: Option<Digit>) {
        self.enter(cell, digit);
        self.givens.set(cell, digit);
    }

    /// Puts an entry, or nothing, in place of what a cell holds.
    pub fn enter(&mut self, cell: Cell, digit: Option<Digit>) {
        self.note(cell, DigitSet::EMPTY);
        self.digits.set(cell, digit);
    }

    /// Puts notes in place of what a cell holds.
    pub fn note(&mut self, cell: Cell, notes: DigitSet) {
        self.givens.set(cell, None);
        self.digits.set(cell, None);
        self.notes[cell] = notes;
    }
}

impl From<Setup> for Worksheet {
    fn from(setup: Setup) -> Self {
        Self { layout: setup.layout().clone(), ..Self::new(*setup.givens()) }
    }
}
