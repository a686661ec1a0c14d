//! The digits on a between line lie strictly between those in its two circles.

use super::{Definition, looks, shared};
use crate::layout::{Clue, Hue, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "between",
    key: "between-lines",
    fpuzzles: "betweenline",
    aliases: &[(Usage::Anywhere, &["betweenline"])],
    place: Place::Lines,
    name: Text::KindBetween,
    sentence: |_| t(Text::RuleBetween),
    example: &[(&[], &[12, 9, 6, 3])],
    example_digits: "...4..3..2..1...",
    #[cfg(test)]
    holds: |line, _, grid| {
        let [first, ref inner @ .., last] = grid.values(&line.cells)[..] else { return false };
        inner.iter().all(|&value| first.min(last) < value && value < first.max(last))
    },
    lower: |line, _| vec![shared::by_ends(&line.cells, |low, high| Some(shared::digits(low + 1..=high - 1)))],
    draw: |Clue { cells, .. }, _| {
        let [first, last] = [cells[0], cells[cells.len() - 1]].map(|end| looks::ring(looks::PENCIL, end));
        vec![looks::band(Hue::Grey, 10, looks::shortened(cells, [looks::RING + 5; 2])), first, last]
    },
    ..Definition::PLAIN
};
