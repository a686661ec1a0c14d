//! A marked digit V at place P of a box puts the digit P at place V of that box.

use super::{Definition, looks, shared};
use crate::layout::{Clue, Hue, Place};
use crate::{CellSet, Layout};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "box-indexer",
    key: "box-indexers",
    fpuzzles: "boxindexer",
    place: Place::Cells,
    name: Text::KindBoxIndexer,
    sentence: |_| t(Text::RuleBoxIndexer),
    example: &[(&[], &[0])],
    example_digits: "3...1...........",
    #[cfg(test)]
    holds: |clue, layout, grid| grid.indexes(clue.cells[0], block_of(clue, layout)),
    lower: |clue, layout| shared::indexing(clue.cells[0], block_of(clue, layout), layout.size()),
    draw: |clue, _| looks::indexer(clue, Hue::Green, &[[18, 41], [41, 41], [41, 18]]),
    ..Definition::PLAIN
};

fn block_of(clue: &Clue, layout: &Layout) -> CellSet {
    layout.blocks().into_iter().find(|block| block.contains(clue.cells[0])).unwrap_or_default()
}
