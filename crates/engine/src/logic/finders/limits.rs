//! What one clue rules out, by the digits that it allows in single cells and in pairs of them. It serves any rule.

use super::Wanted;
use crate::layout::Limits;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Candidate, CellMap};

pub fn find(position: &Position, wanted: Wanted) -> Option<Step> {
    position.geometry().limits.iter().find_map(|limits| {
        let proof = || Proof::Limits(limits.rule, limits.cells());
        Step::removing(position, Technique::ClueLimits, 24, ruled_out(position, limits), proof).filter(wanted)
    })
}

fn ruled_out(position: &Position, limits: &Limits) -> Vec<Candidate> {
    let mut left = CellMap::from_fn(limits.cells(), |cell| position.held(cell));
    limits.allowed.iter().for_each(|&(cell, digits)| left[cell] &= digits);
    let mut has_shrunk = true;
    while std::mem::take(&mut has_shrunk) {
        for pair in &limits.pairs {
            let [from, to] = pair.cells;
            let kept = left[to] & pair.partners(left[from]);
            has_shrunk |= kept != std::mem::replace(&mut left[to], kept);
        }
    }
    limits.cells().iter().flat_map(|cell| position.candidates(cell, position.options(cell) - left[cell])).collect()
}
