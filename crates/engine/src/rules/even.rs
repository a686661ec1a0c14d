//! A grey square holds an even digit.

use super::{Definition, looks};
use crate::layout::{Constraint, Figure, Hue, Layer, Paint, Place, Shape};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "even",
    key: "even-cells",
    fpuzzles: "even",
    place: Place::Cells,
    name: Text::KindEven,
    sentence: |_| t(Text::RuleEven),
    example: &[(&[], &[5]), (&[], &[11])],
    example_digits: ".....2.....4....",
    #[cfg(test)]
    holds: |clue, _, grid| [2, 4, 6, 8].contains(&grid.value(clue.cells[0])),
    lower: |clue, layout| vec![Constraint::allowed(clue.cells[0], layout.size(), |value| value % 2 == 0)],
    draw: |clue, _| {
        let square = Figure::Area(looks::square(Shape::centre(clue.cells[0]), 38));
        vec![Shape::Figure(Layer::Band, Paint::Soft(Hue::Grey), square)]
    },
    ..Definition::PLAIN
};
