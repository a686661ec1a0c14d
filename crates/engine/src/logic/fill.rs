//! Taking all the steps of a simple level at once, without the cost of recording them.

use super::finders::{ANY, limits, rule_of_45, singles, sums};
use super::position::Position;
use crate::{CellMap, DigitSet};

pub(super) fn fill_easy(position: &mut Position) {
    fill_with_remainders(position, singles::fill_hidden);
}

pub(super) fn fill_singles(position: &mut Position) {
    fill_with_remainders(position, singles::fill_all);
}

fn fill_with_remainders(position: &mut Position, fill: impl Fn(&mut Position)) {
    let mut before = None;
    while before != Some(position.open()) {
        fill(position);
        before = Some(position.open());
        sums::fill_remainders(position);
        limits::fill_singles(position);
    }
}

/// What the cells had when their sums, and their limits, were last looked at.
#[derive(Default)]
pub(super) struct Settled([CellMap<DigitSet>; 2]);

pub(super) fn fill_medium(position: &mut Position, Settled([for_sums, for_limits]): &mut Settled) {
    loop {
        singles::fill_all(position);
        if !sums::prune(position, for_sums) && !limits::prune(position, for_limits) {
            let Some(step) = rule_of_45::one_cell(position, ANY) else { return };
            step.apply(position);
        }
    }
}
