//! Whether an answer in practice is right, and why.

use super::finders::nets;
use super::{Situation, Step, Technique, ladder};
use crate::Candidate;
use serde::{Deserialize, Serialize};

/// What someone takes the next step to be.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    /// This digit goes here.
    Place(Candidate),
    /// These candidates go.
    Remove(Vec<Candidate>),
}

/// What [`Situation::judge`] finds.
#[derive(Clone, Debug)]
pub enum Verdict {
    /// All of the answer follows from the techniques. The step is the one that proves most of it.
    Right(Box<Step>),
    /// The solution contradicts these parts of the answer.
    False(Vec<Candidate>),
    /// These parts agree with the solution, but none of the techniques proves them here.
    Unproved {
        /// The parts.
        parts: Vec<Candidate>,
        /// The simplest pattern that does prove all of them, if one does.
        provable_by: Option<Technique>,
    },
}

impl Situation {
    /// Judges an answer. Any instance of any of the techniques will do, and so will part of one, or several at once.
    ///
    /// ```
    /// use ninefold_engine::{Answer, DigitSet, Situation, Technique, Verdict};
    ///
    /// let (puzzle, step) = Technique::XWing.practice(1).unwrap();
    /// let situation = Situation::new(&puzzle, step.grid(), |cell| DigitSet::ALL - step.candidates(cell));
    /// let answer = Answer::Remove(step.eliminations().to_vec());
    /// assert!(matches!(situation.judge(&answer, &[Technique::XWing]), Verdict::Right(_)));
    /// ```
    pub fn judge(&self, answer: &Answer, techniques: &[Technique]) -> Verdict {
        let (parts, holds) = match answer {
            Answer::Place(placed) => (std::slice::from_ref(placed), true),
            Answer::Remove(removed) => (&removed[..], false),
        };
        let untrue: Vec<_> =
            parts.iter().copied().filter(|&part| (self.puzzle.answer(part.cell) == Some(part)) != holds).collect();
        if !untrue.is_empty() {
            return Verdict::False(untrue);
        }
        let proves = |step: &Step, part: &Candidate| match step.placement {
            Some(placed) if holds => placed == *part,
            Some(placed) => self.position.rivals(placed).contains(part),
            None => !holds && step.eliminations.contains(part),
        };
        let share = |step: &Step| parts.iter().filter(|part| proves(step, part)).count();
        let steps = self.steps_by(techniques, parts, &|step| share(step) > 0);
        let parts: Vec<_> = parts.iter().copied().filter(|part| !steps.iter().any(|step| proves(step, part))).collect();
        match steps.into_iter().rev().max_by_key(share) {
            Some(step) if parts.is_empty() => Verdict::Right(Box::new(step)),
            _ => {
                let proves_all = |step: &Step| parts.iter().all(|part| proves(step, part));
                let other = ladder::patterns().find_map(|(_, find)| find(&self.position, &proves_all));
                Verdict::Unproved { provable_by: other.map(|step| step.technique), parts }
            }
        }
    }

    /// There are too many nets with patterns to list, so those are looked for against the `targets` alone.
    fn steps_by(
        &self,
        techniques: &[Technique],
        targets: &[Candidate],
        is_relevant: &dyn Fn(&Step) -> bool,
    ) -> Vec<Step> {
        let is_asked = |given: &[Technique]| given.iter().any(|technique| techniques.contains(technique));
        let rungs = ladder::teaching().filter(|(given, _)| is_asked(given) && !given.contains(&Technique::NestedNet));
        let mut steps = self.steps_on(rungs, &|step| techniques.contains(&step.technique) && is_relevant(step));
        if is_asked(&[Technique::PatternNet, Technique::NestedNet]) {
            let is_allowed = |step: &Step| step.technique != Technique::NestedNet || is_asked(&[Technique::NestedNet]);
            let nets = targets.iter().filter_map(|&target| nets::against(&self.position, target));
            steps.extend(nets.filter(|step| is_allowed(step) && is_relevant(step)));
        }
        steps
    }
}
