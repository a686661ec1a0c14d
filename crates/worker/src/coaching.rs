//! Examples, verdicts on answers, and reviews.

use crate::{Job, StepView};
use ninefold_engine::{Answer, Candidate, Puzzle, Situation, Symbols, Technique, Verdict};
use ninefold_game::{History, Incident};
use serde::{Deserialize, Serialize};

/// A position for a technique, with its step.
#[derive(Serialize, Deserialize)]
pub struct Practise {
    pub technique: Technique,
    pub seed: u64,
    pub left_out: Vec<Technique>,
}

impl Job for Practise {
    type Output = Option<(Puzzle, StepView)>;

    fn run(self) -> Self::Output {
        let (puzzle, step) = self.technique.practice_without(self.seed, &self.left_out)?;
        Some((puzzle, StepView::from(&step)))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Judge {
    pub state: Situation,
    pub answer: Answer,
    pub techniques: Vec<Technique>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum VerdictView {
    Right(Box<StepView>),
    False(Vec<Candidate>),
    Unproved(Vec<Candidate>, Option<Technique>),
}

impl Job for Judge {
    type Output = VerdictView;

    fn run(self) -> VerdictView {
        match self.state.judge(&self.answer, &self.techniques) {
            Verdict::Right(step) => VerdictView::Right(Box::new(StepView::from(&*step))),
            Verdict::False(parts) => VerdictView::False(parts),
            Verdict::Unproved { parts, provable_by } => VerdictView::Unproved(parts, provable_by),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub History, pub Symbols);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewView {
    pub laps: Vec<u32>,
    pub moments: Vec<MomentView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MomentView {
    pub incident: Incident,
    pub seconds: u32,
    pub lap: usize,
    pub was_solved: bool,
    pub step: Option<StepView>,
}

impl Job for ReviewGame {
    type Output = ReviewView;

    fn run(self) -> ReviewView {
        let review = self.0.review();
        let moments = review.moments.into_iter().map(|moment| MomentView {
            incident: moment.incident,
            seconds: moment.seconds,
            lap: moment.lap,
            was_solved: moment.was_solved,
            step: moment.step.map(|step| StepView::from(&step.told_with(self.1))),
        });
        ReviewView { laps: review.laps, moments: moments.collect() }
    }
}
