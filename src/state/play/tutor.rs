//! Hints in stages, and checking for mistakes.

use super::Play;
use crate::platform::{clock, worker::Worker};
use crate::state::{failure::Failure, keys::Mode};
use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Knowledge, Technique};
use ninefold_game::Action;
use ninefold_text::Text;
use ninefold_worker::{GetHint, HintView, StepView};
use std::{sync::Arc, time::Duration};

/// A hint that comes sooner needs no word that it is on its way.
const QUIET_WAIT_MS: u32 = 400;
/// A worker that takes longer is hanging.
const HINT_LIMIT: Duration = Duration::from_secs(15);

/// How much of a hint has been given away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Where,
    Technique,
    Explanation,
}

/// What the panel beside the board has to say.
#[derive(Clone, PartialEq)]
pub enum Advice {
    /// What to look for in a practice position.
    Task(Technique),
    FullButWrong,
    Mistakes(CellSet),
    LookingForHint,
    Hint(Stage, Arc<StepView>),
    Solution,
    Solved,
}

impl Play {
    pub fn advice(self) -> Option<Advice> {
        if self.session.is_paused() {
            None
        } else if self.shows_solution() {
            Some(Advice::Solution)
        } else {
            self.advice.get().or(self.session.is_finished().then_some(Advice::Solved))
        }
    }

    pub fn dismiss_advice(self) {
        self.hinting.cancel();
        if self.advice.read_untracked().is_some() {
            self.advice.set(None);
        }
    }

    pub(super) fn check(self) {
        self.dismiss_advice();
        self.advice.set(Some(Advice::Mistakes(self.session.peek().mistakes())));
    }

    pub fn rewind(self) {
        let mut count = 0;
        self.make_move(|game| {
            count = game.rewind_mistakes();
            count > 0
        });
        if count == 0 { self.check() } else { self.notices.tell(Text::WentBack { count }) }
    }

    pub(super) fn advance_hint(self) {
        match self.advice.get_untracked() {
            Some(Advice::Hint(Stage::Where, step)) => self.advice.set(Some(Advice::Hint(Stage::Technique, step))),
            Some(Advice::Hint(Stage::Technique, step)) => self.advice.set(Some(Advice::Hint(Stage::Explanation, step))),
            Some(Advice::Hint(Stage::Explanation, step)) => self.apply(&step),
            _ if self.hinting.is_running() => {}
            _ => self.ask_for_hint(),
        }
    }

    fn apply(self, step: &StepView) {
        if let Some(placed) = step.placement {
            self.select(placed.cell);
            return self.write(placed.cell.into(), placed.digit, Mode::Digit);
        }
        if self.act(&Action::RuleOut(step.eliminations.clone())) {
            self.notices.tell(Text::RemovedFromNotes);
        }
    }

    fn ask_for_hint(self) {
        let (board, puzzle) = (*self.session.peek().board(), *self.session.peek().puzzle());
        let knowledge =
            Cell::all().map(|cell| Knowledge { ruled_out: board[cell].ruled_out, notes: board[cell].centre });
        let job = GetHint { puzzle, board: board.digits(), knowledge: knowledge.collect() };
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
            self.session.change(|game| {
                game.details.hints += 1;
                true
            });
            self.advice.set(Some(advice));
        });
    }
}
