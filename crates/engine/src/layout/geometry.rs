//! A layout's constraints as tables. The finders and the general solver know a puzzle's rules only through these.

use super::{Constraint, Equation, House, HouseKind, Layout, Limit, Limits, Place, Size, Sum, equation, sort_by};
use crate::{Cell, CellMap, CellSet, Digit};
use std::ops::Deref;
use std::sync::{Arc, OnceLock};

/// Any further house only keeps its digits apart, which allows the same grids.
pub(crate) const MOST_HOUSES: usize = u64::BITS as usize;

#[derive(Debug)]
pub(crate) struct Geometry {
    pub size: Size,
    /// In the order of their kinds. Only in a layout with no fault are there as many blocks as rows.
    pub houses: Vec<House>,
    pub sums: Vec<Sum>,
    pub limits: Vec<Limits>,
    /// Whether every constraint is a house. Only then may two digits be swapped wherever the houses allow it.
    pub has_only_houses: bool,
    /// For each cell, a bit for the index of each of its houses.
    homes: CellMap<u64>,
    peers: CellMap<CellSet>,
    equations: OnceLock<Vec<Equation>>,
}

impl Geometry {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut geometry = Self {
            size,
            houses: Vec::new(),
            sums: Vec::new(),
            limits: Vec::new(),
            has_only_houses: true,
            homes: CellMap::default(),
            peers: CellMap::default(),
            equations: OnceLock::new(),
        };
        let boxes = if layout.has_boxes() { size.boxes() } else { Vec::new() };
        let lines = (0..size.side())
            .flat_map(|line| [(HouseKind::Row, size.row(line)), (HouseKind::Column, size.column(line))]);
        let own = boxes.into_iter().map(|cells| (HouseKind::Block, cells)).chain(lines);
        let mut houses: Vec<_> = own.map(|(kind, cells)| (kind, cells, House::numbered_name as fn(&_) -> _)).collect();
        let lowered: Vec<_> = layout.clues().iter().map(|clue| layout.constraints_of(clue)).collect();
        for constraint in lowered.iter().flatten() {
            geometry.has_only_houses &= matches!(constraint, Constraint::House(..) | Constraint::Block(..));
            geometry.keep_apart(constraint.distinct_cells());
            match *constraint {
                Constraint::House(cells, name) => houses.push((HouseKind::Extra, cells, name)),
                Constraint::Block(cells, name) => houses.push((HouseKind::Block, cells, name)),
                Constraint::Sum(sum) => geometry.sums.push(sum),
                _ => {}
            }
        }
        sort_by(&mut houses, |one, other| one.0 < other.0);
        houses.into_iter().for_each(|(kind, cells, name)| geometry.add_house(kind, cells, name));
        for (clue, constraints) in lowered.into_iter().enumerate() {
            let list: Vec<_> = constraints.into_iter().filter_map(|own| Limit::of(own, &geometry)).collect();
            if layout.clues()[clue].rule.place() == Place::Grid {
                geometry.limits.extend(list.into_iter().map(|limit| Limits::new(clue, vec![limit])));
            } else if !list.is_empty() {
                geometry.limits.push(Limits::new(clue, list));
            }
        }
        geometry
    }

    fn keep_apart(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.peers[cell] |= cells - cell);
    }

    fn add_house(&mut self, kind: HouseKind, cells: CellSet, name: fn(&House) -> String) {
        self.keep_apart(cells);
        let (index, number) = (self.houses.len(), self.houses.iter().filter(|house| house.kind() == kind).count());
        // A block that is still being drawn may have any size.
        if index < MOST_HOUSES && cells.len() == self.size.side() {
            cells.iter().for_each(|cell| self.homes[cell] |= 1 << index);
            self.houses.push(House::new(kind, number, index, cells, name));
        } else {
            self.has_only_houses = false;
        }
    }

    pub fn cells(&self) -> CellSet {
        self.size.cells()
    }

    /// Whether every constraint only keeps equal digits apart. If not, it matters which digit is which.
    pub fn has_only_peers(&self) -> bool {
        self.sums.is_empty() && self.limits.is_empty()
    }

    /// The other cells that cannot have this one's digit.
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.peers[cell]
    }

    pub fn all_peers(&self) -> CellMap<CellSet> {
        self.peers
    }

    /// The cells that see every one of `cells`.
    pub fn common_peers(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(CellSet::ALL, |seen, cell| seen & self.peers(cell))
    }

    /// Whether each of the cells sees all the others.
    pub fn are_distinct(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| (cells - cell).is_subset(self.peers(cell)))
    }

    pub fn houses_of(&self, cell: Cell) -> impl Iterator<Item = House> + Clone {
        self.houses_in(self.homes[cell]).copied()
    }

    /// The houses that hold every one of `cells`, if there are any cells.
    pub fn shared_houses(&self, cells: CellSet) -> impl Iterator<Item = House> {
        let of_first = self.houses_in(cells.first().map_or(0, |first| self.homes[first]));
        of_first.filter(move |house| cells.is_subset(house.cells())).copied()
    }

    /// The first house other than `base` that holds every one of `cells`, if there are several.
    #[inline]
    pub fn crossing(&self, base: &House, cells: CellSet) -> Option<&House> {
        let mut members = cells.iter();
        let shared = self.homes[members.next()?] & self.homes[members.next()?];
        self.houses_in(shared & !(1 << base.index())).find(|house| cells.is_subset(house.cells()))
    }

    fn houses_in(&self, mut indices: u64) -> impl Iterator<Item = &House> + Clone {
        std::iter::from_fn(move || {
            let house = self.houses.get(indices.trailing_zeros() as usize)?;
            indices &= indices - 1;
            Some(house)
        })
    }

    /// The boxes, or what stands in their place.
    pub fn blocks(&self) -> &[House] {
        &self.houses[..self.side()]
    }

    /// The rows, the columns and any extra houses.
    pub fn lines(&self) -> &[House] {
        &self.houses[self.side()..]
    }

    pub fn rows(&self) -> &[House] {
        &self.lines()[..self.side()]
    }

    pub fn columns(&self) -> &[House] {
        &self.lines()[self.side()..][..self.side()]
    }

    /// Each run of rows or columns that stand side by side, short of the whole grid.
    pub fn bands(&self) -> impl Iterator<Item = &[House]> {
        (1..self.side()).flat_map(|count| self.rows().windows(count).chain(self.columns().windows(count)))
    }

    fn side(&self) -> usize {
        self.size.side()
    }

    /// The sums that the rule of 45 gives, those over the fewest houses first.
    pub fn equations(&self) -> &[Equation] {
        self.equations.get_or_init(|| equation::all(self))
    }
}

impl Layout {
    /// It is worked out when it is first needed, and shared by all clones.
    pub(crate) fn geometry(&self) -> &Geometry {
        self.own_geometry().map_or_else(|| plain(self.size), Arc::as_ref)
    }

    fn own_geometry(&self) -> Option<&Arc<Geometry>> {
        Some(self.clues.as_ref()?.geometry.get_or_init(|| Arc::new(Geometry::new(self))))
    }
}

fn plain(size: Size) -> &'static Geometry {
    static BY_SIDE: [OnceLock<Box<Geometry>>; Digit::MOST + 1] = [const { OnceLock::new() }; _];
    BY_SIDE[size.side()].get_or_init(|| Box::new(Geometry::new(&Layout::new(size))))
}

/// A geometry that positions hold, and reach with no check. A plain one is not counted, or threads would contend for it.
#[derive(Clone, Debug)]
pub(crate) enum SharedGeometry {
    Plain(&'static Geometry),
    Other(Arc<Geometry>),
}

impl SharedGeometry {
    pub fn of(layout: &Layout) -> Self {
        layout.own_geometry().map_or_else(|| Self::Plain(plain(layout.size)), |own| Self::Other(own.clone()))
    }
}

impl Deref for SharedGeometry {
    type Target = Geometry;

    #[inline]
    fn deref(&self) -> &Geometry {
        match self {
            Self::Plain(geometry) => geometry,
            Self::Other(geometry) => geometry,
        }
    }
}
