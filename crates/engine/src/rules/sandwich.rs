//! The digits between the lowest and the highest of a row or a column add up to the number outside it.

use super::{Definition, looks, shared, shared::Cases};
use crate::Layout;
use crate::layout::{Clue, Constraint, Numbers, Place, Sum};
use crate::text::Usage;
use ninefold_text::{Text, t};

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

fn lower(clue: &Clue, layout: &Layout) -> Vec<Constraint> {
    let (size, side) = (layout.size(), layout.size().side());
    let inner = shared::digits(2..=side - 1);
    let crusts = size.digits() - inner;
    let sums = (0..side - 1).flat_map(|count| Sum::ways(count, clue.number(), size));
    let fillings: Vec<_> = sums.copied().filter(|filling| filling.is_subset(inner)).collect();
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
