//! The long diagonal from the top left holds every digit.

use super::{Definition, diagonals::FALLING};
use crate::Rule;
use crate::layout::Place;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "falling-diagonal",
    key: "falling-diagonal",
    fpuzzles: "diagonal-",
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindFallingDiagonal,
    sentence: |words| t(Text::RuleFallingDiagonal { symbols: &words.symbols, side: &words.side }),
    example: &[(&[], &[])],
    describe: |_, size, cell| FALLING.describe(size, cell).into_iter().collect(),
    #[cfg(test)]
    holds: |_, layout, grid| grid.repeats_in(FALLING.cells(layout.size())).is_empty(),
    lower: |_, layout| Vec::from_iter((!layout.has(Rule::DIAGONALS)).then(|| FALLING.house(layout.size()))),
    draw: |_, layout| vec![FALLING.line(layout.size())],
    ..Definition::PLAIN
};
