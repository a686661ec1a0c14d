//! No digit repeats a king's move away.

use super::{Definition, shared};
use crate::layout::Place;
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "anti-king",
    key: "anti-king",
    fpuzzles: "antiking",
    aliases: &[(Usage::Anywhere, &["antiking", "kingsmove"]), (Usage::NextToSudoku, &["king"])],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindAntiKing,
    sentence: |words| t(Text::RuleAntiKing { symbols: &words.symbols }),
    example: &[(&[], &[])],
    example_digits: "×××.×1×.×××.....",
    #[cfg(test)]
    holds: |_, layout, grid| grid.every_two(layout, |one, other, [a, b]| a != b || !one.touches(other)),
    lower: |_, layout| shared::differ_at(layout.size(), &[[1, -1], [1, 1]]),
    ..Definition::PLAIN
};
