//! The first X digits from a side add up to the number outside it, where X is the first of them.

use super::{Definition, looks, shared::Cases};
use crate::layout::{Clue, Constraint, Figure, Layer, Numbers, Place, Shape, Sum};
use crate::text::Usage;
use crate::{Digit, Layout};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "x-sum",
    key: "x-sums",
    fpuzzles: "xsum",
    aliases: &[(Usage::Anywhere, &["xsum"])],
    place: Place::Sides,
    numbers: Numbers::Needed,
    reach: |_, size| 1..=size.house_sum(),
    name: Text::KindXSum,
    sentence: |_| t(Text::RuleXSum),
    example: &[(&[6], &[4, 5, 6, 7])],
    example_digits: "....24..........",
    #[cfg(test)]
    holds: |clue, _, grid| grid.values(&clue.cells)[..grid.value(clue.cells[0])].iter().sum::<usize>() == clue.number(),
    lower,
    draw: |clue, _| {
        let ring = Shape::Figure(Layer::Top, looks::PENCIL, Figure::Ring(clue.mark().unwrap_or_default(), 28));
        vec![ring, looks::outside_number(clue, 80)]
    },
    ..Definition::PLAIN
};

fn lower(clue: &Clue, layout: &Layout) -> Vec<Constraint> {
    let size = layout.size();
    let starts = |first: Digit| {
        let sums = Sum::ways(first.get().into(), clue.number(), size).iter();
        sums.filter(move |counted| counted.contains(first)).map(move |&counted| (first, counted))
    };
    let ways: Vec<_> = size.digits().iter().flat_map(starts).collect();
    vec![Constraint::custom(&clue.cells, move |options| {
        let mut cases = Cases::of(options);
        for &(first, counted) in &ways {
            cases.consider(size.digits(), |place| match place {
                0 => first.into(),
                _ if place < counted.len() => counted - first,
                _ => size.digits() - counted,
            });
        }
        cases.finish();
    })]
}
