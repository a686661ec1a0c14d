//! A layout as tables. The finders and the general solver know a grid's shape only through these.

use super::{Cage, Equation, Layout, Unit, equation};
use crate::{Cell, CellSet};
use std::ops::Deref;
use std::sync::{Arc, LazyLock, OnceLock};

#[derive(Debug)]
pub(crate) struct Geometry {
    pub layout: Layout,
    pub houses: Vec<Unit>,
    pub cages: Vec<Cage>,
    /// For each cell, a bit for the index of each of its houses.
    homes: [u32; 81],
    peers: [CellSet; 81],
    equations: OnceLock<Vec<Equation>>,
}

impl Geometry {
    /// The layout must have no fault.
    fn new(layout: Layout) -> Self {
        let (houses, cages) = (layout.units(), layout.cages());
        let (mut homes, mut peers) = ([0; 81], [CellSet::EMPTY; 81]);
        for house in &houses {
            house.cells().iter().for_each(|cell| homes[cell.index()] |= 1 << house.index());
        }
        for group in houses.iter().map(|house| house.cells()).chain(cages.iter().map(|cage| cage.cells)) {
            group.iter().for_each(|cell| peers[cell.index()] |= group - cell);
        }
        Self { layout, houses, cages, homes, peers, equations: OnceLock::new() }
    }

    /// The other cells that share a house or a cage with this one.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell.index()]
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }

    /// Whether each of the cells sees all the others.
    pub fn are_distinct(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - cell).is_subset(self.peers(cell)))
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = Unit> + Clone {
        self.houses_in(self.homes[cell.index()])
    }

    /// The houses that hold every one of `cells`, if there are any cells.
    pub fn shared_houses(&self, cells: CellSet) -> impl Iterator<Item = Unit> {
        let of_first = self.houses_in(cells.first().map_or(0, |first| self.homes[first.index()]));
        of_first.filter(move |house| cells.is_subset(house.cells()))
    }

    /// The first house other than `base` that holds every one of `cells`, if there are several.
    #[inline]
    pub fn crossing(&self, base: &Unit, cells: CellSet) -> Option<Unit> {
        let first = cells.first()?;
        let shared = self.homes[first.index()] & self.homes[(cells - first).first()?.index()];
        self.houses_in(shared & !(1 << base.index())).find(|house| cells.is_subset(house.cells()))
    }

    fn houses_in(&self, mut indices: u32) -> impl Iterator<Item = Unit> + Clone {
        std::iter::from_fn(move || {
            let house = *self.houses.get(indices.trailing_zeros() as usize)?;
            indices &= indices - 1;
            Some(house)
        })
    }

    /// The boxes or regions.
    pub fn blocks(&self) -> &[Unit] {
        &self.houses[..self.side()]
    }

    /// The rows, the columns and any diagonals.
    pub fn lines(&self) -> &[Unit] {
        &self.houses[self.side()..]
    }

    pub fn rows(&self) -> &[Unit] {
        &self.lines()[..self.side()]
    }

    pub fn columns(&self) -> &[Unit] {
        &self.lines()[self.side()..][..self.side()]
    }

    /// Each run of rows or columns that stand side by side, short of the whole grid.
    pub fn bands(&self) -> impl Iterator<Item = &[Unit]> {
        (1..self.side()).flat_map(|count| self.rows().windows(count).chain(self.columns().windows(count)))
    }

    fn side(&self) -> usize {
        self.layout.size().side()
    }

    /// The sums that the rule of 45 gives, those over the fewest houses first.
    pub fn equations(&self) -> &[Equation] {
        self.equations.get_or_init(|| equation::all(self))
    }
}

/// A geometry that positions and steps hold cheaply. The classic one is not counted, or threads would contend for it.
#[derive(Clone, Debug)]
pub(crate) enum SharedGeometry {
    Classic(&'static Geometry),
    Other(Arc<Geometry>),
}

impl SharedGeometry {
    pub fn classic() -> Self {
        static CLASSIC: LazyLock<Geometry> = LazyLock::new(|| Geometry::new(Layout::CLASSIC));
        Self::Classic(&CLASSIC)
    }

    pub fn of(layout: &Layout) -> Self {
        if layout.is_classic() { Self::classic() } else { Self::Other(Arc::new(Geometry::new(*layout))) }
    }
}

impl Deref for SharedGeometry {
    type Target = Geometry;

    #[inline]
    fn deref(&self) -> &Geometry {
        match self {
            Self::Classic(geometry) => geometry,
            Self::Other(geometry) => geometry,
        }
    }
}
