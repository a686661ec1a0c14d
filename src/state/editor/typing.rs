//! Typing into the grid. Givens run on from cell to cell, as when copying from a newspaper.

use super::{Editor, Layer};
use crate::platform::keyboard::Keystroke;
use crate::state::keys::{Command, Mode};
use crate::state::pen::{Input, Intent, Pen, Surface};
use leptos::prelude::*;
use ninefold_engine::{Cell, Digit};
use ninefold_text::Text;

/// What people write for a blank, beside 0, a dot and a space.
const BLANKS: [&str; 7] = ["-", "_", "x", "X", "o", "O", "?"];

impl Editor {
    pub fn cursor(self) -> Cell {
        Pen::at(self.cursor.get()).on(&Surface::plain(self.layout().size())).cursor
    }

    pub fn move_to(self, cell: Cell) {
        self.cursor.set(cell);
    }

    /// Beside a picture the keys mend what a cell holds, until a layer is chosen, and in a doubtful cell even then.
    pub fn layer(self) -> Layer {
        let (chosen, cell, sheet) = (self.paper.read().layer, self.cursor(), self.sheet());
        let Some(is_doubtful) = self.review().map(|review| review.doubtful().contains(cell)) else { return chosen };
        let held = match sheet.digits().get(cell) {
            Some(_) if sheet.entries().contains(cell) => Some(Layer::Entries),
            Some(_) => Some(Layer::Givens),
            None => (!sheet.notes(cell).is_empty()).then_some(Layer::Notes),
        };
        // A digit that was missed is a given if the puzzle lacks one, or if the picture has no others.
        let is_missed_given =
            matches!(self.diagnosis().as_deref(), Some(Err(_))) || (is_doubtful && sheet.entries().is_empty());
        match self.layer_chosen_at.get() {
            Some(at) if at == cell || !is_doubtful => chosen,
            Some(_) => held.unwrap_or(chosen),
            None => held.unwrap_or(if is_missed_given { Layer::Givens } else { Layer::Entries }),
        }
    }

    pub fn set_layer(self, layer: Layer) {
        self.paper.write().layer = layer;
        self.layer_chosen_at.set(Some(self.cursor()));
    }

    pub fn press_pad(self, digit: Digit) {
        self.take(Input::Pad(digit));
    }

    pub fn type_blank(self) {
        self.type_cell(None);
    }

    fn take(self, input: Input) {
        let size = self.layout().size();
        let (pen, intent) = Pen::at(self.cursor()).take(input, &Surface::plain(size));
        self.move_to(pen.cursor);
        match intent {
            Some(Intent::Write { digit, mode: Mode::Digit, .. }) => self.type_cell(Some(digit)),
            Some(Intent::Write { digit, .. }) => self.write(Layer::Notes, Some(digit)),
            Some(Intent::DigitTooLarge) => self.notices.tell(Text::DigitTooLarge { size: &size, side: &size.side() }),
            _ => {}
        }
    }

    /// Writes a digit or a blank, and moves on if there is a next cell to type.
    fn type_cell(self, digit: Option<Digit>) {
        let (layer, size) = (self.layer(), self.layout().size());
        self.change(|| {
            self.write(layer, digit);
            if layer != Layer::Notes || digit.is_none() {
                self.confirm();
            }
        });
        if let (Layer::Givens, None, Some(next)) = (layer, self.review(), size.cell(size.place(self.cursor()) + 1)) {
            self.typed_up_to.set_value(Some(next));
            self.move_to(next);
        }
    }

    /// Erases the digit just typed, or else the one under the cursor or, among givens, before it.
    pub fn take_back(self) {
        let (cell, sheet) = (self.cursor(), self.sheet());
        let has_moved_on = self.typed_up_to.write_value().take() == Some(cell);
        let is_empty = sheet.digits().get(cell).is_none() && sheet.notes(cell).is_empty();
        if has_moved_on || (is_empty && self.layer() == Layer::Givens && self.review().is_none()) {
            let size = self.layout().size();
            self.move_to(size.cell(size.place(cell).saturating_sub(1)).unwrap_or(cell));
        }
        self.write(self.layer(), None);
    }

    /// Tells whether the key was one of the grid's.
    pub fn take_key(self, stroke: &Keystroke) -> bool {
        match Command::of(stroke) {
            Some(Command::Undo) => self.undo(),
            Some(Command::Redo) => self.redo(),
            _ if self.drawing().is_some() => return self.take_drawing_key(stroke),
            Some(command @ (Command::Digit(..) | Command::Move { .. })) => self.take(Input::Key(command)),
            Some(Command::Erase) if stroke.key == "Backspace" => self.take_back(),
            Some(Command::Erase) if stroke.key == "Delete" => self.write(self.layer(), None),
            Some(Command::Erase | Command::NextMode) => self.type_cell(None),
            _ if !stroke.control && !stroke.alt && BLANKS.contains(&stroke.key.as_str()) => self.type_cell(None),
            _ => return false,
        }
        true
    }

    fn write(self, layer: Layer, digit: Option<Digit>) {
        let cell = self.cursor();
        // Beside a picture, a layer that was chosen for this very cell says what the cell should have been read as.
        let is_mending = self.review().is_some() && self.layer_chosen_at.get() == Some(cell);
        let given = self.sheet().givens().get(cell);
        // The same digit as an entry is how a given becomes one.
        if given.is_some() && !is_mending && layer != Layer::Givens && (layer, digit) != (Layer::Entries, given) {
            return self.notices.tell(Text::GivenStays);
        }
        self.notices.withdraw_undo();
        self.typed_up_to.set_value(None);
        self.edit(|sheet| match (layer, digit) {
            (Layer::Givens, _) | (_, None) => sheet.give(cell, digit),
            (Layer::Entries, _) => sheet.enter(cell, digit),
            (Layer::Notes, Some(_)) if !is_mending && sheet.digits().get(cell).is_some() => {}
            (Layer::Notes, Some(digit)) if sheet.notes(cell).contains(digit) => {
                sheet.note(cell, sheet.notes(cell) - digit)
            }
            (Layer::Notes, Some(digit)) => sheet.note(cell, sheet.notes(cell) | digit),
        });
    }
}
