//! Cages and regions as choices. They do not overlap, so each cell only tells which one it is in.

use super::packing::{Packer, Unpacker};
use crate::{Cell, CellSet, Clue, Layout, Place, Rule, Size};

/// How a cell's group is told.
const AS_LEFT: usize = 0;
const AS_ABOVE: usize = 1;
const NEW_GROUP: usize = 2;
const OTHER_GROUP: usize = 3;

/// A group's number is at most what a house adds up to, and 0 for none. Smaller grids count as 9×9.
fn number_choices(size: Size) -> usize {
    size.max(Size::Nine).house_sum() + 1
}

impl Packer {
    pub fn put_map(&mut self, layout: &Layout, rule: Rule) {
        let (size, clues) = (layout.size(), layout.clues_of(rule));
        self.put_groups(size, &clues.clone().map(Clue::cell_set).collect::<Vec<_>>());
        clues.filter(|_| rule.place() == Place::Groups).for_each(|clue| self.put(clue.number(), number_choices(size)));
    }

    fn put_groups(&mut self, size: Size, groups: &[CellSet]) {
        let group_of = |cell: Cell| groups.iter().position(|group| group.contains(cell));
        let mut known = 0;
        for cell in size.cells() {
            let group = group_of(cell);
            match [cell.left(), cell.above()].iter().position(|near| near.is_some_and(|near| group_of(near) == group)) {
                Some(way) => self.put([AS_LEFT, AS_ABOVE][way], 4),
                None if group == Some(known) => {
                    self.put(NEW_GROUP, 4);
                    known += 1;
                }
                None => {
                    self.put(OTHER_GROUP, 4);
                    self.put(group.unwrap_or(known), known + 1);
                }
            }
        }
    }
}

impl Unpacker {
    pub fn take_map(&mut self, mut layout: Layout, rule: Rule) -> Option<Layout> {
        let size = layout.size();
        for cells in self.take_groups(size)? {
            let number = (rule.place() == Place::Groups).then(|| self.take(number_choices(size)));
            layout = layout.with(Clue::new(rule, cells, number.filter(|&number| number > 0))).ok()?;
        }
        Some(layout)
    }

    fn take_groups(&mut self, size: Size) -> Option<Vec<CellSet>> {
        let mut groups: Vec<CellSet> = Vec::new();
        for cell in size.cells() {
            let group_of = |near: Cell| groups.iter().position(|group| group.contains(near));
            let group = match self.take(4) {
                AS_LEFT => group_of(cell.left()?),
                AS_ABOVE => group_of(cell.above()?),
                NEW_GROUP => {
                    groups.push(CellSet::EMPTY);
                    Some(groups.len() - 1)
                }
                _ => Some(self.take(groups.len() + 1)),
            };
            group.and_then(|group| groups.get_mut(group)).into_iter().for_each(|group| *group |= cell);
        }
        Some(groups)
    }
}
