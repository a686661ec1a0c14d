//! A marked cell is below those beside it, apart from any with the same mark.

use super::{Definition, looks, shared};
use crate::layout::{Constraint, Place};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "minimum",
    key: "minimum-cells",
    fpuzzles: "minimum",
    place: Place::Cells,
    name: Text::KindMinimum,
    sentence: |_| t(Text::RuleMinimum),
    example: &[(&[], &[5])],
    example_digits: ".....13.........",
    #[cfg(test)]
    holds: |clue, layout, grid| {
        shared::unmarked_neighbours(clue, layout).into_iter().all(|[own, other]| grid.value(own) < grid.value(other))
    },
    lower: |clue, layout| {
        Constraint::pairs(shared::unmarked_neighbours(clue, layout), layout.size(), &|own, other| own < other)
    },
    draw: |clue, layout| looks::chevrons(clue, &shared::unmarked_neighbours(clue, layout), [44, 34]),
    ..Definition::PLAIN
};
