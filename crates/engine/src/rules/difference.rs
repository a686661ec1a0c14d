//! The digits beside a white Kropki dot differ by its number.

use super::{Definition, looks};
use crate::layout::{Constraint, Numbers, Paint, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "difference",
    key: "white-dots",
    fpuzzles: "difference",
    aliases: &[(Usage::Anywhere, &["kropki"]), (Usage::NextToSudoku, &["consecutive"])],
    place: Place::Edges,
    numbers: Numbers::Usually(|_| 1),
    reach: |_, size| 0..=size.side() - 1,
    name: Text::KindDifference,
    sentence: |words| t(Text::RuleDifference { form: &words.form }),
    example: &[(&[], &[5, 6]), (&[], &[8, 12])],
    example_digits: ".....23.........",
    #[cfg(test)]
    holds: |dot, _, grid| grid.value(dot.cells[0]).abs_diff(grid.value(dot.cells[1])) == dot.number(),
    lower: |dot, layout| {
        Constraint::pairs([[dot.cells[0], dot.cells[1]]], layout.size(), &|a, b| a.abs_diff(b) == dot.number())
    },
    draw: |dot, layout| looks::dot(dot, !dot.has_usual_number(layout.size()), [Paint::White, Paint::Black]),
    ..Definition::PLAIN
};
