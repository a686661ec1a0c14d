//! Side-by-side cells with no X or V between them add up to neither 10 nor 5.

use super::{Definition, shared};
use crate::Rule;
use crate::layout::{Constraint, Place};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "negative-xv",
    key: "negative-xv",
    fpuzzles: "negative xv",
    place: Place::Grid,
    name: Text::KindNegativeXv,
    sentence: |_| t(Text::RuleNegativeXv),
    example: &[(&[], &[])],
    example_digits: "....1342........",
    #[cfg(test)]
    holds: |_, layout, grid| grid.every_bare_edge(layout, &[Rule::XV], |a, b| ![5, 10].contains(&(a + b))),
    lower: |_, layout| {
        Constraint::pairs(shared::unmarked_edges(layout, &[Rule::XV]), layout.size(), &|a, b| a + b != 5 && a + b != 10)
    },
    ..Definition::PLAIN
};
