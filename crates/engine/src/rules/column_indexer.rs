//! A marked digit V in column C puts the digit C in column V of its row.

use super::{Definition, looks, shared};
use crate::layout::{Hue, Place};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "column-indexer",
    key: "column-indexers",
    fpuzzles: "columnindexer",
    place: Place::Cells,
    name: Text::KindColumnIndexer,
    sentence: |_| t(Text::RuleColumnIndexer),
    example: &[(&[], &[4])],
    example_digits: "....3.1.........",
    #[cfg(test)]
    holds: |clue, layout, grid| grid.indexes(clue.cells[0], layout.size().row(clue.cells[0].row())),
    lower: |clue, layout| shared::indexing(clue.cells[0], layout.size().row(clue.cells[0].row()), layout.size()),
    draw: |clue, _| looks::indexer(clue, Hue::Red, &[[-22, 41], [22, 41]]),
    ..Definition::PLAIN
};
