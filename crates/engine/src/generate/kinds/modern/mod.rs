//! The modern kinds, and mixes of any. Shapes come first, as a setter draws them, and digits second: each new group of
//! clues stays if some full grid still keeps them all.
//!
//! A clue is drawn in a roomy part of the grid, with its images under a symmetry, which is picked at random if none is
//! asked for. Lines never cross, and never turn sharply.
//!
//! Givens are then added where the level's logic stops, and taken away again while it still finishes. A puzzle is kept
//! if the level below does not finish it, and if it has several solutions without any one of its rules. It gets the
//! fewest givens that its level's range allows.

mod canvas;
mod offers;

use super::{GenerateError, MODERN, Symmetry, jigsaw};
use crate::Level::{self, Easy, Expert, Hard, Medium};
use crate::{Clue, Grid, Layout, Place, Rule, Rules, Size, Variant, random::Random, solve::Solver};
use canvas::Canvas;
use offers::Offer;
use std::ops::RangeInclusive;

/// More kinds leave each too little of the grid to matter.
const MOST_KINDS: usize = 3;
/// Some rules of the whole grid have very few grids between them.
const MOST_STARTS: usize = 2_000;
/// A search that takes more is better begun again.
const GUESSES_TO_FILL: u64 = 120;
const TRIES_PER_CLUE: usize = 8;
/// After so many searches in vain, a layout is tight enough.
const MOST_FAILURES: usize = 30;
/// Clues keep one of these when none is asked for, since that is what makes them look set.
const SYMMETRIES: [Symmetry; 5] =
    [Symmetry::HalfTurn, Symmetry::HalfTurn, Symmetry::QuarterTurn, Symmetry::QuarterTurn, Symmetry::Mirror];

/// The smallest sets of rules that no grid of a size keeps. A test proves the list.
const NO_GRID: &[(Size, &[Rule])] = &[
    (Size::Six, &[Rule::DIAGONALS, Rule::ANTI_KNIGHT]),
    (Size::Six, &[Rule::DIAGONALS, Rule::ANTI_KING]),
    (Size::Six, &[Rule::DIAGONALS, Rule::NON_CONSECUTIVE]),
    (Size::Six, &[Rule::ANTI_KNIGHT, Rule::ANTI_KING]),
    (Size::Six, &[Rule::ANTI_KNIGHT, Rule::NON_CONSECUTIVE]),
    (Size::Six, &[Rule::ANTI_KING, Rule::NON_CONSECUTIVE]),
    (Size::Nine, &[Rule::WINDOKU, Rule::NON_CONSECUTIVE]),
    (Size::Nine, &[Rule::DIAGONALS, Rule::ANTI_KNIGHT, Rule::ANTI_KING]),
    (Size::Nine, &[Rule::DIAGONALS, Rule::ANTI_KNIGHT, Rule::NON_CONSECUTIVE]),
    (Size::Nine, &[Rule::DIAGONALS, Rule::ANTI_KNIGHT, Rule::WINDOKU]),
    (Size::Nine, &[Rule::DIAGONALS, Rule::ANTI_KING, Rule::NON_CONSECUTIVE]),
    (Size::Nine, &[Rule::ANTI_KNIGHT, Rule::ANTI_KING, Rule::WINDOKU]),
];

pub(super) fn refusal(Variant { rules, size }: Variant) -> Option<GenerateError> {
    let impossible = NO_GRID.iter().map(|(size, rules)| Variant::new(rules.iter().copied().collect(), *size));
    let mut impossible = impossible.filter(|own| own.size == size && rules.include(own.rules));
    // Hardly any regions allow a grid that also keeps a rule of the whole grid.
    let is_tight_jigsaw = rules.contains(Rule::REGIONS) && rules.iter().any(|rule| rule.place() == Place::Grid);
    // A dot excuses consecutive digits, so the two rules would each undo the other.
    let is_at_odds = rules.include(Rules::KROPKI) && rules.contains(Rule::NON_CONSECUTIVE);
    let is_too_much = is_tight_jigsaw || is_at_odds || rules.kinds().len() > MOST_KINDS;
    impossible.next().map(GenerateError::NoGrid).or(is_too_much.then_some(GenerateError::Mix(MOST_KINDS)))
}

/// A mix needs no more givens than its strongest kind.
pub(super) fn bands(Variant { rules, size }: Variant) -> Option<Vec<(Level, RangeInclusive<usize>)>> {
    let own = || MODERN.iter().filter(|kind| rules.include(kind.0));
    let (more, bands) = match size {
        Size::Nine => (own().map(|kind| kind.1).min(), &[22..=30, 10..=20, 0..=16, 0..=16][..]),
        Size::Six if own().all(|kind| kind.2.is_some()) => {
            (own().filter_map(|kind| kind.2).min(), &[8..=13, 3..=9, 0..=7][..])
        }
        _ => return None,
    };
    let widened = bands.iter().map(|band| *band.start()..=band.end() + more.unwrap_or(0));
    Some([Easy, Medium, Hard, Expert].into_iter().zip(widened).collect())
}

pub(super) fn lay_out(
    variant: Variant,
    level: Level,
    symmetry: Symmetry,
    random: &mut Random,
) -> Option<(Layout, Grid)> {
    let Variant { rules, size } = variant;
    let (mut layout, mut grid) = if rules.include(Rules::JIGSAW) {
        jigsaw::lay_out(size, level, random)?
    } else {
        let of_grid = rules.iter().filter(|rule| rule.place() == Place::Grid);
        let layout = of_grid.fold(Layout::new(size), |layout, rule| layout.switched(rule, true));
        let mut solver = Solver::of(&layout);
        let grid = (0..MOST_STARTS).find_map(|_| solver.fill(GUESSES_TO_FILL, random))?;
        drop(solver);
        (layout, grid)
    };
    let symmetry = if symmetry == Symmetry::None { SYMMETRIES[random.below(SYMMETRIES.len())] } else { symmetry };
    let (mut canvas, offers) = (Canvas::new(size, symmetry), Offer::all(variant, random));
    let mut failures = 0;
    // The rules take turns, so that none gets only the scraps of the grid.
    for _ in 0..offers.iter().map(|offer| offer.count * TRIES_PER_CLUE).max().unwrap_or(0) {
        for offer in &offers {
            let count = layout.clues_of(offer.rule).count();
            if count >= offer.count || (failures >= MOST_FAILURES && count * 2 >= offer.count) {
                continue;
            }
            let Some((places, fuller)) = canvas.propose(offer, &layout, &grid, random) else { continue };
            let clues = places.into_iter().map(|cells| {
                let numbers = (offer.numbers)(&cells, &grid, size, random);
                Clue::new(offer.rule, cells, numbers)
            });
            let Ok(more) = layout.clone().with_all(clues) else { continue };
            let kept = more.conflicts(&grid).is_empty().then_some(grid);
            match kept.or_else(|| Solver::of(&more).fill(GUESSES_TO_FILL, random)) {
                Some(filled) => (layout, grid, canvas) = (more, filled, fuller),
                None => failures += 1,
            }
        }
    }
    (layout.rules() == rules).then_some((layout, grid))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    #[test]
    fn just_the_mixes_that_have_no_grid_are_refused_for_that() {
        compare_refusals(20_000);
    }

    #[test]
    #[ignore = "three of the proofs take ten seconds each"]
    fn that_holds_of_the_hardest_ones_too() {
        compare_refusals(u64::MAX);
    }

    fn compare_refusals(guesses: u64) {
        let of_grid = Rules::GENERATED.iter().filter(|kind| kind.iter().any(|rule| rule.place() == Place::Grid));
        let mixes = of_grid
            .fold(vec![Rules::CLASSIC], |mixes, &kind| mixes.iter().flat_map(|&mix| [mix, mix.and(kind)]).collect());
        for variant in mixes.into_iter().flat_map(|mix| [Size::Six, Size::Nine].map(|size| Variant::new(mix, size))) {
            if variant.rules.kinds().len() <= MOST_KINDS && bands(variant).is_some() {
                let layout =
                    variant.rules.iter().fold(Layout::new(variant.size), |layout, rule| layout.switched(rule, true));
                let mut givens = Grid::EMPTY;
                // Where any digit is as good as another, the first row can be fixed.
                let first_row =
                    variant.size.row(0).iter().zip(variant.size.digits()).filter(|_| !variant.rules.need_digits());
                first_row.for_each(|(cell, digit)| givens.set(cell, Some(digit)));
                let count = Setup::new(layout, givens).count_solutions(1, guesses);
                assert!(count.is_none_or(|count| (count == 0) == refusal(variant).is_some()), "{variant}");
            }
        }
    }
}
