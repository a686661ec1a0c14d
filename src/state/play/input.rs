//! Hands each tap and key to the pen, and what that means to the part that does it.

use super::{Overlay, Play};
use crate::state::board_view::Press;
use crate::state::keys::{Command, Mode};
use crate::state::pen::{Input, Intent};
use leptos::prelude::*;
use ninefold_engine::{Candidate, Cell, Digit};
use ninefold_text::{Text, t};

impl Play {
    pub fn press(self, cell: Cell, press: Press) {
        if press != Press::Focus {
            self.panels.fold();
        }
        self.take(Input::Press(cell, press));
    }

    pub fn press_pad(self, digit: Digit) {
        match self.selection.is_armed(digit) {
            Some(_) => self.take(Input::Pad(digit)),
            None => self.run(Command::Digit(digit, None)),
        }
    }

    pub fn run(self, command: Command) {
        let is_possible = match command {
            Command::Help => true,
            Command::Pause => !self.session.is_finished(),
            _ if self.session.is_paused() || self.opener.is_making_game() => false,
            Command::Move { .. } | Command::Read(_) | Command::Escape => true,
            _ => !self.session.is_finished(),
        };
        let is_for_tool = |digit| self.panels.tool().is_some() && self.session.layout().size().digits().contains(digit);
        match command {
            _ if !is_possible => {}
            Command::Digit(digit, None) if is_for_tool(digit) => {
                self.marks.use_tool_with_key(Candidate { cell: self.selection.cursor(), digit })
            }
            _ => self.take(Input::Key(command)),
        }
    }

    fn take(self, input: Input) {
        let size = self.session.layout().size();
        match self.selection.take(input) {
            None => {}
            Some(Intent::Write { .. } | Intent::Erase(_)) if !self.session.takes_moves() => {}
            Some(Intent::Write { cells, digit, mode }) => self.moves.write(cells, digit, mode),
            Some(Intent::Erase(cells)) => self.moves.erase(cells),
            Some(Intent::ModeChosen(mode)) => self.follow_mode(mode),
            Some(Intent::DigitTooLarge) => self.notices.tell(Text::DigitTooLarge { size: &size, side: &size.side() }),
            Some(Intent::NeedsExpertTools) => self.notices.tell(Text::NeedsExpertTools),
            Some(Intent::Run(command)) => self.pass_on(command),
        }
    }

    fn pass_on(self, command: Command) {
        match command {
            Command::Undo => self.moves.undo(),
            Command::Redo => self.moves.redo(),
            Command::AutomaticNotes => self.aids.toggle_automatic_notes(),
            Command::Hint => self.tutor.advance_hint(),
            Command::Check => self.tutor.check(),
            Command::Sums => self.panels.toggle_sums(),
            Command::Analyse => self.panels.toggle_analysis(),
            Command::Help => self.panels.open_overlay(Overlay::Shortcuts),
            Command::Escape if self.panels.shows_solution() => self.tutor.hide_solution(),
            Command::Escape => {
                if self.rules.shows_rules() {
                    self.rules.dismiss_rules();
                }
                self.panels.take_tool(None);
                self.panels.dismiss_advice();
            }
            Command::Pause => {
                self.session.set_paused(!self.session.is_paused());
                self.notices.say(t(if self.session.is_paused() { Text::Paused } else { Text::Playing }));
            }
            Command::Read(kind) => self.view.read_out(kind),
            // The pen takes these.
            Command::Digit(..)
            | Command::Erase
            | Command::Move { .. }
            | Command::SelectAll
            | Command::Mode(_)
            | Command::NextMode => {}
        }
    }

    /// The first choice of a kind of note says what it is for.
    fn follow_mode(self, mode: Mode) {
        self.panels.take_tool(None);
        self.notices.clear_toast();
        let is_first_time = self.explained_modes.write_value().insert(mode);
        match mode {
            Mode::Corner if is_first_time => self.notices.tell(Text::ModeCornerAbout),
            Mode::Centre if is_first_time && self.rules.is_first_game() => self.notices.tell(Text::ModeCentreAbout),
            _ => self.notices.say(t(mode.name())),
        }
    }
}
