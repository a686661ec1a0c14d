//! Two areas hold the same digits, in order.

use super::{Definition, looks, shared};
use crate::layout::{Clue, Constraint, Hue, Place, Shape};
use crate::text::Usage;
use crate::{CellSet, Layout};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "clone",
    key: "clones",
    fpuzzles: "clone",
    aliases: &[(Usage::NextToSudoku, &["clone"])],
    place: Place::Copies,
    needs_digits: false,
    name: Text::KindClone,
    sentence: |words| t(Text::RuleClone { symbols: &words.symbols }),
    example: &[(&[], &[0, 1, 10, 11])],
    example_digits: "12........12....",
    #[cfg(test)]
    holds: |clue, _, grid| {
        let (some, others) = clue.cells.split_at(clue.cells.len() / 2);
        grid.values(some) == grid.values(others)
    },
    lower: |clue, layout| {
        Constraint::pairs(shared::apart(&clue.cells, clue.cells.len() / 2), layout.size(), &|a, b| a == b)
    },
    draw,
    ..Definition::PLAIN
};

/// Copies of one area share its letter.
fn draw(clue: &Clue, layout: &Layout) -> Vec<Shape> {
    let mut families: Vec<CellSet> = Vec::new();
    for cells in layout.clues_of(clue.rule).map(Clue::cell_set) {
        let joined = families.extract_if(.., |family| family.meets(cells)).collect::<CellSet>() | cells;
        families.push(joined);
    }
    let place = families.iter().position(|family| family.meets(clue.cell_set())).unwrap_or(0);
    let (some, others) = clue.cells.split_at(clue.cells.len() / 2);
    let firsts = [some, others].iter().filter_map(|area| area.iter().min().copied()).collect();
    [looks::shade(Hue::Teal, clue.cell_set()), looks::corner_letters(firsts, 'A'..='Z', place)].concat()
}
