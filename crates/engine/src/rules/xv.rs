//! The digits beside an X add up to 10, and those beside a V to 5.

use super::{Definition, looks};
use crate::layout::{Constraint, Figure, Layer, Numbers, Paint, Place, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "xv",
    key: "xv",
    fpuzzles: "xv",
    aliases: &[(Usage::NextToSudoku, &["xv"])],
    place: Place::Edges,
    numbers: Numbers::Letters(&[(10, "X"), (5, "V")]),
    reach: |clue, _| if clue.number() == 5 { 5..=5 } else { 10..=10 },
    name: Text::KindXv,
    sentence: |_| t(Text::RuleXv),
    example: &[(&[5], &[5, 6]), (&[5], &[8, 12])],
    example_digits: ".....14.........",
    #[cfg(test)]
    holds: |clue, _, grid| grid.values(&clue.cells).iter().sum::<usize>() == clue.number(),
    lower: |clue, layout| {
        Constraint::pairs([[clue.cells[0], clue.cells[1]]], layout.size(), &|a, b| a + b == clue.number())
    },
    draw: |clue, _| {
        let centre = Shape::middle(&clue.cells);
        let ground = Shape::Figure(Layer::Top, Paint::Paper, Figure::Disc(centre, 15));
        vec![ground, looks::text(Paint::Ink, centre, 32, clue.shown_numbers())]
    },
    ..Definition::PLAIN
};
