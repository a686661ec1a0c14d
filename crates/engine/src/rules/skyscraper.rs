//! Seen from its side, as many digits as the number says are larger than all before them.

use super::{Definition, looks, shared};
use crate::layout::{Constraint, Figure, Layer, Numbers, Place, Shape};
use crate::text::Usage;
use crate::{Digit, DigitSet};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "skyscraper",
    key: "skyscrapers",
    fpuzzles: "skyscraper",
    aliases: &[(Usage::NextToSudoku, &["skyscraper"])],
    place: Place::Sides,
    numbers: Numbers::Needed,
    reach: |_, size| 1..=size.side(),
    name: Text::KindSkyscraper,
    sentence: |_| t(Text::RuleSkyscraper),
    example: &[(&[2], &[4, 5, 6, 7])],
    example_digits: "....3142........",
    #[cfg(test)]
    holds: |clue, _, grid| {
        let values = grid.values(&clue.cells);
        let is_seen = |&place: &usize| values[..place].iter().all(|&before| before < values[place]);
        (0..values.len()).filter(is_seen).count() == clue.number()
    },
    lower: |clue, _| {
        let wanted = clue.number();
        vec![Constraint::custom(&clue.cells, move |options| narrow(options, wanted))]
    },
    draw: |clue, _| {
        let frame = Figure::Path(Shape::THREAD, looks::closed(looks::square(clue.mark().unwrap_or_default(), 25)));
        vec![Shape::Figure(Layer::Top, looks::PENCIL, frame), looks::outside_number(clue, 85)]
    },
    ..Definition::PLAIN
};

/// Follows what the tallest so far can be, by the number of towers seen: from the front, and then back from the end.
fn narrow(options: &mut [DigitSet], wanted: usize) {
    let side = options.len();
    // The digits above the lowest of some, and those below the highest.
    let above = |digits: DigitSet| DigitSet::from_bits(digits.bits().wrapping_neg() ^ digits.bits());
    let below = |digits: DigitSet| DigitSet::from_bits((0x7fff_u32 >> digits.bits().leading_zeros()) as u16);
    // It must still be possible to see just so many.
    let counts = |place: usize| (wanted + place + 1).saturating_sub(side).max(1)..wanted.min(place + 1) + 1;
    let mut tallest = [[DigitSet::EMPTY; Digit::MOST + 1]; Digit::MOST];
    tallest[0][1] = options[0];
    for place in 1..side {
        let tall_enough = shared::digits(place + 1..=side);
        for seen in counts(place) {
            let hiding = tallest[place - 1][seen] & above(options[place]);
            let new = options[place] & above(tallest[place - 1][seen - 1]);
            tallest[place][seen] = (hiding | new) & tall_enough;
        }
    }
    let mut after = [DigitSet::EMPTY; Digit::MOST + 1];
    after[wanted] = tallest[side - 1][wanted] & shared::digits(side..=side);
    for place in (1..side).rev() {
        let (mut before, mut kept) = ([DigitSet::EMPTY; Digit::MOST + 1], DigitSet::EMPTY);
        for seen in counts(place) {
            let hiding = after[seen] & tallest[place - 1][seen] & above(options[place]);
            let new = after[seen] & options[place] & above(tallest[place - 1][seen - 1]);
            before[seen] |= hiding;
            before[seen - 1] |= tallest[place - 1][seen - 1] & below(new);
            kept |= new | below(hiding);
        }
        options[place] &= kept;
        after = before;
    }
    options[0] &= after[1];
}
