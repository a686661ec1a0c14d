//! A net's cases, in words and drawings. A scene ends where a case opens or closes.

use super::{Diagram, Link, Role, Scene};
use crate::logic::candidates::Candidates;
use crate::logic::case::{Case, Choice, Deduction};
use crate::logic::{Step, Technique, position::Position, tie::Tie};
use crate::{Candidate, CellSet, DigitSet, House};
use ninefold_text::{StepText, all_of, any_of, t};

/// A sentence has no more deductions, nor has a net that is drawn at once.
pub(super) const MOST_AT_ONCE: usize = 6;

impl Case {
    pub(super) fn is_one_scene(&self) -> bool {
        self.inner_count() == 0 && self.deductions.len() <= MOST_AT_ONCE
    }
}

impl Step {
    /// Each scene has at `most` so many deductions.
    pub(super) fn scenes_of_case(&self, case: &Case, most: usize) -> Vec<Scene> {
        let mut scenes = Vec::new();
        self.tell_case(case, &self.position, &[], most, &mut scenes);
        scenes
    }

    pub(super) fn net_argument(&self, case: &Case) -> Vec<String> {
        let in_words = |scenes: &[Scene]| {
            let text = scenes.iter().map(|scene| scene.text.as_str()).collect::<Vec<_>>().join(" ");
            match &scenes[0].case[..] {
                [] => text,
                numbers => t(StepText::InCase { case: &Scene::case_name(numbers), text: &text }),
            }
        };
        self.scenes_of_case(case, MOST_AT_ONCE).chunk_by(|one, next| one.case == next.case).map(in_words).collect()
    }

    fn tell_case(&self, case: &Case, before: &Position, numbers: &[usize], most: usize, scenes: &mut Vec<Scene>) {
        let mut run = Run::new(self, before);
        run.assume(case.assumed, !numbers.is_empty());
        let mut inner_cases = 0;
        for deduction in &case.deductions {
            let Deduction::Refuted(inner) = deduction else {
                if run.clauses.len() == most {
                    let next = Run::new(self, &run.position);
                    scenes.push(std::mem::replace(&mut run, next).into_scene(numbers, None));
                }
                run.deduce(deduction);
                continue;
            };
            let position = run.position.clone();
            scenes.push(run.into_scene(numbers, None));
            inner_cases += 1;
            self.tell_case(inner, &position, &[numbers, &[inner_cases]].concat(), most, scenes);
            run = Run::new(self, &position);
            run.rule_out(inner.assumed);
        }
        scenes.push(run.into_scene(numbers, Some(case.dead_end)));
    }

    pub(super) fn house(&self, index: u8) -> &House {
        &self.position.geometry().houses[usize::from(index)]
    }

    fn tie_name(&self, tie: Tie) -> String {
        let geometry = self.position.geometry();
        match tie {
            Tie::Limit(limits, _) => self.clue_of(limits).rule.to_string(),
            Tie::Sum(place) => t(StepText::CageOf { total: &geometry.sums[place].total }),
            Tie::Equation(_) => Technique::RuleOf45.to_string(),
        }
    }

    fn deduction_clause(&self, deduction: &Deduction, before: &Position) -> String {
        match *deduction {
            Deduction::Single(Candidate { cell, digit }, choice) => {
                let (cell, digit) = (&cell, &self.say(digit));
                t(match choice {
                    Choice::InCell(_) | Choice::Keeping(_) => StepText::ClauseLastInCell { cell, digit },
                    Choice::InHouse(house, _) => StepText::ClauseLastInHouse { cell, digit, house: self.house(house) },
                })
            }
            Deduction::Locked(house, digit) => {
                let cells = &any_of(before.places(digit) & *self.house(house));
                t(StepText::ClauseLocked { house: self.house(house), digit: &self.say(digit), cells })
            }
            Deduction::NakedPair(cells, digits) => {
                t(StepText::ClauseNakedPair { cells: &all_of(cells), digits: &self.say_all(digits) })
            }
            Deduction::HiddenPair(house, cells, digits) => t(StepText::ClauseHiddenPair {
                house: self.house(house),
                digits: &self.say_all(digits),
                cells: &all_of(cells),
            }),
            Deduction::RuledOut(tie, ref gone) => {
                let cells: CellSet = gone.iter().map(|gone| gone.cell).collect();
                let digits: DigitSet = gone.iter().map(|gone| gone.digit).collect();
                let clue = &self.tie_name(tie);
                match cells.only() {
                    Some(cell) => t(StepText::ClauseRuledOut { cell: &cell, digits: &self.say_any(digits), clue }),
                    None => t(StepText::ClauseNarrowed { cells: &all_of(cells), clue }),
                }
            }
            Deduction::Refuted(ref case) => {
                t(StepText::ClauseIsNot { cell: &case.assumed.cell, digit: &self.say(case.assumed.digit) })
            }
        }
    }
}

/// Deductions with no case between them.
struct Run<'a> {
    step: &'a Step,
    start: Position,
    position: Position,
    opening: Option<String>,
    clauses: Vec<String>,
    diagram: Diagram,
    /// What each move has removed, with a candidate that stands for the move.
    removals: Vec<(Candidate, Candidates)>,
}

impl<'a> Run<'a> {
    fn new(step: &'a Step, start: &Position) -> Self {
        let (opening, clauses, diagram, removals) = Default::default();
        Self { step, start: start.clone(), position: start.clone(), opening, clauses, diagram, removals }
    }

    fn assume(&mut self, assumed: Candidate, is_inner: bool) {
        let (cell, digit) = (&assumed.cell, &self.step.say(assumed.digit));
        self.opening =
            Some(t(if is_inner { StepText::SupposeAlso { cell, digit } } else { StepText::Suppose { cell, digit } }));
        self.diagram.pattern(vec![assumed], Role::Pattern);
        self.make_move(assumed, |position| position.place(assumed));
    }

    fn rule_out(&mut self, refuted: Candidate) {
        self.opening = Some(t(StepText::CaseFailed { cell: &refuted.cell, digit: &self.step.say(refuted.digit) }));
        self.diagram.pattern(vec![refuted], Role::Removed);
        self.make_move(refuted, |position| position.remove(refuted));
    }

    fn deduce(&mut self, deduction: &Deduction) {
        self.clauses.push(self.step.deduction_clause(deduction, &self.position));
        if let Deduction::RuledOut(tie, gone) = deduction {
            self.diagram.area |= tie.cells(self.position.geometry());
            self.diagram.mark(gone.clone(), Role::Contrast);
            return self.make_move(gone[0], |position| deduction.apply(position));
        }
        let left = deduction.subject(&self.position);
        let Some(first) = left.iter().next() else { return };
        self.show_premises(deduction.subject(&self.start) - left, Some(first));
        self.diagram.mark(left.iter().collect(), Role::Pattern);
        self.make_move(first, |position| deduction.apply(position));
    }

    fn make_move(&mut self, mover: Candidate, change: impl FnOnce(&mut Position)) {
        let before = self.position.all_candidates();
        change(&mut self.position);
        self.removals.push((mover, before - self.position.all_candidates()));
    }

    /// An arrow for every premise would hide the board, so only the move that came last has one.
    fn show_premises(&mut self, gone: Candidates, result: Option<Candidate>) {
        let unmarked = gone.iter().filter(|gone| self.diagram.marks.iter().all(|(marked, _)| marked != gone));
        self.diagram.mark(unmarked.collect(), Role::Contrast);
        let last = self.removals.iter().rfind(|(_, removed)| !(*removed & gone).is_empty());
        self.diagram.links.extend(last.zip(result).map(|(&(from, _), to)| Link { from, to, strong: true }));
    }

    /// The candidates that are left, and those that the run has made digits.
    fn stands(&self) -> Candidates {
        let placed = (self.start.open() - self.position.open()).iter();
        self.position.all_candidates()
            | placed.filter_map(|cell| Some(cell.with(self.position.grid().get(cell)?))).collect()
    }

    fn into_scene(mut self, numbers: &[usize], dead_end: Option<Choice>) -> Scene {
        let step = self.step;
        let mut sentences = Vec::from_iter(self.opening.take());
        sentences.extend((!self.clauses.is_empty()).then(|| t(StepText::Then { clauses: &all_of(&self.clauses) })));
        if let Some(choice) = dead_end {
            self.show_premises(Candidates::from_iter(choice.candidates(&self.start)) - self.stands(), None);
            self.diagram.area = choice.cells(&self.start);
            sentences.push(match choice {
                Choice::InCell(cell) => t(StepText::NoCandidate { cell: &cell }),
                Choice::Keeping(tie) => {
                    t(StepText::NoWayForClue { cells: &all_of(self.diagram.area), clue: &step.tie_name(tie) })
                }
                Choice::InHouse(house, digit) => {
                    t(StepText::NoPlace { house: step.house(house), digit: &step.say(digit) })
                }
            });
        }
        Scene { case: numbers.to_vec(), ..Scene::new(&self.start, sentences.join(" "), self.diagram) }
    }
}
