//! A marked digit V in row R puts the digit R in row V of its column.

use super::{Definition, looks, shared};
use crate::layout::{Hue, Place};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "row-indexer",
    key: "row-indexers",
    fpuzzles: "rowindexer",
    place: Place::Cells,
    name: Text::KindRowIndexer,
    sentence: |_| t(Text::RuleRowIndexer),
    example: &[(&[], &[1])],
    example_digits: ".3.......1......",
    #[cfg(test)]
    holds: |clue, layout, grid| grid.indexes(clue.cells[0], layout.size().column(clue.cells[0].column())),
    lower: |clue, layout| shared::indexing(clue.cells[0], layout.size().column(clue.cells[0].column()), layout.size()),
    draw: |clue, _| looks::indexer(clue, Hue::Blue, &[[41, -22], [41, 22]]),
    ..Definition::PLAIN
};
