//! What a clue says beyond keeping digits apart, as ways to narrow candidates. The solver, the finders, conflicts and
//! automatic notes all narrow by these.

use super::{Balance, Constraint, Custom, Geometry, Pair};
use crate::{Cell, CellMap, CellSet, DigitSet, Grid};

/// Candidates that can be narrowed. A change that leaves a cell none gives `None`.
pub(crate) trait Options {
    fn options(&self, cell: Cell) -> DigitSet;

    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Option<()>;

    #[inline(always)]
    fn keep(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self.remove(cell, DigitSet::ALL - digits)
    }
}

impl Options for CellMap<DigitSet> {
    fn options(&self, cell: Cell) -> DigitSet {
        self[cell]
    }

    fn remove(&mut self, cell: Cell, digits: DigitSet) -> Option<()> {
        self[cell] -= digits;
        (!self[cell].is_empty()).then_some(())
    }
}

#[derive(Debug)]
pub(crate) enum Limit {
    Allowed(Cell, DigitSet),
    Pair(Pair),
    Balance(Balance),
    Custom(Custom),
}

impl Limit {
    /// The geometry must have its houses and sums.
    pub fn of(constraint: Constraint, geometry: &Geometry) -> Option<Self> {
        match constraint {
            Constraint::Allowed(cell, digits) => Some(Self::Allowed(cell, digits)),
            Constraint::Pair(pair) if geometry.peers(pair.cells[0]).contains(pair.cells[1]) => {
                Some(Self::Pair(pair.without_repeats()))
            }
            Constraint::Pair(pair) => Some(Self::Pair(pair)),
            Constraint::Total(terms, total) => Some(Self::Balance(Balance::weighted(&terms, total, geometry))),
            Constraint::Custom(custom) => Some(Self::Custom(custom)),
            Constraint::House(..) | Constraint::Block(..) | Constraint::Differ(_) | Constraint::Sum(_) => None,
        }
    }

    pub fn cells(&self) -> CellSet {
        match self {
            Self::Allowed(cell, _) => CellSet::of(*cell),
            Self::Pair(pair) => pair.cells.into_iter().collect(),
            Self::Balance(balance) => balance.cells(),
            Self::Custom(custom) => custom.cells.iter().copied().collect(),
        }
    }

    #[inline(always)]
    pub fn narrow(&self, left: &mut impl Options) -> Option<()> {
        match self {
            Self::Allowed(cell, digits) => left.keep(*cell, *digits),
            Self::Pair(pair @ Pair { cells: [one, other], .. }) => {
                left.keep(*other, pair.partners(0, left.options(*one)))?;
                left.keep(*one, pair.partners(1, left.options(*other)))
            }
            Self::Balance(balance) => balance.narrow(left),
            Self::Custom(Custom { cells, narrow }) => {
                let options = &mut [DigitSet::EMPTY; Cell::COUNT][..cells.len()];
                options.iter_mut().zip(cells).for_each(|(own, &cell)| *own = left.options(cell));
                narrow(options);
                options.iter().zip(cells).try_for_each(|(&own, &cell)| left.keep(cell, own))
            }
        }
    }
}

/// The limits of one clue. A rule of the whole grid has one of these for each of its limits.
#[derive(Debug)]
pub(crate) struct Limits {
    /// Its place among the layout's clues.
    pub clue: usize,
    pub cells: CellSet,
    pub list: Vec<Limit>,
}

impl Limits {
    pub fn new(clue: usize, list: Vec<Limit>) -> Self {
        Self { clue, cells: list.iter().map(Limit::cells).collect(), list }
    }

    /// What is left of its cells' candidates once nothing more goes, or `None` if the clue cannot be kept.
    pub fn settled(&self, mut left: CellMap<DigitSet>) -> Option<CellMap<DigitSet>> {
        loop {
            let before = left;
            self.list.iter().try_for_each(|limit| limit.narrow(&mut left))?;
            if left == before {
                return Some(left);
            }
        }
    }

    /// Each of its cells' digit, or else all digits.
    pub fn known(&self, grid: &Grid, digits: DigitSet) -> CellMap<DigitSet> {
        CellMap::from_fn(self.cells, |cell| grid.get(cell).map_or(digits, DigitSet::of))
    }

    /// The filled cells that break it, whatever the empty ones come to hold: as few as show that.
    pub fn cells_breaking(&self, grid: &Grid, digits: DigitSet) -> CellSet {
        let (filled, known) = (self.cells & grid.filled(), self.known(grid, digits));
        if filled.is_empty() || self.settled(known).is_some() {
            return CellSet::EMPTY;
        }
        let broken = self.list.iter().filter(|limit| limit.narrow(&mut { known }).is_none());
        Some(filled & broken.map(Limit::cells).collect::<CellSet>()).filter(|cells| !cells.is_empty()).unwrap_or(filled)
    }
}
