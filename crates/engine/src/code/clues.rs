//! One rule's clues as choices. The rule's place says how.

use super::packing::{Packer, Unpacker};
use crate::{Cell, CellSet, Clue, Layout, Place, Rule, Size};

/// How a cell's group is told.
const AS_LEFT: usize = 0;
const AS_ABOVE: usize = 1;
const NEW_GROUP: usize = 2;
const OTHER_GROUP: usize = 3;

/// The ways in which a line can go on, in rows and columns. One choice more ends it.
const STEPS: [[i32; 2]; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/// A group's number is at most what a house adds up to. Smaller grids count as 9×9.
fn number_choices(size: Size) -> usize {
    size.max(Size::Nine).house_sum() + 1
}

impl Packer {
    pub fn put_clues(&mut self, layout: &Layout, rule: Rule) {
        let (size, clues) = (layout.size(), layout.clues_of(rule));
        match rule.place() {
            Place::Grid => {}
            Place::Blocks | Place::Groups => {
                self.put_groups(size, &clues.clone().map(Clue::cell_set).collect::<Vec<_>>());
                clues.filter_map(|clue| clue.number).for_each(|number| self.put(number, number_choices(size)));
            }
            Place::Lines => {
                for line in clues {
                    self.put_flag(true);
                    self.put_line(size, &line.cells);
                }
                self.put_flag(false);
            }
        }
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

    fn put_line(&mut self, size: Size, cells: &[Cell]) {
        self.put(size.place(cells[0]), size.cell_count());
        for (place, cell) in cells.iter().enumerate() {
            let step_to = |&next| STEPS.iter().position(|&[rows, columns]| cell.offset(rows, columns) == Some(next));
            self.put(cells.get(place + 1).and_then(step_to).unwrap_or(STEPS.len()), STEPS.len() + 1);
        }
    }
}

impl Unpacker {
    pub fn take_clues(&mut self, mut layout: Layout, rule: Rule) -> Option<Layout> {
        let size = layout.size();
        match rule.place() {
            Place::Grid => return Some(layout.switched(rule, true)),
            Place::Blocks | Place::Groups => {
                for cells in self.take_groups(size)? {
                    let number = (rule.place() == Place::Groups).then(|| self.take(number_choices(size)));
                    layout = layout.with(Clue::new(rule, cells, number)).ok()?;
                }
            }
            Place::Lines => {
                while self.take_flag() {
                    layout = layout.with(Clue::new(rule, self.take_line(size)?, None)).ok()?;
                }
            }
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

    fn take_line(&mut self, size: Size) -> Option<Vec<Cell>> {
        let mut cells = vec![size.cell(self.take(size.cell_count()))?];
        while let Some(&[rows, columns]) = STEPS.get(self.take(STEPS.len() + 1)) {
            cells.push(cells.last()?.offset(rows, columns).filter(|next| !cells.contains(next))?);
        }
        Some(cells)
    }
}
