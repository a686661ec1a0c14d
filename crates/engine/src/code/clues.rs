//! The clues of any rule as choices, one clue after another.

use super::packing::{Packer, Unpacker};
use crate::{Cell, Clue, Digit, Layout, Numbers, Place, Rule, Size};

/// The ways in which a clue's cells can go on, in rows and columns. There are two more choices: a jump, and the end.
const STEPS: [[i32; 2]; 8] = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
const JUMP: usize = STEPS.len();
const END: usize = JUMP + 1;

/// The largest number is that of a long diagonal of the highest digits.
fn number_choices(rule: Rule, size: Size) -> usize {
    1 + if matches!(rule.numbers(), Numbers::Digits | Numbers::Usually(_)) { size.side() } else { size.cell_count() }
}

impl Packer {
    pub fn put_clues(&mut self, layout: &Layout, rule: Rule) {
        match rule.place() {
            Place::Grid => return,
            Place::Groups | Place::Blocks => return self.put_map(layout, rule),
            _ => {}
        }
        for clue in layout.clues_of(rule) {
            self.put_flag(true);
            self.put_cells(layout.size(), &clue.cells);
            if !matches!(rule.numbers(), Numbers::None) {
                for &number in &clue.numbers {
                    self.put_flag(true);
                    self.put(number, number_choices(rule, layout.size()));
                }
                self.put_flag(false);
            }
        }
        self.put_flag(false);
    }

    fn put_cells(&mut self, size: Size, cells: &[Cell]) {
        self.put(size.place(cells[0]), size.cell_count());
        for step in cells.windows(2) {
            let way = STEPS.iter().position(|&way| size.step(step[0], way) == Some(step[1]));
            self.put(way.unwrap_or(JUMP), END + 1);
            if way.is_none() {
                self.put(size.place(step[1]), size.cell_count());
            }
        }
        self.put(END, END + 1);
    }
}

impl Unpacker {
    pub fn take_clues(&mut self, mut layout: Layout, rule: Rule) -> Option<Layout> {
        let size = layout.size();
        match rule.place() {
            Place::Grid => return Some(layout.switched(rule, true)),
            Place::Groups | Place::Blocks => return self.take_map(layout, rule),
            _ => {}
        }
        while self.take_flag() {
            let (cells, mut numbers) = (self.take_cells(size)?, Vec::new());
            while !matches!(rule.numbers(), Numbers::None) && numbers.len() <= Digit::MOST && self.take_flag() {
                numbers.push(self.take(number_choices(rule, size)));
            }
            layout = layout.with(Clue::new(rule, cells, numbers)).ok()?;
        }
        Some(layout)
    }

    fn take_cells(&mut self, size: Size) -> Option<Vec<Cell>> {
        let mut cells = vec![size.cell(self.take(size.cell_count()))?];
        while cells.len() <= Cell::COUNT {
            cells.push(match self.take(END + 1) {
                END => return Some(cells),
                JUMP => size.cell(self.take(size.cell_count()))?,
                way => size.step(*cells.last()?, STEPS[way])?,
            });
        }
        None
    }
}
