//! No digit repeats among the cells at the same place in their boxes.

use super::Definition;
use crate::Layout;
use crate::layout::{Clue, Constraint, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "disjoint-groups",
    key: "disjoint-groups",
    fpuzzles: "disjointgroups",
    aliases: &[(Usage::Anywhere, &["disjointgroup"])],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindDisjointGroups,
    sentence: |words| t(Text::RuleDisjointGroups { symbols: &words.symbols }),
    example: &[(&[], &[])],
    example_digits: "1.×.....×.×.....",
    #[cfg(test)]
    holds: |_, layout, grid| {
        let place = |cell| layout.blocks().iter().find_map(|block| block.iter().position(|own| own == cell));
        grid.every_two(layout, |one, other, [a, b]| a != b || place(one) != place(other))
    },
    lower,
    ..Definition::PLAIN
};

fn lower(_: &Clue, layout: &Layout) -> Vec<Constraint> {
    let blocks = layout.blocks();
    let group = |place| blocks.iter().filter_map(|block| block.iter().nth(place)).collect();
    let house = |place| Constraint::House(group(place), |house| t(Text::HouseDisjointGroup { cell: &house.cell(0) }));
    (0..layout.size().side()).map(house).collect()
}
