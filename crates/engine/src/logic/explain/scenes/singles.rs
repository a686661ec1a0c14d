//! Singles, and the digits on the board that prove them.

use super::Scene;
use crate::logic::{Step, Technique, proof::Proof};
use crate::{Candidate, CellSet, DigitSet, House};
use ninefold_text::{StepText, t};

impl Step {
    /// Whether the digits on the board show the step, with no candidates.
    pub fn is_plain(&self) -> bool {
        let is_seen = |single: Candidate, left: DigitSet| {
            (left - single.digit).is_subset(self.grid().digits_in(self.position.peers(single.cell)))
        };
        matches!(self.proof, Proof::ClueSingle(single, left) if is_seen(single, left))
            || self.blockers().is_some()
            || (self.placement.is_some() && self.technique.is_about_sums())
    }

    /// A few filled cells that prove a single by themselves, if any do.
    pub(in crate::logic::explain) fn blockers(&self) -> Option<CellSet> {
        let position = &self.position;
        let holding =
            |digit| position.grid().filled().iter().filter(move |&cell| position.grid().get(cell) == Some(digit));
        match self.proof {
            Proof::HiddenSingle(Candidate { cell, digit }, house) => {
                let (mut others, mut blockers) = ((position.open() & house) - cell, CellSet::EMPTY);
                while !others.is_empty() {
                    let useful = holding(digit).filter(|&held| position.peers(held).meets(others));
                    let best = useful.max_by_key(|&held| (position.peers(held) & others).len())?;
                    (others, blockers) = (others - position.peers(best), blockers | best);
                }
                Some(blockers)
            }
            Proof::NakedSingle(Candidate { cell, digit }) => {
                let blocker = |other| holding(other).find(|&held| position.peers(cell).contains(held));
                (position.digits() - digit).iter().map(blocker).collect()
            }
            _ => None,
        }
    }

    pub(super) fn hidden_single_scene(&self, single: Candidate, house: &House) -> Scene {
        let (digit, within) = (&self.say(single.digit), &self.within(house));
        let reason = match self.blockers() {
            _ if self.technique == Technique::LastCell => StepText::DrawnLastCell { within, digit },
            Some(blockers) => StepText::DrawnBlocked { count: blockers.len(), digit, within },
            None => StepText::DrawnLastPlace { digit, within },
        };
        self.scene(t(reason), self.diagram())
    }

    pub(super) fn naked_single_scene(&self, single: Candidate) -> Scene {
        let digit = &self.say(single.digit);
        let reason =
            if self.is_plain() { StepText::DrawnSeesAll { digit } } else { StepText::DrawnLastDigit { digit } };
        self.scene(t(reason), self.diagram())
    }
}
