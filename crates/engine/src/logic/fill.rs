//! Taking all the steps of a simple level at once, without the cost of recording them.

use super::finders::{ANY, cages, rule_of_45, singles};
use super::position::Position;
use crate::DigitSet;

pub(super) fn fill_easy(position: &mut Position) {
    let mut before = None;
    while before != Some(position.open()) {
        singles::fill_hidden(position);
        before = Some(position.open());
        cages::fill_remainders(position);
    }
}

/// `settled` is for [`cages::prune`].
pub(super) fn fill_medium(position: &mut Position, settled: &mut [DigitSet; 81]) {
    loop {
        singles::fill_all(position);
        if !cages::prune(position, settled) {
            let Some(step) = rule_of_45::one_cell(position, ANY) else { return };
            step.apply(position);
        }
    }
}
