//! Where to guess: where there have been conflicts, and few ways are left.

use super::state::State;
use crate::layout::{Geometry, Options};
use crate::{Candidate, Cell, CellMap, CellSet};

/// What a conflict adds to the cell that was guessed last, and what the open cells of the broken constraint share.
const PER_CONFLICT: u32 = 16;
/// The cost of a guess between a digit's two places, against the blame of both. A cell's is the square of its number
/// of candidates, so this lies between a cell with two and one with three.
const COST_OF_TWO_PLACES: u64 = 10;

pub(super) struct Blame(CellMap<u32>);

impl Blame {
    /// Before any conflict, the cells of small clues are the likeliest to cause one.
    pub fn new(clues: impl Iterator<Item = CellSet>) -> Self {
        let mut blame = CellMap::default();
        for cells in clues {
            cells.iter().for_each(|cell| blame[cell] += PER_CONFLICT * 9_u32.saturating_sub(cells.len() as u32));
        }
        Self(blame)
    }

    #[inline(always)]
    pub fn note_conflict(&mut self, guessed: Cell, involved: CellSet) {
        self.0[guessed] += PER_CONFLICT;
        let share = PER_CONFLICT / involved.len().max(1) as u32;
        involved.iter().for_each(|cell| self.0[cell] += share);
    }

    pub fn halve(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.0[cell] /= 2);
    }

    #[inline(always)]
    fn of(&self, cell: Cell) -> u64 {
        u64::from(self.0[cell]) + 1
    }

    /// The open cell with the most blame for its cost.
    #[inline(always)]
    pub fn worst_cell(&self, state: &State) -> Option<Cell> {
        let (mut best, mut best_blame, mut best_cost) = (None, 0, 1);
        for cell in state.open() {
            let (blame, cost) = (self.of(cell), cost(cell, state));
            if blame * best_cost > best_blame * cost {
                (best, best_blame, best_cost) = (Some(cell), blame, cost);
            }
        }
        best
    }

    /// One of a digit's only two places in a house, if that is a better guess than any in a cell.
    #[inline(always)]
    pub fn worse_place(&self, cell: Cell, state: &State, geometry: &Geometry) -> Option<Candidate> {
        if state.options(cell).len() == 2 {
            return None;
        }
        let (mut best, mut best_blame) = (None, self.of(cell) * COST_OF_TWO_PLACES / cost(cell, state));
        for digit in geometry.size.digits() {
            let open = state.places(digit) & state.open();
            for places in geometry.houses.iter().map(|house| open & house.cells()).filter(|places| places.len() == 2) {
                let blame = places.iter().map(|cell| self.of(cell)).sum();
                if blame > best_blame {
                    let cell = places.iter().max_by_key(|&cell| self.of(cell))?;
                    (best, best_blame) = (Some(Candidate { cell, digit }), blame);
                }
            }
        }
        best
    }
}

#[inline(always)]
fn cost(cell: Cell, state: &State) -> u64 {
    (state.options(cell).len() as u64).pow(2)
}
