//! A marked cell is above those beside it, apart from any with the same mark.

use super::{Definition, looks, shared};
use crate::layout::{Constraint, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "maximum",
    key: "maximum-cells",
    fpuzzles: "maximum",
    aliases: &[(Usage::Alone, &["fortress"])],
    place: Place::Cells,
    name: Text::KindMaximum,
    sentence: |_| t(Text::RuleMaximum),
    example: &[(&[], &[5])],
    example_digits: ".....42.........",
    #[cfg(test)]
    holds: |clue, layout, grid| {
        shared::unmarked_neighbours(clue, layout).into_iter().all(|[own, other]| grid.value(own) > grid.value(other))
    },
    lower: |clue, layout| {
        Constraint::pairs(shared::unmarked_neighbours(clue, layout), layout.size(), &|own, other| own > other)
    },
    draw: |clue, layout| looks::chevrons(clue, &shared::unmarked_neighbours(clue, layout), [34, 44]),
    ..Definition::PLAIN
};
