//! Hints in stages, checking for mistakes, and revealing a cell or the solution.

mod review;
mod study;

pub use review::Topic;

use super::{Advice, Aids, Moves, Panels, Selection, Session, Stage};
use crate::platform::{clock, worker::Worker};
use crate::state::{State, failure::Failure, kept::Kept, keys::Mode, notices::Notices};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_engine::{Candidate, CellSet, Technique};
use ninefold_game::{Action, Board, Event, GameId};
use ninefold_store::Settings;
use ninefold_text::{Text, t};
use ninefold_worker::{GetHint, HintView};
use std::time::Duration;

/// A hint that comes sooner needs no word that it is on its way.
const QUIET_WAIT_MS: u32 = 400;
/// A worker that takes longer is hanging.
const HINT_LIMIT: Duration = Duration::from_secs(15);

#[derive(Clone, Copy)]
pub struct Tutor {
    last_hinted: StoredValue<Option<(GameId, Board)>>,
    last_listed: StoredValue<Option<(Board, Technique)>>,
    session: &'static Session,
    aids: &'static Aids,
    panels: &'static Panels,
    selection: &'static Selection,
    moves: &'static Moves,
    settings: Kept<Settings>,
    notices: Notices,
}

impl Tutor {
    pub(super) fn new(
        State { settings, notices, .. }: State,
        session: &'static Session,
        aids: &'static Aids,
        panels: &'static Panels,
        selection: &'static Selection,
        moves: &'static Moves,
    ) -> Self {
        Self {
            last_hinted: StoredValue::default(),
            last_listed: StoredValue::default(),
            session,
            aids,
            panels,
            selection,
            moves,
            settings,
            notices,
        }
    }

    /// Shows the solution, after a warning if that costs a win.
    pub fn ask_for_solution(self) {
        let details = self.session.peek().details;
        if details.revealed || details.practice {
            return self.show_solution();
        }
        self.panels.dismiss_advice();
        self.panels.advise(Some(Advice::SolutionWarning { is_daily: details.daily == Some(clock::today()) }));
    }

    pub fn show_solution(self) {
        self.session.change(|game| !game.is_finished() && !std::mem::replace(&mut game.details.revealed, true));
        self.panels.set_shows_solution(true);
        self.panels.dismiss_advice();
        self.notices.say(t(Text::SolutionShown));
    }

    pub fn hide_solution(self) {
        self.panels.set_shows_solution(false);
        self.notices.say(t(Text::SolutionHidden));
    }

    pub fn put_advice_away(self) {
        if self.panels.shows_solution() { self.hide_solution() } else { self.panels.dismiss_advice() }
    }

    /// Whether the selected cell is unsolved, and among those that the open hint points to.
    pub fn is_cursor_in_hint(self) -> bool {
        self.unsolved_in_hint().contains(self.selection.cursor())
    }

    fn unsolved_in_hint(self) -> CellSet {
        let Some(Advice::Hint(_, step)) = self.panels.advice() else { return CellSet::EMPTY };
        step.focus - self.session.board().digits().filled()
    }

    /// Reveals the selected cell if the hint points to it, and else one that the hint is about.
    pub fn reveal_in_hint(self) {
        let Some(Advice::Hint(_, step)) = self.panels.advice() else { return };
        let own = step.placement.map(|placed| placed.cell).or(self.unsolved_in_hint().first());
        if let Some(cell) = own.filter(|_| !self.is_cursor_in_hint()) {
            self.selection.select(cell);
        }
        self.reveal_cell();
    }

    pub fn reveal_cell(self) {
        let (cell, clear_notes) = (self.selection.cursor(), self.settings.peek().clear_notes);
        let Some(digit) = self.session.peek().puzzle().solution().get(cell) else { return };
        if self.session.board()[cell].digit == Some(digit) {
            return self.notices.tell(Text::CellIsRight);
        }
        self.panels.set_shows_solution(false);
        self.count_hint(Some(Event::Revealed(Candidate { cell, digit })));
        self.moves.act(&Action::Enter { cells: cell.into(), digit, clear_notes });
        self.notices.tell(Text::CellWasRevealed);
    }

    fn count_hint(self, event: Option<Event>) {
        self.session.change(|game| {
            game.details.hints += 1;
            event.into_iter().for_each(|event| game.note(event));
            true
        });
    }

    /// Asking again without a move counts no second hint, nor does a step that was given before a reload. Another
    /// step from a list still goes into the journal.
    fn count_hint_once(self, event: Option<Event>) {
        let position = Some((self.session.id(), *self.session.peek().board()));
        let is_given = |step: &Event| self.session.peek().journal().iter().any(|(_, earlier)| earlier == step);
        let was_given = matches!(&event, Some(step @ Event::Hinted(_, Some(_))) if is_given(step));
        if std::mem::replace(&mut *self.last_hinted.write_value(), position) != position && !was_given {
            self.count_hint(event);
        } else if let Some(event @ Event::Hinted(_, Some(_))) = event.filter(|_| !was_given) {
            self.session.change(|game| {
                game.note(event);
                true
            });
        }
    }

    pub(super) fn check(self) {
        if !self.session.peek().puzzle().has_solution() {
            self.notices.tell(Text::NothingToCheckAgainst);
        } else if !self.report_slips() {
            self.notices.tell(Text::NoMistakes);
        }
    }

    /// Shows wrong entries or else, since those spoil notes too, notes that have lost their digit. Tells whether
    /// there were any.
    pub(super) fn report_slips(self) -> bool {
        self.panels.make_way();
        let (mistakes, lost) = (self.session.peek().mistakes(), self.lost_notes());
        let slips = match (mistakes.is_empty(), lost.is_empty()) {
            (false, _) => Advice::Mistakes(mistakes),
            (true, false) => Advice::LostNotes(lost),
            (true, true) => return false,
        };
        self.panels.advise(Some(slips));
        true
    }

    fn lost_notes(self) -> CellSet {
        let game = self.session.peek();
        if self.aids.has_automatic_notes() { game.wrongly_struck() } else { game.lost_notes() }
    }

    pub fn mend_notes(self) {
        if self.moves.act(&Action::MendNotes(self.lost_notes())) {
            self.notices.tell(Text::NotesMended);
        }
    }

    pub fn rewind(self) {
        let mut count = 0;
        self.moves.make_move(|game| {
            count = game.rewind_mistakes();
            count > 0
        });
        // No undo goes behind a shared position, and that may have wrong entries of its own.
        let left = self.session.peek().mistakes();
        if count > 0 {
            self.panels.advise((!left.is_empty()).then_some(Advice::Mistakes(left)));
            self.notices.tell(Text::WentBack { count });
        } else if self.moves.act(&Action::Erase(left)) {
            self.notices.tell(Text::WrongStartErased);
        } else {
            self.check();
        }
    }

    pub(super) fn advance_hint(self) {
        match self.panels.last_advice() {
            _ if !self.session.peek().puzzle().is_proved() => self.notices.tell(Text::HintsAreOff),
            Some(Advice::Hint(Stage::Where, step)) => self.panels.advise(Some(Advice::Hint(Stage::Technique, step))),
            Some(Advice::Hint(Stage::Technique, step)) => {
                self.panels.advise(Some(Advice::Hint(Stage::Explanation, step)))
            }
            Some(Advice::Hint(Stage::Explanation, _)) if self.has_next_scene() => {
                self.panels.unfold();
                self.panels.scene().set(self.panels.scene().get() + 1);
            }
            Some(Advice::Hint(Stage::Explanation, _)) => self.apply_hint(),
            _ if self.panels.hinting.is_running() => {}
            Some(Advice::LostNotes(_)) => self.ask_for_hint(),
            _ if self.session.peek().mistakes().is_empty() && self.report_slips() => {}
            _ => self.ask_for_hint(),
        }
    }

    pub fn has_next_scene(self) -> bool {
        let Some(Advice::Hint(Stage::Explanation, step)) = self.panels.advice() else { return false };
        self.panels.scene().get() + 1 < step.scenes.len()
    }

    pub fn apply_hint(self) {
        let Some(Advice::Hint(_, step)) = self.panels.last_advice() else { return };
        if let Some(placed) = step.placement {
            self.selection.select(placed.cell);
            return self.moves.write(placed.cell.into(), placed.digit, Mode::Digit);
        }
        let removal = if self.aids.has_automatic_notes() { Action::RuleOut } else { Action::NoteAndRuleOut };
        if self.moves.act(&removal(step.eliminations.clone())) {
            self.panels.advise(Some(Advice::Applied(step)));
        }
    }

    fn ask_for_hint(self) {
        let job = GetHint::new(self.session.peek().puzzle().clone(), &self.aids.known_board(), self.aids.symbols());
        self.panels.set_shows_solution(false);
        self.panels.hinting.start(async move {
            let _word_of_waiting =
                Timeout::new(QUIET_WAIT_MS, move || self.panels.advise(Some(Advice::LookingForHint)));
            let answer = clock::within(HINT_LIMIT, Worker::QUICK.run(job)).await;
            if answer.is_none() {
                Worker::QUICK.stop();
            }
            let advice = match self.notices.settle(answer.and_then(Result::ok).ok_or(Failure::Worker)) {
                Some(HintView::Mistakes(cells)) => Advice::Mistakes(cells),
                Some(HintView::Step(step)) => Advice::Hint(Stage::Where, step.into()),
                Some(HintView::Solved) | None => return self.panels.advise(None),
            };
            self.count_hint_once(match &advice {
                Advice::Hint(_, step) => Some(Event::Hinted(step.technique, Some(step.key.clone()))),
                _ => None,
            });
            self.panels.scene().set(0);
            self.panels.advise(Some(advice));
        });
    }
}
