//! The rules of a grid of any kind: its size, and its diagonals, regions and cages.

mod cage;
mod equation;
mod fault;
mod geometry;
mod partition;
mod size;
mod unit;

pub use cage::Cage;
pub(crate) use equation::Equation;
pub use fault::LayoutFault;
pub(crate) use geometry::{Geometry, SharedGeometry};
pub use size::Size;
pub use unit::{Unit, UnitKind};

use crate::{Cell, CellSet, DigitSet, Grid, Kind, Variant};
use partition::Partition;

/// All of a puzzle but its digits. Its regions are whatever was drawn: see [`Layout::fault`].
///
/// ```
/// use ninefold_engine::{Cage, Cell, Layout, Size};
///
/// let layout = Layout::new(Size::Six).with_diagonals(true).with_cage(Cage::new(3, Cell::all().take(2).collect()))?;
/// assert_eq!((layout.variant().to_string(), layout.peers(Cell::FIRST).len()), ("Killer 6×6".into(), 16));
/// # Ok::<(), ninefold_engine::LayoutFault>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    has_diagonals: bool,
    /// `None` for boxes.
    regions: Option<Partition>,
    /// With each cage's sum at its first cell.
    cages: Option<(Partition, [u8; 81])>,
}

impl Layout {
    /// 9×9, with boxes and nothing more.
    pub const CLASSIC: Self = Self::new(Size::Nine);

    /// A grid with boxes and nothing more.
    pub const fn new(size: Size) -> Self {
        Self { size, has_diagonals: false, regions: None, cages: None }
    }

    /// Turns on or off the rule that each long diagonal holds every digit.
    #[must_use]
    pub const fn with_diagonals(self, has_diagonals: bool) -> Self {
        Self { has_diagonals, ..self }
    }

    /// Puts regions in place of the boxes, from a label for each cell in reading order.
    pub fn with_regions<Label: PartialEq>(self, labels: &[Label]) -> Result<Self, LayoutFault> {
        if labels.len() != self.size.cell_count() {
            return Err(LayoutFault::RegionCells(labels.len(), self.size));
        }
        let labelled = || self.cells().iter().zip(labels);
        let region = |label| labelled().filter(|&(_, other)| other == label).map(|(cell, _)| cell).collect();
        let (regions, boxed) = (Partition::of(labels.iter().map(region)), self.with_boxes());
        Ok(if regions.groups() == boxed.blocks() { boxed } else { Self { regions: Some(regions), ..self } })
    }

    /// Cuts these cells out as a region. Where there were boxes, the other cells are one region too.
    #[must_use]
    pub fn with_region(self, cells: CellSet) -> Self {
        let before = self.regions.map_or_else(|| vec![self.cells()], |regions| regions.groups());
        let regions = before.into_iter().map(|region| region - cells).chain([cells & self.cells()]);
        Self { regions: Some(Partition::of(regions)), ..self }
    }

    /// Puts boxes in place of any regions.
    #[must_use]
    pub const fn with_boxes(self) -> Self {
        Self { regions: None, ..self }
    }

    /// Adds a cage, if it fits and can be filled.
    pub fn with_cage(self, Cage { sum, cells }: Cage) -> Result<Self, LayoutFault> {
        let first = cells.first().filter(|_| cells.is_subset(self.cells())).ok_or(LayoutFault::CageOffGrid)?;
        let (mut groups, mut sums) = self.cages.unwrap_or((Partition::EMPTY, [0; 81]));
        if let Some(taken) = cells.iter().find(|&cell| groups.first_of(cell).is_some()) {
            return Err(LayoutFault::CagesOverlap(taken));
        }
        if cells.len() > self.size.side() {
            return Err(LayoutFault::CageSize(first, cells.len()));
        }
        let (least, most) = fault::reach(cells.len(), self.size);
        if !(least..=most).contains(&sum) {
            return Err(LayoutFault::CageSum { first, sum, cells: cells.len(), size: self.size });
        }
        groups.join(cells);
        sums[first.index()] = sum as u8;
        Ok(Self { cages: Some((groups, sums)), ..self })
    }

    /// Removes the cages that have any of these cells.
    #[must_use]
    pub fn without_cages(self, cells: CellSet) -> Self {
        let kept = self.cages().into_iter().filter(|cage| !cage.cells.meets(cells));
        kept.fold(Self { cages: None, ..self }, |layout, cage| layout.with_cage(cage).unwrap_or(layout))
    }

    /// How large the grid is.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The cells of the grid.
    pub const fn cells(&self) -> CellSet {
        self.size.cells()
    }

    /// Whether each long diagonal holds every digit.
    pub const fn has_diagonals(&self) -> bool {
        self.has_diagonals
    }

    /// Whether it has regions in place of boxes.
    pub const fn has_regions(&self) -> bool {
        self.regions.is_some()
    }

    /// Whether it has any cage.
    pub const fn has_cages(&self) -> bool {
        self.cages.is_some()
    }

    /// Whether it has boxes and nothing more, in any size.
    pub const fn is_plain(&self) -> bool {
        !(self.has_diagonals || self.has_regions() || self.has_cages())
    }

    /// Whether it is [`Layout::CLASSIC`].
    pub const fn is_classic(&self) -> bool {
        self.is_plain() && matches!(self.size, Size::Nine)
    }

    /// Its kind and size. Of several kinds at once, it is the last in [`Kind::ALL`].
    pub fn variant(&self) -> Variant {
        Variant::new(Kind::ALL.iter().copied().rfind(|kind| kind.applies_to(self)).unwrap_or_default(), self.size)
    }

    /// The boxes or the regions, in the order of their first cells.
    pub fn blocks(&self) -> Vec<CellSet> {
        let boxes = || self.cells().iter().map(|cell| self.size.box_of(cell));
        match &self.regions {
            Some(regions) => regions.groups(),
            None => boxes()
                .zip(self.cells())
                .filter(|(cells, cell)| cells.first() == Some(*cell))
                .map(|(cells, _)| cells)
                .collect(),
        }
    }

    /// The boxes or regions, then the rows, the columns and any diagonals: the order in which people scan.
    pub fn units(&self) -> Vec<Unit> {
        let (size, block) = (self.size, if self.has_regions() { UnitKind::Region } else { UnitKind::Box });
        let lines = |line: fn(Size, usize) -> CellSet| (0..size.side()).map(|number| line(size, number)).collect();
        let mut units = Vec::new();
        for (kind, houses) in [
            (block, self.blocks()),
            (UnitKind::Row, lines(Size::row)),
            (UnitKind::Column, lines(Size::column)),
            (UnitKind::Diagonal, if self.has_diagonals { size.diagonals().to_vec() } else { Vec::new() }),
        ] {
            for (number, cells) in houses.into_iter().enumerate() {
                units.push(Unit::new(kind, number, units.len(), cells));
            }
        }
        units
    }

    /// The cages, in the order of their first cells.
    pub fn cages(&self) -> Vec<Cage> {
        let Some((groups, sums)) = &self.cages else { return Vec::new() };
        let cage = |cells: CellSet| Some(Cage::new(sums[cells.first()?.index()].into(), cells));
        groups.groups().into_iter().filter_map(cage).collect()
    }

    /// The cage that a cell is in.
    pub fn cage_of(&self, cell: Cell) -> Option<Cage> {
        let (groups, sums) = self.cages.as_ref()?;
        Some(Cage::new(sums[groups.first_of(cell)?.index()].into(), groups.group_of(cell)))
    }

    /// The other cells that share a house or a cage with a cell.
    pub fn peers(&self, cell: Cell) -> CellSet {
        if self.is_classic() {
            return cell.peers();
        }
        let block = self.regions.as_ref().map_or(self.size.box_of(cell), |regions| regions.group_of(cell));
        let mut peers = block | self.size.row(cell.row()) | self.size.column(cell.column());
        if self.has_diagonals {
            peers |= self.size.diagonals().into_iter().filter(|diagonal| diagonal.contains(cell)).collect::<CellSet>();
        }
        peers |= self.cage_of(cell).map_or(CellSet::EMPTY, |cage| cage.cells);
        (peers & self.cells()) - cell
    }

    /// The digits that none of a cell's peers holds. Sums have no say.
    pub fn candidates(&self, grid: &Grid, cell: Cell) -> DigitSet {
        let digits = if self.cells().contains(cell) { self.size.digits() } else { DigitSet::EMPTY };
        digits - self.peers(cell).iter().filter_map(|peer| grid.get(peer)).collect::<DigitSet>()
    }

    /// The cells whose digit stands again among their peers, or is in a cage that can no longer reach its sum.
    pub fn conflicts(&self, grid: &Grid) -> CellSet {
        if self.is_classic() {
            return grid.conflicts();
        }
        let is_repeated = |&cell: &Cell| self.peers(cell).iter().any(|peer| grid.get(peer) == grid.get(cell));
        let broken: CellSet = self.broken_cages(grid).map(|cage| cage.cells).collect();
        grid.filled().iter().filter(is_repeated).collect::<CellSet>() | (broken & grid.filled())
    }

    /// The cages whose digits leave no way to reach their sums.
    pub fn broken_cages(&self, grid: &Grid) -> impl Iterator<Item = Cage> {
        self.cages().into_iter().filter(|cage| cage.is_broken(self.size, grid))
    }

    /// What makes the layout impossible, as far as counting shows: a region of the wrong size, or the cages' total.
    pub fn fault(&self) -> Option<LayoutFault> {
        // While regions are being drawn, the cells that are left over are the largest, and the least to blame.
        let blocks = self.regions.iter().flat_map(Partition::groups);
        if let Some(region) = blocks.filter(|region| region.len() != self.size.side()).min_by_key(|region| region.len())
        {
            return Some(LayoutFault::RegionSize(region.first()?, region.len(), self.size));
        }
        let cages = self.cages();
        let (caged, total): (CellSet, usize) =
            (cages.iter().map(|cage| cage.cells).collect(), cages.iter().map(|cage| cage.sum).sum());
        let is_wrong = caged == self.cells() && total != self.size.house_sum() * self.size.side();
        is_wrong.then_some(LayoutFault::CageTotal(total, self.size))
    }
}
