//! From taps and keys to moves.

use super::{Play, Sheet};
use crate::state::keys::{Command, moved};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit, HouseKind};
use ninefold_game::{Action, COLOURS, Game};

/// What a digit key writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Digit,
    Corner,
    Centre,
    Colour,
}

impl Mode {
    pub const ALL: [Self; 4] = [Self::Digit, Self::Corner, Self::Centre, Self::Colour];

    pub const fn name(self) -> &'static str {
        ["Digits", "Corner notes", "Centre notes", "Colours"][self as usize]
    }
}

/// How a cell was reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Tap,
    /// A click with Shift or Ctrl.
    Toggle,
    Drag,
    Focus,
}

impl Play {
    pub(super) fn select(self, cell: Cell) {
        self.cursor.set(cell);
        self.selection.set(cell.into());
    }

    pub fn press(self, cell: Cell, press: Press) {
        let selection = self.selection.get();
        let armed = self.armed.get().filter(|_| self.settings.read().digit_first);
        self.cursor.set(cell);
        self.selection.set(match press {
            Press::Tap | Press::Focus => cell.into(),
            Press::Toggle if selection.contains(cell) => selection - cell,
            Press::Toggle | Press::Drag => selection | cell,
        });
        let is_painting = press == Press::Drag && self.mode.get() != Mode::Digit && !selection.contains(cell);
        if let Some(digit) = armed.filter(|_| press == Press::Tap || is_painting) {
            let is_repeat = self.mode.get() == Mode::Digit && self.session.board.read()[cell].digit == Some(digit);
            if is_repeat { self.run(Command::Erase) } else { self.write(cell.into(), digit, self.mode.get()) }
        }
    }

    pub fn press_pad(self, digit: Digit) {
        if self.settings.read().digit_first {
            self.armed.set(Some(digit).filter(|_| self.armed.get() != Some(digit)));
        } else {
            self.run(Command::Digit(digit, None));
        }
    }

    pub fn run(self, command: Command) {
        let (cells, cursor) = (self.selection.get(), self.cursor.get());
        if self.session.is_paused.get() && !matches!(command, Command::Pause | Command::Help) {
            return;
        }
        match command {
            Command::Digit(digit, mode) => self.write(cells, digit, mode.unwrap_or(self.mode.get())),
            Command::Erase => self.act(&Action::Erase(cells)),
            Command::FillCandidates => self.act(&Action::FillCandidates),
            Command::Undo => self.make_move(&mut Game::undo, "Undone. "),
            Command::Redo => self.make_move(&mut Game::redo, "Redone. "),
            Command::Move { rows, columns, extend } => {
                let cell = moved(cursor, rows, columns);
                self.cursor.set(cell);
                self.selection.set(if extend { cells | cell } else { cell.into() });
            }
            Command::SelectAll => self.selection.set(CellSet::ALL),
            Command::Escape => {
                self.select(cursor);
                self.armed.set(None);
                self.dismiss_advice();
            }
            Command::Mode(mode) => {
                self.mode.set(mode);
                self.notices.say(mode.name().to_owned());
            }
            Command::NextMode => self.run(Command::Mode(Mode::ALL[(self.mode.get() as usize + 1) % Mode::ALL.len()])),
            Command::Hint => self.advance_hint(),
            Command::Check => self.check(),
            Command::Pause => {
                self.session.set_paused(!self.session.is_paused.get() && !self.session.is_finished.get());
                self.notices.say(if self.session.is_paused.get() { "Paused." } else { "Playing." }.to_owned());
            }
            Command::Read(kind) => self.read_out(cursor, kind),
            Command::Help => self.sheet.set(Some(Sheet::Shortcuts)),
        }
    }

    pub fn restart(self) {
        self.shows_solution.set(false);
        if self.session.is_finished.get() {
            return self.play_again();
        }
        let before = self.session.board.get();
        self.act(&Action::Restart);
        if before != self.session.board.get() {
            self.notices.tell("Restarted. Undo brings everything back.");
        }
    }

    pub fn toggle_solution(self) {
        let is_shown = !self.shows_solution.get();
        self.session
            .change(|game| is_shown && !game.is_finished() && !std::mem::replace(&mut game.details.revealed, true));
        self.shows_solution.set(is_shown);
        self.dismiss_advice();
        self.notices.say(if is_shown { "The solution is shown." } else { "The solution is hidden." }.to_owned());
    }

    pub(super) fn write(self, cells: CellSet, digit: Digit, mode: Mode) {
        self.act(&match mode {
            // One digit in several cells is nearly always meant as a note.
            Mode::Digit if cells.len() > 1 => Action::Corner(cells, digit),
            Mode::Digit => Action::Enter { cells, digit, clear_notes: self.settings.read().clear_notes },
            Mode::Corner => Action::Corner(cells, digit),
            Mode::Centre => Action::Centre(cells, digit),
            Mode::Colour if digit.get() <= COLOURS => Action::Colour(cells, digit.get()),
            Mode::Colour => return,
        });
    }

    pub(super) fn act(self, action: &Action) {
        self.make_move(&mut |game| game.play(action), "");
    }

    pub(super) fn make_move(self, edit: &mut dyn FnMut(&mut Game) -> bool, announcement: &str) {
        if self.shows_solution.get() {
            return self.notices.tell("Hide the solution to go on playing.");
        }
        if !self.session.change(edit) {
            return;
        }
        self.dismiss_advice();
        let cursor = self.cursor.get();
        self.notices.say(format!("{announcement}{}", self.board_view()[cursor.index()].description(cursor)));
        if self.session.is_finished.get() {
            self.identify();
            self.sheet.set(Some(Sheet::Finished));
        } else if self.session.board.read().digits().clue_count() == 81 {
            self.advice.set(Some(super::Advice::note(
                self,
                "The board is full, but something is wrong. “Check” shows where.".to_owned(),
            )));
        }
    }

    fn read_out(self, cursor: Cell, kind: HouseKind) {
        let view = self.board_view();
        for house in cursor.houses().into_iter().filter(|house| house.kind() == kind) {
            let digits = house
                .cells()
                .iter()
                .map(|cell| view[cell.index()].digit.map_or("blank".to_owned(), |digit| digit.to_string()));
            self.notices.say(format!("{house}: {}.", digits.collect::<Vec<_>>().join(", ")));
        }
    }
}
