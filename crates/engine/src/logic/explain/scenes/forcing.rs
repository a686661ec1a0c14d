//! The scenes of steps that suppose a digit, and see what follows.

use super::{Diagram, Scene};
use crate::logic::Step;
use crate::logic::case::Case;
use crate::logic::explain::Role;
use crate::logic::proof::{Inference, Proof};
use crate::{Candidate, House};
use ninefold_text::{StepText, all_of, t};

/// A scene has no more deductions than fit beside the board on a phone.
const MOST_IN_A_SCENE: usize = 2;

impl Step {
    pub(super) fn contradiction_scenes(&self, inferences: &[Inference]) -> Vec<Scene> {
        let Candidate { cell, digit } = inferences[inferences.len() - 1].candidate;
        let mut scenes = self.branch_scenes(inferences);
        scenes.push(self.ending(t(StepText::Contradiction { cell: &cell, digit: &self.say(digit) })));
        scenes
    }

    pub(super) fn rectangle_scenes(&self, corners: &[Candidate; 4], inferences: &[Inference]) -> Vec<Scene> {
        let digits = &self.say_all(corners.iter().map(|corner| corner.digit).collect());
        [self.branch_scenes(inferences), vec![self.ending(t(StepText::DrawnSwappable { digits }))]].concat()
    }

    pub(super) fn case_scenes(&self, house: Option<House>, branches: &[Vec<Inference>]) -> Vec<Scene> {
        let assumed: Vec<_> = branches.iter().map(|branch| branch[0].candidate).collect();
        let digits = &self.say_any(assumed.iter().map(|case| case.digit).collect());
        let choice = match &house {
            Some(house) => t(StepText::DrawnOneOf { digit: digits, within: &self.within(house) }),
            None => t(StepText::DrawnCellIs { digits }),
        };
        let mut diagram = Diagram { area: house.into_iter().collect(), ..Diagram::default() };
        diagram.pattern(assumed, Role::Pattern);
        let mut scenes = vec![self.scene(format!("{choice} {}", t(StepText::DrawnTryEach)), diagram)];
        for (number, branch) in (1..).zip(branches) {
            scenes.extend(self.branch_scenes(branch).into_iter().map(|scene| Scene { case: vec![number], ..scene }));
        }
        scenes.push(self.ending(t(StepText::CasesAgree)));
        scenes
    }

    /// The assumption, and then a few of its consequences at a time.
    fn branch_scenes(&self, inferences: &[Inference]) -> Vec<Scene> {
        let up_to = |last: usize| self.drawing_of(&Proof::Contradiction(inferences[..=last].to_vec()));
        let goal = inferences[inferences.len() - 1].candidate;
        let told: Vec<_> = (1..inferences.len()).filter(|&place| inferences[place].is_told(goal)).collect();
        let consequences = told.chunks(MOST_IN_A_SCENE).map(|places| {
            let clauses = &all_of(places.iter().map(|&place| self.clause(&inferences[place])));
            self.scene(t(StepText::Then { clauses }), up_to(places[places.len() - 1]))
        });
        [self.scene(self.supposing(&inferences[0]), up_to(0))].into_iter().chain(consequences).collect()
    }

    fn supposing(&self, assumption: &Inference) -> String {
        let (cell, digit) = (&assumption.candidate.cell, &self.say(assumption.candidate.digit));
        t(StepText::DrawnSuppose { holds: &if assumption.holds { "yes" } else { "no" }, cell, digit })
    }

    pub(super) fn net_scenes(&self, case: &Case) -> Vec<Scene> {
        let (cell, digit) = (&case.assumed.cell, &self.say(case.assumed.digit));
        let outline = t(StepText::DrawnNet { cell, digit, count: case.inner_count() });
        let mut diagram = Diagram::default();
        diagram.pattern(vec![case.assumed], Role::Pattern);
        let mut scenes = vec![self.scene(outline, diagram)];
        scenes.extend(self.scenes_of_case(case, MOST_IN_A_SCENE));
        scenes.push(self.ending(t(StepText::AssumptionFailed { cell, digit })));
        scenes
    }
}
