//! Typing into the grid. Givens run on from cell to cell, as when copying from a newspaper.

use super::contents::{Contents, Layer};
use super::{examining::Examining, review::Reviewing};
use crate::platform::keyboard::Keystroke;
use crate::state::keys::{Command, Mode};
use crate::state::notices::Notices;
use crate::state::pen::{Input, Intent, Pen, Surface};
use leptos::prelude::*;
use ninefold_engine::{Cell, Digit, Grid, Size, Worksheet};
use ninefold_text::Text;

/// What people write for a blank, beside 0, a dot and a space.
const BLANKS: [&str; 7] = ["-", "_", "x", "X", "o", "O", "?"];

pub struct Typing {
    /// Where the cursor was when the layer was last chosen, and how many pictures had been read by then.
    chosen_at: RwSignal<Option<(Cell, u32)>>,
    /// Where the cursor has moved on to by itself, and how many returns the board had had.
    typed_up_to: StoredValue<Option<(Cell, u32)>>,
    contents: &'static Contents,
    examining: &'static Examining,
    reviewing: &'static Reviewing,
    notices: Notices,
}

impl Typing {
    pub(super) fn new(
        notices: Notices,
        contents: &'static Contents,
        examining: &'static Examining,
        reviewing: &'static Reviewing,
    ) -> Self {
        let chosen_at =
            RwSignal::new((untrack(|| contents.chosen_layer()) != Layer::Givens).then_some((Cell::FIRST, 0)));
        Self { chosen_at, typed_up_to: StoredValue::default(), contents, examining, reviewing, notices }
    }

    /// Where the layer was chosen, if that was done for this picture.
    fn layer_chosen_at(&self) -> Option<Cell> {
        self.chosen_at.get().filter(|&(_, arrivals)| arrivals == self.reviewing.arrivals()).map(|(cell, _)| cell)
    }

    /// Beside a picture the keys mend what a cell holds, until a layer is chosen, and in a doubtful cell even then.
    pub fn layer(&self) -> Layer {
        let (chosen, cell, sheet) = (self.contents.chosen_layer(), self.contents.cursor(), self.contents.sheet());
        let Some(is_doubtful) = self.contents.review().map(|review| review.doubtful().contains(cell)) else {
            return chosen;
        };
        let held = match sheet.digits().get(cell) {
            Some(_) if sheet.entries().contains(cell) => Some(Layer::Entries),
            Some(_) => Some(Layer::Givens),
            None => (!sheet.notes(cell).is_empty()).then_some(Layer::Notes),
        };
        // A digit that was missed is a given if the puzzle lacks one, or if the picture has no others.
        let is_missed_given = matches!(self.examining.diagnosis().as_deref(), Some(Err(_)))
            || (is_doubtful && sheet.entries().is_empty());
        match self.layer_chosen_at() {
            Some(at) if at == cell || !is_doubtful => chosen,
            Some(_) => held.unwrap_or(chosen),
            None => held.unwrap_or(if is_missed_given { Layer::Givens } else { Layer::Entries }),
        }
    }

    pub fn set_layer(&self, layer: Layer) {
        self.contents.choose_layer(layer);
        self.chosen_at.set(Some((self.contents.cursor(), self.reviewing.arrivals())));
    }

    pub fn press_pad(&self, digit: Digit) {
        self.take(Input::Pad(digit));
    }

    pub fn run(&self, command: Command) {
        self.take(Input::Key(command));
    }

    pub fn type_blank(&self) {
        self.type_cell(None);
    }

    fn take(&self, input: Input) {
        let size = self.contents.layout().size();
        let (pen, intent) = Pen::at(self.contents.cursor()).take(input, &Surface::plain(size));
        self.contents.move_to(pen.cursor);
        match intent {
            Some(Intent::Write { digit, mode: Mode::Digit, .. }) => self.type_cell(Some(digit)),
            Some(Intent::Write { digit, .. }) => self.write(Layer::Notes, Some(digit)),
            Some(Intent::DigitTooLarge) => self.notices.tell(Text::DigitTooLarge { size: &size, side: &size.side() }),
            _ => {}
        }
    }

    /// Writes a digit or a blank, and moves on if there is a next cell to type.
    fn type_cell(&self, digit: Option<Digit>) {
        let (layer, size) = (self.layer(), self.contents.layout().size());
        self.contents.change(|| {
            self.write(layer, digit);
            if layer != Layer::Notes || digit.is_none() {
                self.reviewing.confirm();
            }
        });
        if let (Layer::Givens, None, Some(next)) =
            (layer, self.contents.review(), size.cell(size.place(self.contents.cursor()) + 1))
        {
            self.typed_up_to.set_value(Some((next, self.contents.returns())));
            self.contents.move_to(next);
        }
    }

    /// Erases the digit just typed, or else the one under the cursor or, among givens, before it.
    pub fn take_back(&self) {
        let (cell, sheet) = (self.contents.cursor(), self.contents.sheet());
        let has_moved_on = self.typed_up_to.write_value().take() == Some((cell, self.contents.returns()));
        let is_empty = sheet.digits().get(cell).is_none() && sheet.notes(cell).is_empty();
        if has_moved_on || (is_empty && self.layer() == Layer::Givens && self.contents.review().is_none()) {
            let size = self.contents.layout().size();
            self.contents.move_to(size.cell(size.place(cell).saturating_sub(1)).unwrap_or(cell));
        }
        self.write(self.layer(), None);
    }

    /// The givens with a blank at the cursor, if some come after it and none would be pushed out of the grid.
    fn with_blank_inserted(&self) -> Option<Grid> {
        let sheet = self.contents.sheet();
        let is_copying = self.layer() == Layer::Givens && self.contents.review().is_none() && !sheet.is_begun();
        is_copying.then(|| shifted(sheet.givens(), self.contents.cursor(), sheet.layout().size()))?
    }

    pub fn can_insert_blank(&self) -> bool {
        self.with_blank_inserted().is_some()
    }

    pub fn insert_blank(&self) {
        if let Some(givens) = self.with_blank_inserted() {
            self.typed_up_to.set_value(None);
            self.contents.set_givens(&givens);
        }
    }

    /// Tells whether the key was for typing.
    pub(super) fn take_key(&self, stroke: &Keystroke) -> bool {
        match Command::of(stroke) {
            Some(command @ (Command::Digit(..) | Command::Move { .. })) => self.take(Input::Key(command)),
            Some(Command::Erase) if stroke.key == "Backspace" => self.take_back(),
            Some(Command::Erase) if stroke.key == "Delete" => self.write(self.layer(), None),
            Some(Command::Erase | Command::NextMode) => self.type_cell(None),
            _ if stroke.key == "Insert" => self.insert_blank(),
            _ if !stroke.control && !stroke.alt && BLANKS.contains(&stroke.key.as_str()) => self.type_cell(None),
            _ => return false,
        }
        true
    }

    fn write(&self, layer: Layer, digit: Option<Digit>) {
        let cell = self.contents.cursor();
        // Beside a picture, a layer that was chosen for this very cell says what the cell should have been read as.
        let is_mending = self.contents.review().is_some() && self.layer_chosen_at() == Some(cell);
        let Some(sheet) = written(self.contents.sheet(), cell, layer, digit, is_mending) else {
            return self.notices.tell(Text::GivenStays);
        };
        self.notices.withdraw_undo();
        self.typed_up_to.set_value(None);
        self.contents.edit(|shown| *shown = sheet);
    }
}

/// The givens from a cell on, each moved to the next cell.
fn shifted(givens: &Grid, from: Cell, size: Size) -> Option<Grid> {
    let (mut moved, mut carried) = (*givens, None);
    for cell in size.cells().iter().filter(|&cell| cell >= from) {
        moved.set(cell, std::mem::replace(&mut carried, givens.get(cell)));
    }
    (carried.is_none() && moved != *givens).then_some(moved)
}

/// The sheet after a digit or a blank in a layer, or `None` where a given is in the way.
fn written(
    mut sheet: Worksheet,
    cell: Cell,
    layer: Layer,
    digit: Option<Digit>,
    is_mending: bool,
) -> Option<Worksheet> {
    let given = sheet.givens().get(cell);
    // The same digit as an entry is how a given becomes one.
    if given.is_some() && !is_mending && layer != Layer::Givens && (layer, digit) != (Layer::Entries, given) {
        return None;
    }
    match (layer, digit) {
        (Layer::Givens, _) | (_, None) => sheet.give(cell, digit),
        (Layer::Entries, _) => sheet.enter(cell, digit),
        (Layer::Notes, Some(_)) if !is_mending && sheet.digits().get(cell).is_some() => {}
        (Layer::Notes, Some(digit)) if sheet.notes(cell).contains(digit) => sheet.note(cell, sheet.notes(cell) - digit),
        (Layer::Notes, Some(digit)) => sheet.note(cell, sheet.notes(cell) | digit),
    }
    Some(sheet)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn typed(keys: &[(Layer, u8)], is_mending: bool) -> Option<Worksheet> {
        let key =
            |sheet, &(layer, digit): &(Layer, u8)| written(sheet, Cell::FIRST, layer, Digit::new(digit), is_mending);
        keys.iter().try_fold(Worksheet::default(), key)
    }

    #[test]
    fn an_entry_spares_a_given_unless_it_is_the_same_digit_or_mends_a_picture() {
        for key in [(Layer::Entries, 9), (Layer::Entries, 0), (Layer::Notes, 5)] {
            assert_eq!(typed(&[(Layer::Givens, 5), key], false), None);
            assert_eq!(typed(&[(Layer::Givens, 5), key], true), typed(&[key], false));
        }
        let entry = typed(&[(Layer::Givens, 5), (Layer::Entries, 5)], false).unwrap();
        assert_eq!((entry.entries(), entry.digits().get(Cell::FIRST)), (Cell::FIRST.into(), Digit::new(5)));
    }

    #[test]
    fn a_missed_blank_moves_the_later_givens_on_and_loses_none() {
        let inserted = |line: &str, place| {
            let (size, givens) = Size::parse_line(line).unwrap();
            shifted(&givens, size.cell(place).unwrap(), size).map(|givens| size.line(&givens))
        };
        assert_eq!(inserted("12.43...........", 1).as_deref(), Some("1.2.43.........."));
        assert_eq!([inserted("12.43...........", 5), inserted("12.............3", 1)], [None, None]);
    }

    #[test]
    fn a_note_typed_twice_goes_and_none_replaces_an_entry() {
        assert_eq!(
            typed(&[(Layer::Notes, 1), (Layer::Notes, 2), (Layer::Notes, 1)], false),
            typed(&[(Layer::Notes, 2)], false)
        );
        assert_eq!(typed(&[(Layer::Entries, 4), (Layer::Notes, 2)], false), typed(&[(Layer::Entries, 4)], false));
    }
}
