//! Side-by-side cells with no dot between them are not in the ratio of any black dot.

use super::{Definition, shared};
use crate::layout::{Clue, Constraint, Place};
use crate::{Layout, Rule};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "negative-ratio",
    key: "negative-ratio",
    fpuzzles: "negative ratio",
    place: Place::Grid,
    name: Text::KindNegativeRatio,
    sentence: |_| t(Text::RuleNegativeRatio),
    example: &[(&[], &[])],
    example_digits: "....2314........",
    #[cfg(test)]
    holds: |_, layout, grid| {
        grid.every_bare_edge(layout, &[Rule::DIFFERENCE, Rule::RATIO], |a, b| {
            ratios(layout).iter().all(|ratio| a.max(b) != a.min(b) * ratio)
        })
    },
    lower: |_, layout| {
        let (edges, ratios) = (shared::unmarked_edges(layout, &[Rule::DIFFERENCE, Rule::RATIO]), ratios(layout));
        Constraint::pairs(edges, layout.size(), &|a, b| !ratios.iter().any(|ratio| a == b * ratio || b == a * ratio))
    },
    ..Definition::PLAIN
};

fn ratios(layout: &Layout) -> Vec<usize> {
    let own: Vec<_> = layout.clues_of(Rule::RATIO).map(Clue::number).collect();
    if own.is_empty() { vec![2] } else { own }
}
