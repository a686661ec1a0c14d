//! Side-by-side cells with no dot between them do not differ by 1.

use super::{Definition, shared};
use crate::Rule;
use crate::layout::{Constraint, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "non-consecutive",
    key: "non-consecutive",
    fpuzzles: "nonconsecutive",
    aliases: &[(Usage::Anywhere, &["nonconsecutive", "nonconsecutivo", "nonconsécutif"])],
    place: Place::Grid,
    name: Text::KindNonConsecutive,
    sentence: |_| t(Text::RuleNonConsecutive),
    example: &[(&[], &[])],
    example_digits: "....3142........",
    #[cfg(test)]
    holds: |_, layout, grid| {
        grid.every_bare_edge(layout, &[Rule::DIFFERENCE, Rule::RATIO], |a, b| a + 1 != b && b + 1 != a)
    },
    lower: |_, layout| {
        let edges = shared::unmarked_edges(layout, &[Rule::DIFFERENCE, Rule::RATIO]);
        Constraint::pairs(edges, layout.size(), &|a, b| a.abs_diff(b) != 1)
    },
    ..Definition::PLAIN
};
