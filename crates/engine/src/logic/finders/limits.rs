//! What one clue rules out, by the digits that are left for its cells. It serves any rule.

use super::Wanted;
use crate::layout::Limits;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Candidate, CellMap};

pub fn find(position: &Position, wanted: Wanted) -> Option<Step> {
    position.geometry().limits.iter().find_map(|limits| {
        let proof = || Proof::Limits(limits.clue, limits.cells);
        Step::removing(position, Technique::ClueLimits, 24, ruled_out(position, limits), proof).filter(wanted)
    })
}

fn ruled_out(position: &Position, limits: &Limits) -> Vec<Candidate> {
    if !limits.cells.meets(position.open()) {
        return Vec::new();
    }
    // What follows from a false assumption is not this finder's to tell.
    let Some(left) = limits.settled(CellMap::from_fn(limits.cells, |cell| position.held(cell))) else {
        return Vec::new();
    };
    limits.cells.iter().flat_map(|cell| position.candidates(cell, position.options(cell) - left[cell])).collect()
}
