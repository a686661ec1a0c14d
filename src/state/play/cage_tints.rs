//! Tints that tell each cage from those beside it.

use ninefold_engine::{CellSet, Layout};
use ninefold_game::COLOURS;

fn touch(one: CellSet, other: CellSet) -> bool {
    one.iter().any(|a| other.iter().any(|b| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1))
}

/// Each cage with its tint, from 1. On a flat map some cage has at most five neighbours, so six tints are enough if
/// that one is tinted last.
pub(super) fn of(layout: &Layout) -> Vec<(CellSet, u8)> {
    let (mut left, mut last_first): (Vec<_>, _) = (layout.sums().iter().map(|sum| sum.cells).collect(), Vec::new());
    while let Some(place) =
        (0..left.len()).min_by_key(|&place| left.iter().filter(|&&other| touch(left[place], other)).count())
    {
        last_first.push(left.swap_remove(place));
    }
    let mut tinted: Vec<(CellSet, u8)> = Vec::new();
    for cage in last_first.into_iter().rev() {
        let is_free = |tint: &u8| !tinted.iter().any(|(other, taken)| taken == tint && touch(cage, *other));
        tinted.push((cage, (1..=COLOURS).find(is_free).unwrap_or(1)));
    }
    tinted
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::{Level, Recipe, Rules, Size, Variant};

    #[test]
    fn cages_that_touch_differ() {
        for seed in 0..10 {
            let recipe = Recipe::level(Level::Easy).with_variant(Variant::new(Rules::KILLER, Size::Nine));
            let layout = recipe.generate(seed, 0).unwrap().layout().clone();
            let tinted = of(&layout);
            assert_eq!(tinted.len(), layout.sums().len());
            for (place, (cage, tint)) in tinted.iter().enumerate() {
                assert!(tinted[..place].iter().all(|(other, own)| own != tint || !touch(*cage, *other)));
            }
        }
    }
}
