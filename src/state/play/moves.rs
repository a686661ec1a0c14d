//! Making a move, and what follows from it.

use super::aids::has_expert_mark;
use super::{Advice, Aids, Outcome, Panels, Results, Session, View, cue::Cue, glow::Completed};
use crate::platform::dom;
use crate::state::{State, kept::Kept, keys::Mode, notices::Notices};
use leptos::prelude::*;
use ninefold_engine::{Candidate, CellSet, Digit, Grid};
use ninefold_game::{Action, COLOURS, Event, Game};
use ninefold_store::Settings;
use ninefold_text::{Text, each_of, t};

#[derive(Clone, Copy)]
pub struct Moves {
    session: &'static Session,
    aids: &'static Aids,
    panels: &'static Panels,
    view: &'static View,
    results: &'static Results,
    settings: Kept<Settings>,
    notices: Notices,
}

impl Moves {
    pub(super) fn new(
        State { settings, notices, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
        view: &'static View,
        results: &'static Results,
    ) -> Self {
        Self { session, aids, panels, view, results, settings, notices }
    }

    pub(super) fn write(self, cells: CellSet, digit: Digit, mode: Mode) {
        // One digit in several cells is nearly always meant as a note.
        let mode = if mode == Mode::Digit && cells.len() > 1 { Mode::Corner } else { mode };
        if mode != Mode::Colour && self.are_givens(cells) {
            return self.refuse(Text::GivenStays);
        }
        if matches!(mode, Mode::Corner | Mode::Centre) && cells.is_subset(self.session.board().digits().filled()) {
            return self.refuse(Text::NotesNeedEmptyCell);
        }
        self.act(&match mode {
            Mode::Digit => Action::Enter { cells, digit, clear_notes: self.settings.peek().clear_notes },
            Mode::Corner => Action::Corner(cells, digit),
            Mode::Centre if self.aids.has_automatic_notes() => return self.strike(cells, digit),
            Mode::Centre => Action::Centre(cells, digit),
            Mode::Colour if digit.get() <= COLOURS => Action::Colour(cells, digit.get()),
            Mode::Colour => return,
        });
    }

    fn are_givens(self, cells: CellSet) -> bool {
        !cells.is_empty() && cells.is_subset(self.session.peek().puzzle().givens().filled())
    }

    /// Says why a tap changes nothing. While the solution shows, that is the reason.
    fn refuse(self, reason: Text) {
        self.notices.tell(if self.panels.shows_solution() { Text::HideSolutionFirst } else { reason });
    }

    fn strike(self, cells: CellSet, digit: Digit) {
        let digits = self.session.board().digits();
        let open = cells - digits.filled();
        if open.iter().any(|cell| self.session.layout().candidates(&digits, cell).contains(digit)) {
            self.act(&Action::Strike(cells, digit));
        } else {
            self.refuse(Text::NotACandidate);
        }
    }

    pub(super) fn erase(self, cells: CellSet) {
        let board = self.session.board();
        let shows_more = |cell| board[cell].digit.is_some() || has_expert_mark(board[cell]);
        if self.aids.has_automatic_notes() && !cells.iter().any(shows_more) {
            self.refuse(Text::AutomaticNotesStay);
        } else if !self.act(&Action::Erase(cells)) {
            self.refuse(if self.are_givens(cells) { Text::GivenStays } else { Text::NothingToErase });
        }
    }

    pub(super) fn undo(self) {
        if self.make_move(Game::undo) {
            self.notices.say(t(Text::Undone { cell: &self.view.describe_cursor() }));
        }
    }

    pub(super) fn redo(self) {
        if self.make_move(Game::redo) {
            self.notices.say(t(Text::Redone { cell: &self.view.describe_cursor() }));
        }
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
            self.view.glow.start(completed.iter().flat_map(|part| part.cells(&after)).collect());
        }
        let remarks = [self.view.describe_cursor()]
            .into_iter()
            .chain(completed.into_iter().map(|part| part.words(self.aids.symbols())));
        self.notices.say_after_pause(each_of(remarks));
    }

    /// Tells whether `edit` changed the game.
    pub(super) fn make_move(self, edit: impl FnOnce(&mut Game) -> bool) -> bool {
        if self.panels.shows_solution() {
            self.notices.tell(Text::HideSolutionFirst);
            return false;
        }
        let (before, settings) = (self.session.peek().board().digits(), *self.settings.peek());
        let is_made = self.session.change(edit);
        if is_made {
            if settings.sound || settings.vibrate {
                Cue::after_move(&before, &self.session.peek()).give(&settings);
            }
            self.follow_move();
        }
        is_made
    }

    fn follow_move(self) {
        self.panels.dismiss_advice();
        if self.session.is_finished() {
            self.session.identify();
            self.celebrate();
        } else if self.session.peek().cells_left() == 0 {
            self.panels.advise(Some(Advice::FullButWrong));
        }
    }

    fn celebrate(self) {
        let Outcome { title, time_and_hints, remarks, is_own_work, .. } = self.results.outcome();
        if is_own_work {
            self.view.glow.start(CellSet::ALL);
        }
        self.notices.say(each_of([title, time_and_hints, remarks]));
    }
}
