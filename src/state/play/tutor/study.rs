//! The two lists that a worker makes of a game: all the steps of its position, and its review.

use super::Tutor;
use crate::platform::worker::Worker;
use crate::state::play::{Advice, Overlay, Stage};
use crate::state::query::Query;
use leptos::prelude::*;
use ninefold_engine::{DigitSet, Situation, Technique};
use ninefold_game::Event;
use ninefold_worker::{AllSteps, ReviewGame, ReviewView, StepView};

impl Tutor {
    /// An expert's notes are taken as the candidates, as far as they are right.
    pub fn all_steps(self) -> Query<Vec<StepView>> {
        Query::new(move || {
            let (board, puzzle) = (self.aids.shown_board(), self.session.peek().puzzle().clone());
            let notes = |cell| board[cell].centre;
            let unnoted = |cell| if notes(cell).is_empty() { DigitSet::EMPTY } else { DigitSet::ALL - notes(cell) };
            let situation = Situation::new(&puzzle, &board.digits(), |cell| unnoted(cell) | board[cell].ruled_out);
            let job = AllSteps(situation, self.aids.symbols());
            async move { Ok(Some(Worker::EXPLAINER.run(job).await?)) }
        })
    }

    pub fn open_all_steps(self) {
        if !self.report_slips() {
            self.panels.open_overlay(Overlay::AllSteps);
        }
    }

    /// The list gives the steps' outcomes away.
    pub fn list_steps_of(self, technique: Technique) {
        self.count_hint_once(Some(Event::Hinted(technique, None)));
    }

    /// Whether the list was left, in this very position, for a step of this technique.
    pub fn was_listed_last(self, technique: Technique) -> bool {
        *self.last_listed.read_value() == Some((*self.session.peek().board(), technique))
    }

    pub fn show_listed_step(self, step: StepView) {
        self.panels.close_overlay();
        self.last_listed.set_value(Some((*self.session.peek().board(), step.technique)));
        self.count_hint_once(Some(Event::Hinted(step.technique, Some(step.key.clone()))));
        self.panels.scene().set(0);
        self.panels.advise(Some(Advice::Hint(Stage::Explanation, step.into())));
    }

    pub fn has_review(self) -> bool {
        self.session.read().puzzle().is_proved() && !self.session.read().journal().is_empty()
    }

    pub fn review(self) -> Query<ReviewView> {
        let job = move || ReviewGame(self.session.peek().history(), untrack(|| self.aids.symbols()));
        Query::new(move || async move { Ok(Some(Worker::EXPLAINER.run(job()).await?)) })
    }
}
