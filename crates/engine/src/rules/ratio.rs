//! Of the digits beside a black Kropki dot, one is so many times the other.

use super::{Definition, looks};
use crate::layout::{Constraint, Numbers, Paint, Place};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "ratio",
    key: "black-dots",
    fpuzzles: "ratio",
    place: Place::Edges,
    numbers: Numbers::Usually(|_| 2),
    reach: |_, size| 1..=size.side(),
    name: Text::KindRatio,
    sentence: |words| t(Text::RuleRatio { form: &words.form }),
    example: &[(&[], &[5, 6]), (&[], &[8, 12])],
    example_digits: ".....24.........",
    #[cfg(test)]
    holds: |dot, _, grid| {
        let [a, b] = [0, 1].map(|end| grid.value(dot.cells[end]));
        a.max(b) == a.min(b) * dot.number()
    },
    lower: |dot, layout| {
        Constraint::pairs([[dot.cells[0], dot.cells[1]]], layout.size(), &|a, b| {
            a == b * dot.number() || b == a * dot.number()
        })
    },
    draw: |dot, layout| looks::dot(dot, !dot.has_usual_number(layout.size()), [Paint::Black, Paint::White]),
    ..Definition::PLAIN
};
