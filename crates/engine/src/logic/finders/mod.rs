//! The general finders. Each looks for one kind of pattern and names its special cases. It goes on looking
//! past a step that is not [`Wanted`], so wanting none shows all of them.

pub(super) mod almost_locked;
pub(super) mod almost_locked_trios;
pub(super) mod chains;
pub(super) mod clue_trials;
pub(super) mod colouring;
mod combinations;
pub(super) mod direct;
pub(super) mod fish;
pub(super) mod forcing;
pub(super) mod grouped;
mod implications;
pub(super) mod intersections;
pub(super) mod leftovers;
pub(super) mod limits;
pub(super) mod nets;
pub(super) mod rectangles;
mod refutations;
pub(super) mod rule_of_45;
pub(super) mod singles;
pub(super) mod strong_links;
pub(super) mod subsets;
pub(super) mod sums;
pub(super) mod templates;
pub(super) mod uniqueness;

use super::Step;

pub(super) type Wanted<'a> = &'a dyn Fn(&Step) -> bool;

pub(super) const ANY: Wanted = &|_| true;

/// Keeps whichever step is rated lower; the earlier one on a tie.
pub(super) fn keep_easier(best: &mut Option<Step>, found: Option<Step>) {
    if found.as_ref().is_some_and(|found| best.as_ref().is_none_or(|best| found.tenths < best.tenths)) {
        *best = found;
    }
}
