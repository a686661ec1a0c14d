//! Regions of any shape stand in place of the boxes, as in a jigsaw.

use super::Definition;
use crate::layout::{Clue, Constraint, Place};
use crate::text::Usage;
use crate::{Layout, Rule};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "jigsaw",
    key: "regions",
    fpuzzles: "region",
    aliases: &[
        (Usage::Alone, &["jigsaw", "irregular", "irrégulier", "squiggly", "nonomino", "freiform"]),
        (Usage::NextToSudoku, &["chao", "geometric"]),
        (Usage::AsKey, &["regions", "jigmap"]),
    ],
    place: Place::Blocks,
    needs_digits: false,
    name: Text::KindJigsaw,
    label: Some(Text::Regions),
    sentence: |words| t(Text::RuleJigsaw { symbols: &words.symbols, side: &words.side }),
    // A cell's region is said with its row and column.
    describe: |_, _, _| Vec::new(),
    example: &[(&[], &[0, 1, 2, 5]), (&[], &[3, 6, 7, 11]), (&[], &[4, 8, 9, 12])],
    fault,
    #[cfg(test)]
    holds: |region, _, grid| grid.repeats_in(region.cell_set()).is_empty(),
    lower: |region, _| {
        vec![Constraint::Block(region.cell_set(), |house| t(Text::HouseRegion { cell: &house.cell(0) }))]
    },
    // Blocks are outlined with the grid's own lines.
    ..Definition::PLAIN
};

/// While regions are being drawn, the cells that are left over are the largest, and the least to blame.
fn fault(layout: &Layout) -> Option<String> {
    let needed = layout.size().side();
    let uneven = layout.clues_of(Rule::REGIONS).filter(|region| region.cells.len() != needed);
    let Clue { cells, .. } = uneven.min_by_key(|region| region.cells.len())?;
    Some(t(Text::LayoutRegionSize { cell: &cells[0].spelled_out(), count: cells.len(), needed: &needed }))
}
