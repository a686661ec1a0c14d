//! From taps and keys to moves.

use super::{Advice, Outcome, Overlay, Play, glow::Completed};
use crate::platform::{dom, site};
use crate::state::board_view::Press;
use crate::state::keys::{Command, Mode, moved};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{Candidate, Cell, CellSet, Digit, Grid, HouseKind, Unit, UnitKind};
use ninefold_game::{Action, Event, Game, link};
use ninefold_text::{Text, each_of, t};

impl Play {
    pub(super) fn select(self, cell: Cell) {
        self.cursor.set(cell);
        self.selection.set(cell.into());
    }

    /// Several cells stay selected only for as long as the expert tools are at hand.
    pub(super) fn selection(self) -> CellSet {
        if self.has_expert_tools() { self.selection.get() } else { self.cursor().into() }
    }

    pub fn press(self, cell: Cell, press: Press) {
        let press = match press {
            Press::Toggle if !self.has_expert_tools() => Press::Tap,
            Press::Drag if !self.has_expert_tools() => Press::Focus,
            press => press,
        };
        let (selection, mode) = (self.selection(), self.mode());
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
        if self.settings.read().digit_first && self.tool().is_none() { self.armed.get() } else { None }
    }

    pub fn press_pad(self, digit: Digit) {
        match self.is_armed(digit) {
            Some(true) => self.armed.set(None),
            Some(false) => self.armed.set(Some(digit)),
            None => self.run(Command::Digit(digit, None)),
        }
    }

    pub fn run(self, command: Command) {
        let (cells, cursor) = (self.selection(), self.cursor());
        let is_covered = self.session.is_paused() || self.is_making_game();
        if is_covered && !matches!(command, Command::Pause | Command::Help) {
            return;
        }
        if self.session.is_finished()
            && !matches!(command, Command::Move { .. } | Command::Read(_) | Command::Escape | Command::Help)
        {
            return;
        }
        match command {
            Command::Digit(digit, _) if !self.session.layout().size().digits().contains(digit) => {}
            Command::Digit(digit, None) if self.tool().is_some() => self.use_tool_with_key(digit),
            Command::Digit(digit, mode) => self.write(cells, digit, mode.unwrap_or(self.mode())),
            Command::Erase => self.erase(cells),
            Command::FillCandidates => self.fill_candidates(),
            Command::Sums => self.toggle_sums(),
            Command::Analyse => self.toggle_analysis(),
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
                let cell = moved(cursor, rows, columns, self.session.layout().size());
                self.cursor.set(cell);
                self.selection.set(if extend { cells | cell } else { cell.into() });
            }
            Command::SelectAll => self.selection.set(self.session.layout().cells()),
            Command::Escape => {
                self.select(cursor);
                self.armed.set(None);
                self.take_tool(None);
                self.dismiss_advice();
            }
            Command::Mode(mode) => self.toggle_mode(mode),
            Command::NextMode => self.next_mode(),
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

    pub fn copy_link(self, with_position: bool) {
        let (setup, board) = (self.session.peek().puzzle().setup(), self.shown_board());
        let fragment = if with_position { link::to_position(&setup, &board) } else { link::to_setup(&setup) };
        self.close_overlay();
        self.notices.copy(site::address(&format!("#{fragment}")), Text::CopiedLink);
    }

    pub(super) fn act(self, action: &Action) -> bool {
        let before = self.session.board().digits();
        let is_made = self.make_move(|game| {
            let is_made = game.play(action);
            if is_made && let Action::Enter { cells, digit, .. } = *action {
                cells.iter().for_each(|cell| game.note(Event::Entered(Candidate { cell, digit })));
            }
            is_made
        });
        if is_made {
            dom::after_paint(move || untrack(|| self.remark_on_move(&before)));
        }
        is_made
    }

    fn remark_on_move(self, before: &Grid) {
        // A quicker move may have ended the game since, which has its own words.
        if self.session.is_finished() {
            return;
        }
        let after = self.session.board().digits();
        let completed = Completed::between(&self.session.layout(), before, &after);
        if !completed.is_empty() {
            self.glow.start(completed.iter().flat_map(|part| part.cells(&after)).collect());
        }
        let remarks =
            [self.describe_cursor()].into_iter().chain(completed.into_iter().map(|part| part.words(self.symbols())));
        self.notices.say_after_pause(each_of(remarks));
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
            self.celebrate();
        } else if self.session.peek().cells_left() == 0 {
            self.advice.set(Some(Advice::FullButWrong));
        }
    }

    fn celebrate(self) {
        let Outcome { title, time_and_hints, remarks, is_own_work, .. } = self.outcome();
        if is_own_work {
            self.glow.start(CellSet::ALL);
        }
        self.notices.say(each_of([title, time_and_hints, remarks]));
    }

    fn describe_cursor(self) -> String {
        self.board_view().cells[self.cursor().index()].description(&self.session.layout(), self.cursor())
    }

    fn read_out(self, cursor: Cell, kind: HouseKind) {
        let view = self.board_view();
        let spoken = |cell: Cell| {
            view.cells[cell.index()]
                .marks
                .digit
                .map_or_else(|| t(Text::CellBlank), |digit| words::symbol(digit, self.symbols()))
        };
        let is_asked_for = |unit: &Unit| match kind {
            HouseKind::Box => unit.is_block(),
            HouseKind::Row => unit.kind() == UnitKind::Row,
            HouseKind::Column => unit.kind() == UnitKind::Column,
        };
        for house in
            self.session.layout().units().into_iter().filter(|unit| unit.cells().contains(cursor) && is_asked_for(unit))
        {
            self.notices
                .say(t(Text::HouseReadOut { house: &house, digits: &each_of(house.cells().iter().map(spoken)) }));
        }
    }
}
