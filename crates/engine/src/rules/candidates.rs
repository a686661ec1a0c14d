//! A cell holds one of the digits that are given in it.

use super::{Definition, looks};
use crate::layout::{Constraint, Numbers, Paint, Place, Shape};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "given-candidates",
    key: "given-candidates",
    fpuzzles: "givenpencilmarks",
    place: Place::Cells,
    numbers: Numbers::Digits,
    reach: |_, size| 1..=size.side(),
    name: Text::KindCandidates,
    sentence: |_| t(Text::RuleCandidates),
    example: &[(&[1, 3], &[5]), (&[2, 4], &[10])],
    has_label: true,
    #[cfg(test)]
    holds: |clue, _, grid| clue.numbers.contains(&grid.value(clue.cells[0])),
    lower: |clue, layout| vec![Constraint::Allowed(clue.cells[0], clue.digits(layout.size()))],
    draw: |clue, _| {
        let ([x, y], text) = (Shape::centre(clue.cells[0]), clue.shown_numbers().replace(' ', ""));
        vec![looks::text(Paint::Ink, [x, y - 35], (150 / text.len().max(1) as i32).min(26), text)]
    },
    ..Definition::PLAIN
};
