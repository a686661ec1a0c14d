//! A grey circle holds an odd digit.

use super::{Definition, looks};
use crate::layout::{Constraint, Hue, Place, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "odd",
    key: "odd-cells",
    fpuzzles: "odd",
    aliases: &[(Usage::Anywhere, &["oddeven", "evenodd"])],
    place: Place::Cells,
    name: Text::KindOdd,
    sentence: |_| t(Text::RuleOdd),
    example: &[(&[], &[5]), (&[], &[11])],
    example_digits: ".....3.....1....",
    #[cfg(test)]
    holds: |clue, _, grid| [1, 3, 5, 7, 9].contains(&grid.value(clue.cells[0])),
    lower: |clue, layout| vec![Constraint::allowed(clue.cells[0], layout.size(), |value| value % 2 == 1)],
    draw: |clue, _| vec![looks::blob(Hue::Grey, Shape::centre(clue.cells[0]), 40)],
    ..Definition::PLAIN
};
