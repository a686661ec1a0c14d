//! The digits between the lowest and the highest of a row or a column add up to the number outside it.

use super::{Definition, looks, shared, shared::Cases};
use crate::layout::{Clue, ClueState, Constraint, Numbers, Place, Reason, Sum, Teaching, span};
use crate::text::Usage;
use crate::{DigitSet, Layout, Size, Technique};
use ninefold_text::{StepText, Text, any_of, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "sandwich",
    key: "sandwiches",
    fpuzzles: "sandwichsum",
    aliases: &[(Usage::Anywhere, &["sandwichsum"]), (Usage::Alone, &["sandwich"])],
    place: Place::Sides,
    numbers: Numbers::Needed,
    reach: |_, size| 0..=size.house_sum() - 1 - size.side(),
    name: Text::KindSandwich,
    sentence: |words| t(Text::RuleSandwich { side: &words.side }),
    example: &[(&[5], &[4, 5, 6, 7])],
    example_digits: "....1324........",
    #[cfg(test)]
    holds: |clue, layout, grid| {
        let values = grid.values(&clue.cells);
        let mut parts = values.split(|&value| value == 1 || value == layout.size().side());
        parts.nth(1).is_some_and(|filling| filling.iter().sum::<usize>() == clue.number())
    },
    lower,
    draw: |clue, _| vec![looks::outside_number(clue, 100)],
    ..Definition::PLAIN
};

/// The sets of digits that can stand between the crusts, the smallest first.
fn fillings(sum: usize, size: Size) -> Vec<DigitSet> {
    let sums = (0..size.side() - 1).flat_map(|count| Sum::ways(count, sum, size));
    sums.copied().filter(|filling| filling.is_subset(shared::digits(2..=size.side() - 1))).collect()
}

fn lower(clue: &Clue, layout: &Layout) -> Vec<Constraint> {
    let (size, side) = (layout.size(), layout.size().side());
    let inner = shared::digits(2..=side - 1);
    let crusts = size.digits() - inner;
    let fillings = fillings(clue.number(), size);
    vec![Constraint::custom(&clue.cells, move |options| {
        let mut cases = Cases::of(options);
        for &filling in &fillings {
            for (first, last) in (0..side).zip(filling.len() + 1..side) {
                cases.consider(size.digits(), |place| match place {
                    _ if place == first || place == last => crusts,
                    _ if first < place && place < last => filling,
                    _ => inner - filling,
                });
            }
        }
        cases.finish();
    })]
}

pub(super) const TEACHING: Teaching = Teaching { technique: Technique::SandwichRoom, reasons };

/// Where the crusts have room and, once they have their two cells, what can fill the rest.
fn reasons(state: &ClueState) -> Vec<Reason> {
    let (cells, sum, side) = (&state.clue().cells, state.clue().number(), state.size().side());
    let (inner, mut fillings) = (shared::digits(2..=side - 1), fillings(sum, state.size()));
    let (Some(shortest), Some(longest)) = (fillings.first(), fillings.last()) else { return Vec::new() };
    let (room, crusts) = ([shortest.len(), longest.len()], state.size().digits() - inner);
    let places = |digits: DigitSet| (0..side).filter(move |&place| state.held[cells[place]].meets(digits));
    let with_room = |place: usize| {
        let is_apart = |other: usize| (room[0] + 1..=room[1] + 1).contains(&place.abs_diff(other));
        (
            cells[place],
            inner | crusts.iter().filter(|&crust| places(crusts - crust).any(is_apart)).collect::<DigitSet>(),
        )
    };
    let words = move |_: &str| match sum {
        0 => t(StepText::SandwichEmpty { side: &side }),
        _ => t(StepText::SandwichRoom { sum: &sum, most: room[1], room: &span(room), side: &side }),
    };
    let mut reasons = vec![Reason::new((0..side).map(with_room), words)];
    if let [first, last] = places(crusts).collect::<Vec<_>>()[..] {
        let between = &cells[first + 1..last];
        let fits = |way: &DigitSet| {
            let held = between.iter().map(|&cell| state.held[cell] & *way);
            way.len() == between.len() && !held.clone().any(DigitSet::is_empty) && held.collect::<DigitSet>() == *way
        };
        fillings.retain(fits);
        let possible: DigitSet = fillings.iter().copied().collect();
        let words = move |_: &str| {
            t(StepText::SandwichWays { side: &side, ways: &any_of(fillings.iter().map(|way| way.to_sum())) })
        };
        reasons.push(Reason::new(between.iter().map(|&cell| (cell, possible)), words));
    }
    reasons
}
