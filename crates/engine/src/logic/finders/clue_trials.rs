//! What would leave one clue no way: going without a digit, or a digit in or beside it. It serves any rule.

use super::{Wanted, limits::open_limits};
use crate::layout::{Limits, Options};
use crate::logic::proof::{LimitsProof, Proof};
use crate::logic::{Step, Technique, position::Position};
use crate::{Candidate, CellMap, CellSet, Digit, DigitSet};

/// Whether the clue can be kept with none of some cells having a digit.
fn does_without(position: &Position, limits: &Limits, cells: CellSet, digit: Digit) -> bool {
    let mut held = position.held_in(limits.cells);
    cells.iter().try_for_each(|cell| held.remove(cell, digit.into())).is_some() && limits.settled(held).is_some()
}

/// A digit that a clue must have leaves the cells that see all of its places there.
pub fn required_digit(position: &Position, wanted: Wanted) -> Option<Step> {
    open_limits(position).find_map(|(place, limits)| {
        position.digits().iter().find_map(|digit| {
            let places = position.places(digit) & limits.cells;
            let seeing = position.geometry().common_peers(places) & position.places(digit);
            if places.is_empty() || seeing.is_empty() || does_without(position, limits, places, digit) {
                return None;
            }
            let proof = || Proof::Limits(place, LimitsProof::Required(digit));
            Step::removing(position, Technique::RequiredDigit, 28, position.candidates(seeing, digit), proof)
                .filter(wanted)
        })
    })
}

/// A candidate that would take from a clue's cells what it needs.
pub fn breaking(position: &Position, wanted: Wanted) -> Option<Step> {
    open_limits(position).find_map(|(place, limits)| {
        let is_required =
            |&digit: &Digit| !does_without(position, limits, position.places(digit) & limits.cells, digit);
        let required: DigitSet = position.digits().iter().filter(is_required).collect();
        let (inside, outside) = (limits.cells & position.open(), position.open() - limits.cells);
        inside.iter().chain(outside).find_map(|cell| {
            let tried = if inside.contains(cell) { position.options(cell) } else { position.options(cell) & required };
            let broken =
                tried.iter().map(|digit| cell.with(digit)).filter(|&own| after(position, limits, own).is_none());
            let proof = || Proof::Limits(place, LimitsProof::Trial(cell));
            Step::removing(position, Technique::ClueTrial, 37, broken.collect(), proof).filter(wanted)
        })
    })
}

/// What a candidate leaves a clue's cells, if it can then be kept.
pub(in crate::logic) fn after(
    position: &Position,
    limits: &Limits,
    Candidate { cell, digit }: Candidate,
) -> Option<CellMap<DigitSet>> {
    let mut held = position.held_in(limits.cells);
    held[cell] = digit.into();
    (limits.cells & position.peers(cell)).iter().try_for_each(|peer| held.remove(peer, digit.into()))?;
    limits.settled(held)
}
