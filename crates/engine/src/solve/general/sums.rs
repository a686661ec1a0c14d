//! What a sum rules out. All of its combinations are tried side by side, without a branch, so that this vectorises.

use super::{sight::Sight, state::State};
use crate::layout::{Geometry, Options};
use crate::{Cell, CellSet, Digit, DigitSet, Sum};
use std::array::from_fn;

/// No sum in a 9×9 grid has more than twelve combinations.
const LANES: usize = 16;
/// A set of digits for each combination.
type Lanes = [u16; LANES];

pub(super) struct Combinations {
    cells: CellSet,
    members: Vec<Cell>,
    /// Those of the grid.
    digits: DigitSet,
    /// A spare lane is empty, and so fits nothing.
    ways: Lanes,
    /// For each house that has several of its cells, the house's other cells.
    rests: Vec<Vec<Cell>>,
}

/// All ones or all zeros.
#[inline(always)]
fn mask(condition: bool) -> u16 {
    u16::from(condition).wrapping_neg()
}

#[inline(always)]
fn without_lowest(digits: u16) -> u16 {
    digits & digits.wrapping_sub(1)
}

impl Combinations {
    /// `None` if it has more combinations than there are lanes.
    pub fn new(sum: Sum, geometry: &Geometry) -> Option<Self> {
        let (mut ways, combinations) = ([0; LANES], sum.combinations(geometry.size));
        ways.get_mut(..combinations.len())?.iter_mut().zip(combinations).for_each(|(lane, way)| *lane = way.bits());
        let crossing = geometry.houses.iter().filter(|&&house| (sum.cells & house).len() > 1);
        let rests = crossing.map(|house| (house.cells() - sum.cells).iter().collect()).collect();
        Some(Self {
            cells: sum.cells,
            members: sum.cells.iter().collect(),
            digits: geometry.size.digits(),
            ways,
            rests,
        })
    }

    #[inline(always)]
    pub fn narrow(&self, state: &mut State, sight: &Sight) -> Option<()> {
        let held_by = |cells: &Vec<Cell>| cells.iter().fold(0, |held, &cell| held | state.options(cell).bits());
        let needed = self.rests.iter().fold(0, |needed, rest| needed | !held_by(rest)) & self.digits.bits();
        let (ways, [mut once, mut twice, mut forced]) = (self.ways, [[0_u16; LANES]; 3]);
        let mut dead: Lanes = from_fn(|lane| needed & !ways[lane]);
        for &cell in &self.members {
            let options = state.options(cell).bits();
            for lane in 0..LANES {
                let own = options & ways[lane];
                let single = own & mask(without_lowest(own) == 0);
                dead[lane] |= forced[lane] & single;
                forced[lane] |= single;
                twice[lane] |= once[lane] & own;
                once[lane] |= own;
            }
        }
        let mut fitting = [[0_u16; LANES]; Digit::MOST];
        for (fits, &cell) in fitting.iter_mut().zip(&self.members) {
            let options = state.options(cell).bits();
            for lane in 0..LANES {
                let own = options & ways[lane];
                let lone = own & !twice[lane];
                let free = own & !(forced[lane] & mask(without_lowest(own) != 0));
                fits[lane] = lone | (free & mask(lone == 0));
                dead[lane] |= without_lowest(lone) | mask(fits[lane] == 0);
            }
        }
        let live: Lanes = from_fn(|lane| mask(dead[lane] | (once[lane] ^ ways[lane]) == 0));
        let union = |lanes: &Lanes| (0..LANES).fold(0, |union, lane| union | (lanes[lane] & live[lane]));
        for (fits, &cell) in fitting.iter().zip(&self.members) {
            state.remove(cell, DigitSet::from_bits(!union(fits)))?;
        }
        let open = self.cells & state.open();
        for digit in DigitSet::from_bits(!union(&ways.map(|way| !way))) {
            let places = state.places(digit) & open;
            if !places.is_empty() {
                state.remove_from_all(sight.common_peers(places), digit)?;
            }
        }
        Some(())
    }
}
