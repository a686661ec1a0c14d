//! The rule of 45. Houses add up to a known total, and so do the sums that nearly cover them. The difference is
//! in the cells that the sums leave out, the innies, and in those that stick out, the outies.

use super::{Geometry, House};
use crate::CellSet;

/// Beyond so many blocks, a group is rarely of use, and hard to see.
const MOST_BLOCKS: usize = 3;
/// Larger equations hardly ever come down to a few open cells in time to be of use.
const MOST_CELLS: usize = 9;

/// The innies less the outies make `total`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Equation {
    /// A bit for the index of each house.
    houses: u64,
    pub innies: CellSet,
    pub outies: CellSet,
    pub total: i32,
}

impl Equation {
    pub fn cells(&self) -> CellSet {
        self.innies | self.outies
    }

    /// Whether it has only innies, or only outies.
    pub fn is_one_sided(&self) -> bool {
        self.innies.is_empty() || self.outies.is_empty()
    }

    pub fn house_count(&self) -> usize {
        self.houses.count_ones() as usize
    }

    pub fn houses(&self, geometry: &Geometry) -> Vec<House> {
        geometry.houses.iter().copied().filter(|house| self.houses >> house.index() & 1 == 1).collect()
    }
}

/// Houses that do not overlap: their indices as bits, and their cells.
type Area = (u64, CellSet);

fn area_of(houses: &[House]) -> Area {
    houses.iter().fold((0, CellSet::EMPTY), |(bits, cells), &house| (bits | 1 << house.index(), cells | house))
}

/// The areas that the rule of 45 is applied to, smallest first.
fn areas(geometry: &Geometry) -> Vec<Area> {
    let mut areas: Vec<Area> = geometry.houses.chunks(1).map(area_of).collect();
    let mut smaller = 0..geometry.blocks().len();
    for _ in 1..MOST_BLOCKS {
        let start = areas.len();
        for place in smaller {
            let ((bits, cells), around) = (areas[place], areas[place].1.neighbours() - areas[place].1);
            for &block in geometry.blocks().iter().filter(|block| block.cells().meets(around)) {
                let larger = (bits | 1 << block.index(), cells | block);
                if areas[start..].iter().all(|(bits, _)| *bits != larger.0) {
                    areas.push(larger);
                }
            }
        }
        smaller = start..areas.len();
    }
    areas.extend(geometry.bands().filter(|band| band.len() > 1).map(area_of));
    (1..geometry.size.side() as u32)
        .flat_map(|count| areas.iter().filter(move |(bits, _)| bits.count_ones() == count))
        .copied()
        .collect()
}

pub(super) fn all(geometry: &Geometry) -> Vec<Equation> {
    let mut equations: Vec<Equation> = Vec::new();
    if geometry.sums.is_empty() {
        return equations;
    }
    for (houses, area) in areas(geometry) {
        let whole = houses.count_ones() as i32 * geometry.size.house_sum() as i32;
        // The sums that are counted: those wholly inside, those partly inside too, and those mostly inside.
        let mut counted = [(CellSet::EMPTY, whole); 3];
        for sum in geometry.sums.iter().filter(|sum| sum.cells.meets(area)) {
            let is_inside = sum.cells.is_subset(area);
            let is_mostly_inside = is_inside || (sum.cells & area).len() > (sum.cells - area).len();
            for ((covered, total), _) in
                counted.iter_mut().zip([is_inside, true, is_mostly_inside]).filter(|(_, counts)| *counts)
            {
                *covered |= sum.cells;
                *total -= sum.total as i32;
            }
        }
        for (covered, total) in counted {
            let equation = Equation { houses, innies: area - covered, outies: covered - area, total };
            let is_useful = !covered.is_empty() && (1..=MOST_CELLS).contains(&equation.cells().len());
            if is_useful && equations.iter().all(|known| known.cells() != equation.cells()) {
                equations.push(equation);
            }
        }
    }
    equations
}
