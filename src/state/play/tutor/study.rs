//! The two lists that a worker makes of a game: all the steps of its position, and its review.

use super::Tutor;
use crate::platform::worker::Worker;
use crate::state::play::{Advice, Overlay, Stage};
use crate::state::query::Query;
use leptos::prelude::*;
use ninefold_engine::{DigitSet, Situation, Technique};
use ninefold_game::{Event, Incident};
use ninefold_worker::{AllSteps, MomentView, ReviewGame, ReviewView, StepView};

/// A review shows so many moments at first.
const KEY_MOMENTS: usize = 5;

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
        !self.session.read().journal().is_empty()
    }

    pub fn review(self) -> Query<ReviewView> {
        let job = move || ReviewGame(self.session.peek().history(), untrack(|| self.aids.symbols()));
        Query::new(move || async move { Ok(Some(Worker::EXPLAINER.run(job()).await?)) })
    }
}

/// The places of the moments that matter most: the first of each sort, then the second of each, and so on.
pub fn key_moments(moments: &[MomentView]) -> Vec<usize> {
    let sort = |incident: Incident| std::mem::discriminant(&incident);
    let rank = |place: usize| {
        moments[..place].iter().filter(|other| sort(other.incident) == sort(moments[place].incident)).count()
    };
    let by_rank = (0..KEY_MOMENTS).flat_map(|wanted| (0..moments.len()).filter(move |&place| rank(place) == wanted));
    let chosen: Vec<_> = by_rank.take(KEY_MOMENTS).collect();
    (0..moments.len()).filter(|place| chosen.contains(place)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_hints_do_not_crowd_out_a_long_think() {
        let moment = |incident| MomentView { incident, seconds: 0, lap: 0, was_solved: false, step: None };
        let moments: Vec<_> = [Incident::Hint; 8].into_iter().chain([Incident::LongThink(60)]).map(moment).collect();
        assert_eq!((key_moments(&moments), key_moments(&moments[..2])), (vec![0, 1, 2, 3, 8], vec![0, 1]));
    }
}
