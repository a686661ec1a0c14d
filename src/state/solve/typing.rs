//! Typing into the grid. It runs on from cell to cell, as when copying from a newspaper.

use super::{Choice, Solver};
use crate::platform::keyboard::Keystroke;
use crate::state::keys::{Command, moved};
use leptos::prelude::*;
use ninefold_engine::{Cell, Digit, Grid};

impl Solver {
    pub fn cursor(self) -> Cell {
        self.cursor.get()
    }

    pub fn move_to(self, cell: Cell) {
        self.cursor.set(cell);
    }

    /// Writes a digit or a blank, and moves on.
    pub fn type_cell(self, digit: Option<Digit>) {
        let next = Cell::new(self.cursor().index() + 1);
        self.write(digit);
        self.typed_up_to.set_value(next);
        if let Some(next) = next {
            self.move_to(next);
        }
    }

    /// Tells whether the key was one of the grid's.
    pub fn take_key(self, stroke: &Keystroke) -> bool {
        match Command::of(stroke) {
            Some(Command::Digit(digit, None)) => self.type_cell(Some(digit)),
            Some(Command::Erase) if stroke.key == "Backspace" => self.take_back(),
            Some(Command::Erase) if stroke.key == "Delete" => self.write(None),
            Some(Command::Erase | Command::NextMode) => self.type_cell(None),
            Some(Command::Move { rows, columns, .. }) => self.move_to(moved(self.cursor(), rows, columns)),
            _ => return false,
        }
        true
    }

    /// Erases the digit just typed, or else the one under or before the cursor.
    fn take_back(self) {
        let cell = self.cursor();
        let has_moved_on = self.typed_up_to.write_value().take() == Some(cell);
        if has_moved_on || self.grid().get(cell).is_none() {
            self.move_to(cell.index().checked_sub(1).and_then(Cell::new).unwrap_or(cell));
        }
        self.write(None);
    }

    /// Text that holds more than this grid, or that could not be read, is left as it is.
    fn write(self, digit: Option<Digit>) {
        let mut grid = self.grid();
        grid.set(self.cursor(), digit);
        let is_one_grid = self.intake.with_reading(|reading| (reading.grids.len(), reading.error_count) == (1, 0));
        if is_one_grid || self.intake.is_blank() {
            self.intake.type_grid(grid);
        } else {
            let edited = (grid != Grid::EMPTY).then_some(grid);
            self.choice.set(Choice { edited, ..Choice::of(self.choice, self.intake) });
        }
    }
}
