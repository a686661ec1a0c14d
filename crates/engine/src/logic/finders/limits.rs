//! What one clue rules out, by the digits that are left for its cells. It serves any rule.

use super::Wanted;
use crate::layout::{ClueState, Limits, Reason};
use crate::logic::proof::{LimitsProof, Proof};
use crate::logic::{Step, Technique, position::Position};
use crate::{Candidate, Cell, CellMap, CellSet, DigitSet};

/// Those in focus that have an open cell, each with its place.
pub(super) fn open_limits(position: &Position) -> impl Iterator<Item = (usize, &Limits)> {
    let is_open = |limits: &Limits| limits.cells.meets(position.open()) && limits.cells.meets(position.focus.cells);
    position.geometry().limits.iter().enumerate().filter(move |(_, limits)| is_open(limits))
}

/// For each open cell with limits, what they leave it by the digits on the board. No notes are needed to see that.
fn left_by_digits(position: &Position) -> impl Iterator<Item = (Cell, DigitSet)> {
    let (mut left, mut cells) = (CellMap::<DigitSet>::default(), CellSet::EMPTY);
    for limits in position.geometry().limits.iter().filter(|limits| limits.cells.meets(position.open())) {
        let Some(own) = limits.settled(limits.known(position.grid(), position.digits())) else { continue };
        limits
            .cells
            .iter()
            .for_each(|cell| left[cell] = if cells.contains(cell) { left[cell] & own[cell] } else { own[cell] });
        cells |= limits.cells;
    }
    (cells & position.open()).iter().map(move |cell| (cell, left[cell]))
}

/// A cell that its clues leave one of its candidates.
pub fn single(position: &Position, wanted: Wanted) -> Option<Step> {
    position.geometry().limits.first()?;
    left_by_digits(position).filter(|&(cell, _)| position.options(cell).len() > 1).find_map(|(cell, left)| {
        let single = cell.with((position.options(cell) & left).only()?);
        Some(Step::placing(position, Technique::ClueSingle, 16, single, Proof::ClueSingle(single, left))).filter(wanted)
    })
}

/// Places every such single, without the cost of recording steps.
pub fn fill_singles(position: &mut Position) {
    if !position.geometry().limits.is_empty() {
        for (cell, left) in left_by_digits(position).collect::<Vec<_>>() {
            (position.options(cell) & left).only().into_iter().for_each(|digit| position.place(cell.with(digit)));
        }
    }
}

/// What can be put in a reason's words.
pub fn with_reason(position: &Position, wanted: Wanted) -> Option<Step> {
    open_limits(position).find_map(|(place, limits)| {
        let gone = Some(ruled_out(position, limits)).filter(|gone| !gone.is_empty())?;
        let state = ClueState { layout: position.layout(), limits, held: position.held_in(limits.cells) };
        state.reasons().into_iter().find_map(|(technique, Reason { subject, leaves, words })| {
            let is_told =
                |gone: &Candidate| leaves.iter().any(|&(cell, left)| cell == gone.cell && !left.contains(gone.digit));
            let proof = || Proof::Limits(place, LimitsProof::Reason(subject, words));
            Step::removing(position, technique, 24, gone.iter().copied().filter(is_told).collect(), proof)
                .filter(wanted)
        })
    })
}

pub fn any(position: &Position, wanted: Wanted) -> Option<Step> {
    open_limits(position).find_map(|(place, limits)| {
        let proof = || Proof::Limits(place, LimitsProof::NoWay);
        Step::removing(position, Technique::ClueLimits, 24, ruled_out(position, limits), proof).filter(wanted)
    })
}

fn ruled_out(position: &Position, limits: &Limits) -> Vec<Candidate> {
    // What follows from a false assumption is not this finder's to tell.
    limits.settled(position.held_in(limits.cells)).map_or(Vec::new(), |left| position.lost(limits.cells, &left))
}

/// Removes what the limits rule out, and tells whether that was anything. `seen` is what each cell held when they were
/// last looked at.
pub fn prune(position: &mut Position, seen: &mut CellMap<DigitSet>) -> bool {
    let (geometry, cells) = (position.geometry(), position.geometry().cells());
    if geometry.limits.is_empty() {
        return false;
    }
    let before = std::mem::replace(seen, position.held_in(cells));
    let (changed, mut left): (CellSet, _) = (cells.iter().filter(|&cell| before[cell] != seen[cell]).collect(), *seen);
    let mut woken = geometry.limits.iter().filter(|limits| limits.cells.meets(changed)).flat_map(|limits| &limits.list);
    if woken.try_for_each(|limit| limit.narrow(&mut left)).is_none() || left == *seen {
        return false;
    }
    position.lost(position.open(), &left).into_iter().for_each(|gone| position.remove(gone));
    true
}
