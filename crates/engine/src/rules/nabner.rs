//! No two digits on a nabner line are equal or consecutive.

use super::{Definition, looks, shared};
use crate::layout::{Clue, Constraint, Hue, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "nabner",
    key: "nabner-lines",
    fpuzzles: "nabner",
    aliases: &[(Usage::Anywhere, &["nabner"])],
    place: Place::Lines,
    name: Text::KindNabner,
    sentence: |_| t(Text::RuleNabner),
    example: &[(&[], &[5, 6]), (&[], &[13, 14])],
    example_digits: ".....13......42.",
    refusal: |line, layout| {
        let most = layout.size().side().div_ceil(2);
        (line.cell_set().len() > most)
            .then(|| t(Text::LayoutClueLength { rule: &line.rule, cell: &line.start(), most: &most }))
    },
    #[cfg(test)]
    holds: |line, layout, grid| {
        grid.every_two(layout, |one, other, [a, b]| {
            a.abs_diff(b) > 1 || !line.cells.contains(&one) || !line.cells.contains(&other)
        })
    },
    lower: |line, layout| {
        let cells = Vec::from_iter(line.cell_set());
        let pairs = (1..cells.len()).flat_map(|steps| shared::apart(&cells, steps));
        [vec![Constraint::Differ(line.cell_set())], Constraint::pairs(pairs, layout.size(), &|a, b| a.abs_diff(b) > 1)]
            .concat()
    },
    draw: |Clue { cells, .. }, _| {
        [looks::beads(Hue::Yellow, 21, 1, cells), vec![looks::band(Hue::Yellow, 14, looks::centres(cells))]].concat()
    },
    ..Definition::PLAIN
};
