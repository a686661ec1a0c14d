//! Patterns that at once yield a hidden single. Explainer rates them low, as they need no notes,
//! and keeps only the placement. They serve the rating alone.

use super::Wanted;
use super::{intersections, subsets};
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{CellSet, HouseKind};

/// A puzzle with sums or limits is solved with notes throughout, so it has none of these.
fn without_notes(position: &Position) -> Option<&Position> {
    position.geometry().has_only_peers().then_some(position)
}

pub fn pointing(position: &Position, wanted: Wanted) -> Option<Step> {
    intersections::all(without_notes(position)?, position.geometry().blocks())
        .find_map(|step| with_single(step, Technique::DirectPointing, 17).filter(wanted))
}

pub fn claiming(position: &Position, wanted: Wanted) -> Option<Step> {
    intersections::all(without_notes(position)?, position.geometry().lines())
        .find_map(|step| with_single(step, Technique::DirectClaiming, 19).filter(wanted))
}

pub fn hidden_pair(position: &Position, wanted: Wanted) -> Option<Step> {
    subsets::hidden_where(without_notes(position)?, 2, &|step| {
        with_single(step, Technique::DirectHiddenPair, 20).filter(wanted)
    })
}

pub fn hidden_triple(position: &Position, wanted: Wanted) -> Option<Step> {
    subsets::hidden_where(without_notes(position)?, 3, &|step| {
        with_single(step, Technique::DirectHiddenTriple, 25).filter(wanted)
    })
}

fn with_single(step: Step, technique: Technique, tenths: u8) -> Option<Step> {
    let (houses, kind): (CellSet, HouseKind) = match step.proof {
        Proof::Locked { base, cover, .. } => (cover.cells() - base, base.kind()),
        Proof::Subset { house, .. } => (house.cells(), house.kind()),
        _ => return None,
    };
    let mut after = step.position.clone();
    step.apply(&mut after);
    let mut near = after.houses().filter(|house| house.kind() == kind && house.cells().meets(houses));
    let single = near.find_map(|house| after.hidden_singles(house).next())?;
    Some(Step::placing(&step.position, technique, tenths, single, step.proof))
}
