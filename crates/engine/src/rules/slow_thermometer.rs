//! Digits rise or stay equal along a slow thermometer, from its bulb.

use super::{Definition, looks, shared};
use crate::Technique;
use crate::layout::{Clue, Constraint, Hue, Place, Shape, Teaching};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "slow-thermo",
    key: "slow-thermometers",
    fpuzzles: "slowthermometer",
    aliases: &[(Usage::Anywhere, &["slowthermo", "slowthermometer"])],
    place: Place::Lines,
    name: Text::KindSlowThermo,
    sentence: |_| t(Text::RuleSlowThermo),
    example: &[(&[], &[12, 9, 6, 7])],
    example_digits: "......23.2..1...",
    #[cfg(test)]
    holds: |line, _, grid| grid.values(&line.cells).is_sorted(),
    lower: |line, layout| Constraint::pairs(shared::apart(&line.cells, 1), layout.size(), &|low, high| low <= high),
    draw: |Clue { cells, .. }, _| {
        [looks::beads(Hue::Grey, 12, 3, cells), vec![looks::blob(Hue::Grey, Shape::centre(cells[0]), 38)]].concat()
    },
    ..Definition::PLAIN
};

pub(super) const TEACHING: Teaching =
    Teaching { technique: Technique::ThermoBounds, reasons: |state| super::thermometer::bounds(state, 0) };
