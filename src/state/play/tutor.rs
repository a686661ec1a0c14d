//! Hints in stages, checking for mistakes, and revealing a cell or the solution.

use super::Play;
use crate::platform::{clock, worker::Worker};
use crate::state::{binding::Binding, failure::Failure, keys::Mode};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_engine::{Candidate, Cell, CellSet, Knowledge, Technique};
use ninefold_game::{Action, Day, Event};
use ninefold_text::{Text, t};
use ninefold_worker::{GetHint, HintView, StepView};
use std::{sync::Arc, time::Duration};

/// A hint that comes sooner needs no word that it is on its way.
const QUIET_WAIT_MS: u32 = 400;
/// A worker that takes longer is hanging.
const HINT_LIMIT: Duration = Duration::from_secs(15);

/// How much of a hint has been given away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub enum Stage {
    Where,
    Technique,
    Explanation,
}

/// What the panel beside the board has to say.
#[derive(Clone, PartialEq)]
pub enum Advice {
    /// What the new puzzle was chosen for.
    Needs(Technique),
    FullButWrong,
    Mistakes(CellSet),
    /// Cells whose notes lack their true digit.
    LostNotes(CellSet),
    LookingForHint,
    Hint(Stage, Arc<StepView>),
    /// A hint whose removals have just been made.
    Applied(Arc<StepView>),
    /// What a look at the solution would cost.
    SolutionWarning {
        is_daily: bool,
    },
    Solution,
    DailyOffer,
    /// The game is the daily puzzle of a day that has passed.
    DailyIsOver(Day),
}

impl Play {
    pub fn advice(self) -> Option<Advice> {
        if self.session.is_paused() {
            None
        } else if self.shows_solution() {
            Some(Advice::Solution)
        } else {
            self.advice.get()
        }
    }

    pub fn dismiss_advice(self) {
        self.hinting.cancel();
        if self.advice.read_untracked().is_some() {
            self.advice.set(None);
        }
    }

    /// Shows the solution, after a warning if that costs a win.
    pub fn ask_for_solution(self) {
        let details = self.session.peek().details;
        if details.revealed || details.practice {
            return self.show_solution();
        }
        self.dismiss_advice();
        self.advice.set(Some(Advice::SolutionWarning { is_daily: details.daily == Some(clock::today()) }));
    }

    pub fn show_solution(self) {
        self.session.change(|game| !game.is_finished() && !std::mem::replace(&mut game.details.revealed, true));
        self.shows_solution.set(true);
        self.dismiss_advice();
        self.notices.say(t(Text::SolutionShown));
    }

    pub fn hide_solution(self) {
        self.shows_solution.set(false);
        self.notices.say(t(Text::SolutionHidden));
    }

    /// Whether the selected cell is unsolved, and among those that the open hint points to.
    pub fn is_cursor_in_hint(self) -> bool {
        self.unsolved_in_hint().contains(self.cursor())
    }

    fn unsolved_in_hint(self) -> CellSet {
        let Some(Advice::Hint(_, step)) = self.advice() else { return CellSet::EMPTY };
        step.focus - self.session.board().digits().filled()
    }

    /// Reveals the selected cell if the hint points to it, and else one that the hint is about.
    pub fn reveal_in_hint(self) {
        let Some(Advice::Hint(_, step)) = self.advice() else { return };
        let own = step.placement.map(|placed| placed.cell).or(self.unsolved_in_hint().first());
        if let Some(cell) = own.filter(|_| !self.is_cursor_in_hint()) {
            self.select(cell);
        }
        self.reveal_cell();
    }

    pub fn reveal_cell(self) {
        let (cell, clear_notes) = (self.cursor(), self.settings.peek().clear_notes);
        let Some(digit) = self.session.peek().puzzle().solution().get(cell) else { return };
        if self.session.board()[cell].digit == Some(digit) {
            return self.notices.tell(Text::CellIsRight);
        }
        self.shows_solution.set(false);
        self.count_hint(Some(Event::Revealed(Candidate { cell, digit })));
        self.act(&Action::Enter { cells: cell.into(), digit, clear_notes });
        self.notices.tell(Text::CellWasRevealed);
    }

    fn count_hint(self, event: Option<Event>) {
        self.session.change(|game| {
            game.details.hints += 1;
            event.into_iter().for_each(|event| game.note(event));
            true
        });
    }

    /// Asking again without a move counts no second hint, nor does a step that was given before a reload. Another step from a list still goes into the journal.
    pub(super) fn count_hint_once(self, event: Option<Event>) {
        let position = Some((self.session.id(), *self.session.peek().board()));
        let is_given = |step: &Event| self.session.peek().journal().iter().any(|(_, earlier)| earlier == step);
        let was_given = matches!(&event, Some(step @ Event::Hinted(_, Some(_))) if is_given(step));
        if std::mem::replace(&mut *self.last_hinted.write_value(), position) != position && !was_given {
            self.count_hint(event);
        } else if let Some(event @ Event::Hinted(_, Some(_))) = event {
            self.session.change(|game| {
                game.note(event);
                true
            });
        }
    }

    pub fn scene(self) -> Binding<usize> {
        Binding::new(move || self.scene.get(), move |scene| self.scene.set(scene))
    }

    pub(super) fn check(self) {
        if !self.report_slips() {
            self.notices.tell(Text::NoMistakes);
        }
    }

    /// Shows wrong entries or else, since those spoil notes too, notes that have lost their digit. Tells whether
    /// there were any.
    pub(super) fn report_slips(self) -> bool {
        self.dismiss_advice();
        let (mistakes, lost) = (self.session.peek().mistakes(), self.lost_notes());
        let slips = match (mistakes.is_empty(), lost.is_empty()) {
            (false, _) => Advice::Mistakes(mistakes),
            (true, false) => Advice::LostNotes(lost),
            (true, true) => return false,
        };
        self.advice.set(Some(slips));
        true
    }

    fn lost_notes(self) -> CellSet {
        let game = self.session.peek();
        if self.has_automatic_notes() { game.wrongly_struck() } else { game.lost_notes() }
    }

    pub fn mend_notes(self) {
        if self.act(&Action::MendNotes(self.lost_notes())) {
            self.notices.tell(Text::NotesMended);
        }
    }

    pub fn rewind(self) {
        let mut count = 0;
        self.make_move(|game| {
            count = game.rewind_mistakes();
            count > 0
        });
        // No undo goes behind a shared position, and that may have wrong entries of its own.
        let left = self.session.peek().mistakes();
        if count > 0 {
            self.advice.set((!left.is_empty()).then_some(Advice::Mistakes(left)));
            self.notices.tell(Text::WentBack { count });
        } else if self.act(&Action::Erase(left)) {
            self.notices.tell(Text::WrongStartErased);
        } else {
            self.check();
        }
    }

    pub(super) fn advance_hint(self) {
        match self.advice.get_untracked() {
            Some(Advice::Hint(Stage::Where, step)) => self.advice.set(Some(Advice::Hint(Stage::Technique, step))),
            Some(Advice::Hint(Stage::Technique, step)) => self.advice.set(Some(Advice::Hint(Stage::Explanation, step))),
            Some(Advice::Hint(Stage::Explanation, step)) => self.apply(step),
            _ if self.hinting.is_running() => {}
            Some(Advice::LostNotes(_)) => self.ask_for_hint(),
            _ if self.session.peek().mistakes().is_empty() && self.report_slips() => {}
            _ => self.ask_for_hint(),
        }
    }

    fn apply(self, step: Arc<StepView>) {
        if let Some(placed) = step.placement {
            self.select(placed.cell);
            return self.write(placed.cell.into(), placed.digit, Mode::Digit);
        }
        let removal = if self.has_automatic_notes() { Action::RuleOut } else { Action::NoteAndRuleOut };
        if self.act(&removal(step.eliminations.clone())) {
            self.advice.set(Some(Advice::Applied(step)));
        }
    }

    fn ask_for_hint(self) {
        let (board, puzzle) = (self.shown_board(), *self.session.peek().puzzle());
        let knowledge =
            Cell::all().map(|cell| Knowledge { ruled_out: board[cell].ruled_out, notes: board[cell].centre });
        let job = GetHint { puzzle, board: board.digits(), knowledge: knowledge.collect(), symbols: self.symbols() };
        self.shows_solution.set(false);
        self.hinting.start(async move {
            let _word_of_waiting = Timeout::new(QUIET_WAIT_MS, move || self.advice.set(Some(Advice::LookingForHint)));
            let answer = clock::within(HINT_LIMIT, Worker::QUICK.run(job)).await;
            if answer.is_none() {
                Worker::QUICK.stop();
            }
            let advice = match self.notices.settle(answer.and_then(Result::ok).ok_or(Failure::Worker)) {
                Some(HintView::Mistakes(cells)) => Advice::Mistakes(cells),
                Some(HintView::Step(step)) => Advice::Hint(Stage::Where, step.into()),
                Some(HintView::Solved) | None => return self.advice.set(None),
            };
            self.count_hint_once(match &advice {
                Advice::Hint(_, step) => Some(Event::Hinted(step.technique, Some(step.key.clone()))),
                _ => None,
            });
            self.scene.set(0);
            self.advice.set(Some(advice));
        });
    }
}
