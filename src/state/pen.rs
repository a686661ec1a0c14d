//! What taps and keys mean on a board. Play, Solve's editor and the exercises all ask [`Pen::take`].

use super::board_view::Press;
use super::keys::{Command, Mode, moved};
use ninefold_engine::{Cell, CellSet, Digit, Grid, Size};

/// Where the user points, and what a digit writes there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub cursor: Cell,
    pub selection: CellSet,
    pub mode: Mode,
    /// In digit-first entry, what a tap writes.
    pub armed: Option<Digit>,
}

/// What a board allows just now.
#[derive(Clone, Copy)]
pub struct Surface {
    pub size: Size,
    pub digits: Grid,
    /// Without them there is one selected cell, one kind of note and no colour.
    pub has_expert_tools: bool,
    pub is_digit_first: bool,
}

#[derive(Clone, Copy)]
pub enum Input {
    Press(Cell, Press),
    /// A key of the pad on the screen.
    Pad(Digit),
    Key(Command),
}

/// What is left for the board's owner to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Write {
        cells: CellSet,
        digit: Digit,
        mode: Mode,
    },
    Erase(CellSet),
    ModeChosen(Mode),
    DigitTooLarge,
    NeedsExpertTools,
    /// A command that is about more than the pen.
    Run(Command),
}

impl Surface {
    pub fn plain(size: Size) -> Self {
        Self { size, digits: Grid::EMPTY, has_expert_tools: false, is_digit_first: false }
    }

    fn mode_for(&self, wanted: Mode) -> Option<Mode> {
        match wanted {
            Mode::Corner if !self.has_expert_tools => Some(Mode::Centre),
            Mode::Colour if !self.has_expert_tools => None,
            _ => Some(wanted),
        }
    }
}

impl Pen {
    pub fn at(cell: Cell) -> Self {
        Self { cursor: cell, selection: cell.into(), mode: Mode::Digit, armed: None }
    }

    pub fn moved_to(self, cell: Cell) -> Self {
        Self { cursor: cell, selection: cell.into(), ..self }
    }

    /// As far as the surface allows. The rest is kept, for when it allows that again.
    pub fn on(self, surface: &Surface) -> Self {
        let cursor = if surface.size.cells().contains(self.cursor) { self.cursor } else { Cell::FIRST };
        Self {
            cursor,
            selection: if surface.has_expert_tools { self.selection } else { cursor.into() },
            mode: surface.mode_for(self.mode).unwrap_or(Mode::Digit),
            armed: self.armed.filter(|_| surface.is_digit_first),
        }
    }

    pub fn take(self, input: Input, surface: &Surface) -> (Self, Option<Intent>) {
        match input {
            Input::Press(cell, press) => self.press(cell, press, surface),
            Input::Pad(digit) if surface.is_digit_first => {
                (Self { armed: (self.armed != Some(digit)).then_some(digit), ..self }, None)
            }
            Input::Pad(digit) => self.run(Command::Digit(digit, None), surface),
            Input::Key(command) => self.run(command, surface),
        }
    }

    fn press(self, cell: Cell, press: Press, surface: &Surface) -> (Self, Option<Intent>) {
        let Self { selection: before, mode, armed, .. } = self.on(surface);
        let press = match press {
            Press::Toggle if !surface.has_expert_tools => Press::Tap,
            Press::Drag if !surface.has_expert_tools => Press::Focus,
            press => press,
        };
        let selection = match press {
            Press::Tap | Press::Focus => cell.into(),
            Press::Toggle if before.contains(cell) => before - cell,
            Press::Toggle | Press::Drag => before | cell,
        };
        let is_painting = press == Press::Drag && mode != Mode::Digit && !before.contains(cell);
        let intent = armed.filter(|_| press == Press::Tap || is_painting).map(|digit| match mode {
            Mode::Digit if surface.digits.get(cell) == Some(digit) => Intent::Erase(cell.into()),
            _ => Intent::Write { cells: cell.into(), digit, mode },
        });
        (Self { cursor: cell, selection, ..self }, intent)
    }

    fn run(self, command: Command, surface: &Surface) -> (Self, Option<Intent>) {
        let Self { cursor, selection: cells, mode, .. } = self.on(surface);
        match command {
            Command::Digit(digit, _) if !surface.size.digits().contains(digit) => (self, Some(Intent::DigitTooLarge)),
            Command::Digit(digit, wanted) => {
                (self, surface.mode_for(wanted.unwrap_or(mode)).map(|mode| Intent::Write { cells, digit, mode }))
            }
            Command::Erase => (self, Some(Intent::Erase(cells))),
            Command::Move { rows, columns, extend } => {
                let cursor = moved(cursor, rows, columns, surface.size);
                (Self { cursor, selection: if extend { cells | cursor } else { cursor.into() }, ..self }, None)
            }
            Command::SelectAll => (Self { selection: surface.size.cells(), ..self }, None),
            Command::Escape => (Self { armed: None, ..self.moved_to(cursor) }, Some(Intent::Run(command))),
            Command::Mode(wanted) => self.toggle_mode(wanted, surface),
            Command::NextMode if surface.has_expert_tools => self.toggle_mode(mode.next(), surface),
            Command::NextMode => self.toggle_mode(Mode::Centre, surface),
            _ => (self, Some(Intent::Run(command))),
        }
    }

    fn toggle_mode(self, wanted: Mode, surface: &Surface) -> (Self, Option<Intent>) {
        let Some(wanted) = surface.mode_for(wanted) else { return (self, Some(Intent::NeedsExpertTools)) };
        let mode = if wanted == self.on(surface).mode { Mode::Digit } else { wanted };
        (Self { mode, ..self }, Some(Intent::ModeChosen(mode)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: Input = Input::Key(Command::Move { rows: 0, columns: 1, extend: false });

    fn cell(index: usize) -> Cell {
        Size::Nine.cell(index).unwrap()
    }

    fn digit(value: u8) -> Digit {
        Digit::new(value).unwrap()
    }

    fn plain() -> Surface {
        Surface::plain(Size::Nine)
    }

    fn expert() -> Surface {
        Surface { has_expert_tools: true, ..plain() }
    }

    fn write(cells: &[usize], value: u8, mode: Mode) -> Intent {
        Intent::Write { cells: cells.iter().copied().map(cell).collect(), digit: digit(value), mode }
    }

    fn intents(surface: Surface, inputs: &[Input]) -> Vec<Intent> {
        let mut pen = Pen::at(Cell::FIRST);
        let mut take = |&input: &Input| {
            let (next, intent) = pen.take(input, &surface);
            pen = next;
            intent
        };
        inputs.iter().filter_map(&mut take).collect()
    }

    #[test]
    fn only_the_expert_tools_select_several_cells() {
        let drag = [Input::Press(cell(1), Press::Tap), Input::Press(cell(2), Press::Drag), Input::Pad(digit(4))];
        assert_eq!(intents(plain(), &drag), [write(&[2], 4, Mode::Digit)]);
        assert_eq!(intents(expert(), &drag), [write(&[1, 2], 4, Mode::Digit)]);
        let toggles = [1, 2, 1].map(|index| Input::Press(cell(index), Press::Toggle));
        assert_eq!(intents(expert(), &[&toggles[..], &[drag[2]]].concat()), [write(&[0, 2], 4, Mode::Digit)]);
    }

    #[test]
    fn without_the_expert_tools_there_is_one_kind_of_note_and_no_colour() {
        let keys = [Command::Digit(digit(4), Some(Mode::Corner)), Command::Mode(Mode::Colour), Command::NextMode];
        assert_eq!(
            intents(plain(), &keys.map(Input::Key)),
            [write(&[0], 4, Mode::Centre), Intent::NeedsExpertTools, Intent::ModeChosen(Mode::Centre)]
        );
    }

    #[test]
    fn a_mode_that_is_chosen_again_goes_back_to_digits_and_space_goes_through_all() {
        let chosen =
            |commands: &[Command]| intents(expert(), &commands.iter().copied().map(Input::Key).collect::<Vec<_>>());
        assert_eq!(chosen(&[Command::Mode(Mode::Corner); 2]), [Mode::Corner, Mode::Digit].map(Intent::ModeChosen));
        assert_eq!(
            chosen(&[Command::NextMode; 4]),
            [Mode::Corner, Mode::Centre, Mode::Colour, Mode::Digit].map(Intent::ModeChosen)
        );
    }

    #[test]
    fn with_the_digit_first_a_tap_writes_it_or_takes_it_out_until_it_is_put_down() {
        let mut surface = Surface { is_digit_first: true, ..plain() };
        surface.digits.set(cell(5), Some(digit(4)));
        let (four, tap) = (Input::Pad(digit(4)), |index| Input::Press(cell(index), Press::Tap));
        assert_eq!(
            intents(surface, &[four, tap(2), tap(5), Input::Press(cell(6), Press::Drag), four, tap(3)]),
            [write(&[2], 4, Mode::Digit), Intent::Erase(cell(5).into())]
        );
        assert_eq!(intents(surface, &[four, Input::Key(Command::Escape), tap(2)]), [Intent::Run(Command::Escape)]);
    }

    #[test]
    fn a_drag_paints_each_cell_once_with_an_armed_note() {
        let inputs = [Input::Key(Command::Mode(Mode::Centre)), Input::Pad(digit(4)), Input::Press(cell(1), Press::Tap)];
        let drag = [2, 1].map(|index| Input::Press(cell(index), Press::Drag));
        assert_eq!(
            intents(Surface { is_digit_first: true, ..expert() }, &[&inputs[..], &drag].concat())[1..],
            [write(&[1], 4, Mode::Centre), write(&[2], 4, Mode::Centre)]
        );
    }

    #[test]
    fn a_small_grid_wraps_at_its_own_edge_and_names_a_digit_that_it_lacks() {
        let noted = Input::Key(Command::Digit(digit(5), Some(Mode::Corner)));
        assert_eq!(
            intents(Surface::plain(Size::Four), &[RIGHT, RIGHT, RIGHT, RIGHT, Input::Pad(digit(4)), noted]),
            [write(&[0], 4, Mode::Digit), Intent::DigitTooLarge]
        );
        assert_eq!(Pen::at(cell(80)).on(&Surface::plain(Size::Four)), Pen::at(Cell::FIRST));
    }
}
