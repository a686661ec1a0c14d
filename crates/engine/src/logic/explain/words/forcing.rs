//! Forcing chains and nets in words. Each forced digit is listed with its reason; the
//! eliminations between them follow from the rules, and are left to the drawing.

use crate::logic::Step;
use crate::logic::proof::{Cause, Inference};
use crate::{Candidate, House};
use ninefold_text::{StepText, all_of, any_of, t};

impl Inference {
    pub(in crate::logic::explain) fn is_told(&self, goal: Candidate) -> bool {
        self.holds || self.candidate == goal
    }
}

impl Step {
    pub(super) fn contradiction(&self, inferences: &[Inference]) -> Vec<String> {
        let Some(&Inference { candidate: clash, .. }) = inferences.last() else { return Vec::new() };
        let mut sentences = self.branch(inferences, clash);
        sentences.push(t(StepText::Contradiction { cell: &clash.cell, digit: &self.say(clash.digit) }));
        sentences
    }

    pub(super) fn cases(&self, house: Option<House>, branches: &[Vec<Inference>]) -> Vec<String> {
        let assumed = || branches.iter().map(|branch| branch[0].candidate);
        let Candidate { cell, digit } = branches[0][0].candidate;
        let mut sentences = vec![match house {
            Some(house) => t(StepText::Cases {
                house: &house,
                digit: &self.say(digit),
                cells: &any_of(assumed().map(|case| case.cell)),
            }),
            None => {
                t(StepText::CellIs { cell: &cell, digits: &self.say_any(assumed().map(|case| case.digit).collect()) })
            }
        }];
        sentences.extend(branches.iter().flat_map(|inferences| self.case_by_chain(inferences)));
        sentences.push(t(StepText::CasesAgree));
        sentences
    }

    pub(super) fn case_by_chain(&self, inferences: &[Inference]) -> Vec<String> {
        self.branch(inferences, inferences[inferences.len() - 1].candidate)
    }

    fn branch(&self, inferences: &[Inference], goal: Candidate) -> Vec<String> {
        let told = inferences[1..].iter().filter(|inference| inference.is_told(goal));
        let consequences = all_of(told.map(|inference| self.clause(inference)));
        let mut sentences = vec![self.clause(&inferences[0])];
        if !consequences.is_empty() {
            sentences.push(t(StepText::Then { clauses: &consequences }));
        }
        sentences
    }

    /// The assumption is a sentence of its own. All else is a clause for a list.
    pub(in crate::logic::explain) fn clause(
        &self,
        Inference { candidate: Candidate { cell, digit }, holds, cause }: &Inference,
    ) -> String {
        let digit = &self.say(*digit);
        match *cause {
            Cause::Assumed if *holds => t(StepText::Suppose { cell, digit }),
            Cause::Assumed => t(StepText::SupposeNot { cell, digit }),
            Cause::ExcludedBy(rival) => t(StepText::ClauseExcluded { cell, digit, rival: &self.say_candidate(rival) }),
            Cause::LastInCell => t(StepText::ClauseLastInCell { cell, digit }),
            Cause::LastInHouse(house) => t(StepText::ClauseLastInHouse { cell, digit, house: self.house(house) }),
        }
    }
}
