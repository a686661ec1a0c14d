//! Choosing the givens of a modern kind by logic alone. Its clues do most of the work, so it is quicker to start from
//! no givens than from all of them.

use super::{Symmetry, dig::DraftPuzzle};
use crate::logic::{is_at_most, widest_left_open};
use crate::{CellSet, Grid, Layout, Level, Place, Setup, Solutions, random::Random};

/// A puzzle that lacks a rule and is not soon seen to have a second solution does not need that rule much.
const GUESSES_TO_COMPARE: u64 = 2_000;

/// Givens with which a level's techniques finish the puzzle, and of which none can go.
pub(super) fn fewest_givens(
    layout: &Layout,
    solution: Grid,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
) -> DraftPuzzle {
    let (orbits, mut chosen) = (symmetry.orbits(layout.size()), Vec::<CellSet>::new());
    let mut draft = DraftPuzzle::blank(solution);
    while let Some(cell) = random.cell(widest_left_open(layout, draft.givens(), level)) {
        let orbit = orbits.iter().copied().find(|orbit| orbit.contains(cell)).unwrap_or(cell.into());
        draft.restore(orbit);
        chosen.push(orbit);
    }
    for orbit in chosen {
        let fewer = draft.without(orbit);
        // Techniques that rely on one solution must not be shown a puzzle with two.
        let may_be_misled = level > Level::Hard && layout.geometry().has_only_houses;
        if !(may_be_misled && has_several_solutions(layout, fewer.givens()))
            && is_at_most(layout, fewer.givens(), level)
        {
            draft = fewer;
        }
    }
    draft
}

fn has_several_solutions(layout: &Layout, givens: &Grid) -> bool {
    let guesses = if layout.geometry().has_only_houses { u64::MAX } else { GUESSES_TO_COMPARE };
    matches!(Setup::new(layout.clone(), *givens).solve_within(guesses), Some(Solutions::Several(..)))
}

/// Whether it has several solutions without any one of its rules. A jigsaw's regions always matter.
pub(super) fn needs_each_rule(layout: &Layout, givens: &Grid) -> bool {
    let mut rules = layout.rules().iter().filter(|rule| rule.place() != Place::Blocks);
    rules.all(|rule| has_several_solutions(&layout.clone().switched(rule, false), givens))
}
