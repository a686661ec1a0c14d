//! Choosing the givens of a large grid. Dug as far as one solution allows, as a 9×9 grid is, it would nearly always be
//! far too hard, so a given goes only while the level's logic finishes the puzzle.

use super::{Symmetry, dig::DraftPuzzle};
use crate::logic::is_at_most;
use crate::solve::Solver;
use crate::{Grid, Layout, Level, random::Random};

/// A given stays if it takes more guesses to prove that it can go: the puzzle would most likely be too hard.
const GUESSES: u64 = 8;

/// Takes out what singles give back, down to `floor` givens, and then more until the level below no longer does.
pub(super) fn dug(
    layout: &Layout,
    solution: Grid,
    level: Level,
    symmetry: Symmetry,
    floor: usize,
    random: &mut Random,
) -> DraftPuzzle {
    let (mut orbits, singles) = (symmetry.orbits(layout.size()), level.min(Level::Medium));
    let mut draft = DraftPuzzle::new(solution).dig(orbits.clone(), floor, random, |draft, removed| {
        draft.is_single(removed, layout.geometry()) || is_at_most(layout, draft.givens(), singles)
    });
    let Some(easier) = level.easier().filter(|_| level > singles) else { return draft };
    let mut solver = Solver::of(layout);
    orbits.retain(|orbit| orbit.meets(draft.given()));
    random.shuffle(&mut orbits);
    for orbit in orbits {
        let fewer = draft.without(orbit);
        // Techniques that rely on one solution must not be shown a puzzle with two.
        let mut removed = orbit.iter().filter_map(|cell| Some(cell.with(solution.get(cell)?)));
        if !removed.all(|given| solver.implies(fewer.givens(), given, GUESSES)) {
            continue;
        }
        if is_at_most(layout, fewer.givens(), easier) {
            draft = fewer;
        } else if is_at_most(layout, fewer.givens(), level) {
            return fewer;
        }
    }
    draft
}
