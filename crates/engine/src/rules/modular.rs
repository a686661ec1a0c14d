//! Any three cells in a row on a modular line leave three different remainders by 3.

use super::{Definition, looks, shared};
use crate::layout::{Hue, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "modular",
    key: "modular-lines",
    fpuzzles: "modularline",
    aliases: &[(Usage::Anywhere, &["modularline"])],
    place: Place::Lines,
    name: Text::KindModular,
    sentence: |_| t(Text::RuleModular),
    example: &[(&[], &[12, 9, 6, 7])],
    example_digits: "......34.2..1...",
    #[cfg(test)]
    holds: |line, _, grid| {
        let remainders: Vec<_> = grid.values(&line.cells).iter().map(|value| value % 3).collect();
        (1..remainders.len()).all(|place| !remainders[place.saturating_sub(2)..place].contains(&remainders[place]))
    },
    lower: |line, layout| shared::rotating(&line.cells, layout.size(), |value| value % 3),
    draw: |line, _| {
        let dashes = |step| [[0, 8], [39, 61], [92, 100]].map(|ends| ends.map(|share| looks::along(step, share)));
        looks::steps(&line.cells).flat_map(dashes).map(|ends| looks::band(Hue::Teal, 18, ends.into())).collect()
    },
    ..Definition::PLAIN
};
