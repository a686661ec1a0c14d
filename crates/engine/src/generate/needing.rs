//! Puzzles that need one technique.

use super::{Recipe, by_logic::needs_each_rule, dig::DraftPuzzle};
use crate::logic::{Need, need};
use crate::{CellSet, Layout, Level, Puzzle, Technique, Variant, random::Random};

/// Each comes to a few seconds.
const CLASSIC_ATTEMPTS: usize = 30_000;
const OTHER_ATTEMPTS: usize = 1_500;

pub(super) fn find(recipe: Recipe, technique: Technique, random: &mut Random) -> Option<Puzzle> {
    let (variant, symmetry) = (recipe.variant(), recipe.symmetry());
    let attempts = match variant {
        _ if technique.is_beyond_generating() => 0,
        Variant::CLASSIC => CLASSIC_ATTEMPTS,
        _ => OTHER_ATTEMPTS,
    };
    let level = technique.recipe_of_other_kind().and_then(|own| own.wanted_level()).unwrap_or(Level::Expert);
    let digger = Recipe::level(variant.level_up_to(level)).with_variant(variant).with_symmetry(symmetry);
    // A Killer with no givens needs harder steps before an Easy one comes up.
    let floor = variant.clue_band(level).filter(|_| level == Level::Easy).map_or(0, |band| *band.start());
    (0..attempts).find_map(|_| {
        let (layout, draft) = digger.dig(floor, random)?;
        let puzzle = match need(&layout, draft.givens(), technique) {
            Need::None => None,
            Need::Exactly => Some(draft.puzzle(layout)),
            Need::AndMore => {
                let mut orbits = symmetry.orbits(variant.size);
                random.shuffle(&mut orbits);
                eased(&layout, draft, orbits, technique)
            }
        };
        puzzle.filter(|puzzle| variant.rules.is_traditional() || needs_each_rule(puzzle.layout(), puzzle.givens()))
    })
}

/// Puts back clues that leave the technique needed, until nothing harder is.
fn eased(layout: &Layout, mut draft: DraftPuzzle, orbits: Vec<CellSet>, technique: Technique) -> Option<Puzzle> {
    for orbit in orbits {
        if orbit.meets(draft.given()) {
            continue;
        }
        let mut fuller = draft;
        fuller.restore(orbit);
        match need(layout, fuller.givens(), technique) {
            Need::None => {}
            Need::AndMore => draft = fuller,
            Need::Exactly => return Some(fuller.puzzle(layout.clone())),
        }
    }
    None
}
