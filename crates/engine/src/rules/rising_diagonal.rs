//! The long diagonal from the bottom left holds every digit.

use super::{Definition, diagonals::RISING};
use crate::Rule;
use crate::layout::Place;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "rising-diagonal",
    key: "rising-diagonal",
    fpuzzles: "diagonal+",
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindRisingDiagonal,
    sentence: |words| t(Text::RuleRisingDiagonal { symbols: &words.symbols, side: &words.side }),
    example: &[(&[], &[])],
    describe: |_, size, cell| RISING.describe(size, cell).into_iter().collect(),
    #[cfg(test)]
    holds: |_, layout, grid| grid.repeats_in(RISING.cells(layout.size())).is_empty(),
    lower: |_, layout| Vec::from_iter((!layout.has(Rule::DIAGONALS)).then(|| RISING.house(layout.size()))),
    draw: |_, layout| vec![RISING.line(layout.size())],
    ..Definition::PLAIN
};
