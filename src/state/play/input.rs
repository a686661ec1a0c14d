//! From taps and keys to moves.

use super::{Advice, Overlay, Play};
use crate::platform::{dom, site};
use crate::state::board_view::Press;
use crate::state::keys::{Command, Mode, moved};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Digit, HouseKind};
use ninefold_game::{Action, COLOURS, Game, link};
use ninefold_text::{Text, each_of, t};

impl Play {
    pub(super) fn select(self, cell: Cell) {
        self.cursor.set(cell);
        self.selection.set(cell.into());
    }

    pub fn press(self, cell: Cell, press: Press) {
        let (selection, mode) = (self.selection.get(), self.mode());
        self.cursor.set(cell);
        self.selection.set(match press {
            Press::Tap | Press::Focus => cell.into(),
            Press::Toggle if selection.contains(cell) => selection - cell,
            Press::Toggle | Press::Drag => selection | cell,
        });
        let is_painting = press == Press::Drag && mode != Mode::Digit && !selection.contains(cell);
        if let Some(digit) = self.armed_digit()
            && (press == Press::Tap || is_painting)
        {
            let is_repeat = mode == Mode::Digit && self.session.board()[cell].digit == Some(digit);
            if is_repeat { self.run(Command::Erase) } else { self.write(cell.into(), digit, mode) }
        }
    }

    pub(super) fn armed_digit(self) -> Option<Digit> {
        if self.settings.read().digit_first { self.armed.get() } else { None }
    }

    pub fn press_pad(self, digit: Digit) {
        match self.is_armed(digit) {
            Some(true) => self.armed.set(None),
            Some(false) => self.armed.set(Some(digit)),
            None => self.run(Command::Digit(digit, None)),
        }
    }

    pub fn run(self, command: Command) {
        let (cells, cursor) = (self.selection.get(), self.cursor());
        let is_covered = self.session.is_paused() || self.is_making_game();
        if is_covered && !matches!(command, Command::Pause | Command::Help) {
            return;
        }
        match command {
            Command::Digit(digit, mode) => self.write(cells, digit, mode.unwrap_or(self.mode())),
            Command::Erase => _ = self.act(&Action::Erase(cells)),
            Command::FillCandidates => _ = self.act(&Action::FillCandidates),
            Command::Undo => {
                if self.make_move(Game::undo) {
                    self.notices.say(t(Text::Undone { cell: &self.describe_cursor() }));
                }
            }
            Command::Redo => {
                if self.make_move(Game::redo) {
                    self.notices.say(t(Text::Redone { cell: &self.describe_cursor() }));
                }
            }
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
            Command::Mode(mode) => self.choose_mode(mode),
            Command::NextMode => self.choose_mode(self.mode().next()),
            Command::Hint => self.advance_hint(),
            Command::Check => self.check(),
            Command::Pause => {
                self.session.set_paused(!self.session.is_paused());
                self.notices.say(t(if self.session.is_paused() { Text::Paused } else { Text::Playing }));
            }
            Command::Read(kind) => self.read_out(cursor, kind),
            Command::Help => self.open_overlay(Overlay::Shortcuts),
        }
    }

    /// The first choice of a kind of note says what it is for.
    fn choose_mode(self, mode: Mode) {
        self.mode.set(mode);
        let is_first_time = self.explained_modes.write_value().insert(mode);
        match mode {
            Mode::Corner if is_first_time => self.notices.tell(Text::ModeCornerAbout),
            Mode::Centre if is_first_time => self.notices.tell(Text::ModeCentreAbout),
            _ => self.notices.say(t(mode.name())),
        }
    }

    /// Does something from the menu, on a board that is in sight.
    pub fn choose_from_menu(self, action: impl FnOnce(Self)) {
        self.close_overlay();
        self.session.set_paused(false);
        action(self);
    }

    pub fn restart(self) {
        self.shows_solution.set(false);
        if self.session.is_finished() {
            self.play_again();
        } else if self.act(&Action::Restart) {
            self.notices.tell(Text::Restarted);
        }
    }

    pub fn toggle_solution(self) {
        let is_shown = !self.shows_solution();
        if is_shown {
            self.session.change(|game| !game.is_finished() && !std::mem::replace(&mut game.details.revealed, true));
        }
        self.shows_solution.set(is_shown);
        self.dismiss_advice();
        self.notices.say(t(if is_shown { Text::SolutionShown } else { Text::SolutionHidden }));
    }

    pub fn copy_link(self, with_position: bool) {
        let (clues, board) = (*self.session.peek().puzzle().clues(), *self.session.peek().board());
        let fragment = if with_position { link::to_position(&clues, &board) } else { link::to_puzzle(&clues) };
        self.close_overlay();
        self.notices.copy(site::address(&format!("#{fragment}")), Text::CopiedLink);
    }

    pub(super) fn write(self, cells: CellSet, digit: Digit, mode: Mode) {
        self.act(&match mode {
            // One digit in several cells is nearly always meant as a note.
            Mode::Digit if cells.len() > 1 => Action::Corner(cells, digit),
            Mode::Digit => Action::Enter { cells, digit, clear_notes: self.settings.peek().clear_notes },
            Mode::Corner => Action::Corner(cells, digit),
            Mode::Centre => Action::Centre(cells, digit),
            Mode::Colour if digit.get() <= COLOURS => Action::Colour(cells, digit.get()),
            Mode::Colour => return,
        });
    }

    pub(super) fn act(self, action: &Action) -> bool {
        let is_made = self.make_move(|game| game.play(action));
        if is_made {
            dom::after_paint(move || self.notices.say(self.describe_cursor()));
        }
        is_made
    }

    /// Tells whether `edit` changed the game.
    pub(super) fn make_move(self, edit: impl FnOnce(&mut Game) -> bool) -> bool {
        if self.shows_solution() {
            self.notices.tell(Text::HideSolutionFirst);
            return false;
        }
        let is_made = self.session.change(edit);
        if is_made {
            self.follow_move();
        }
        is_made
    }

    fn follow_move(self) {
        self.dismiss_advice();
        if self.session.is_finished() {
            self.identify();
            self.open_overlay(Overlay::Result);
        } else if self.session.board().digits().clue_count() == 81 {
            self.advice.set(Some(Advice::FullButWrong));
        }
    }

    fn describe_cursor(self) -> String {
        let index = self.cursor().index();
        self.board_view().cells[index].description(&ninefold_sheet::Shape::classic(), index)
    }

    fn read_out(self, cursor: Cell, kind: HouseKind) {
        let view = self.board_view();
        let spoken = |cell: Cell| {
            view.cells[cell.index()].marks.digit.map_or_else(|| t(Text::CellBlank), |digit| digit.to_string())
        };
        for house in cursor.houses().into_iter().filter(|house| house.kind() == kind) {
            self.notices
                .say(t(Text::HouseReadOut { house: &house, digits: &each_of(house.cells().iter().map(spoken)) }));
        }
    }
}
