//! Following an assumption, inference by inference or case by case.

use super::{Outcome, board::Board, require};
use crate::logic::case::{Case, Choice, Deduction};
use crate::logic::proof::{Cause, Inference};
use crate::logic::tie::Tie;
use crate::{Candidate, Constraint};

impl Board {
    /// Whether a candidate goes, once another is known to be true or to be false.
    pub fn follows(&self, gone: Candidate, known: Candidate, holds: bool) -> bool {
        if holds { self.exclude(gone, known) } else { gone == known }
    }

    /// The assumption, if it leads to a candidate being both true and false.
    pub fn contradict(&self, inferences: &[Inference]) -> Result<Inference, &'static str> {
        let is_clash = |one: &Inference| {
            inferences.iter().any(|other| other.candidate == one.candidate && other.holds != one.holds)
        };
        self.infer(inferences).and(require(inferences.iter().any(is_clash), "nothing is contradicted"))?;
        Ok(inferences[0])
    }

    /// The last inference, if each candidate of a choice leads to it.
    pub fn agree(&self, branches: &[Vec<Inference>]) -> Result<Inference, &'static str> {
        let result = branches[0][branches[0].len() - 1];
        let assumed: Vec<_> = branches.iter().map(|branch| branch[0].candidate).collect();
        require(self.is_choice(&assumed), "a case is left out")?;
        for branch in branches {
            let reaches = branch.iter().any(|own| (own.candidate, own.holds) == (result.candidate, result.holds));
            self.infer(branch).and(require(branch[0].holds && reaches, "a case leads elsewhere"))?;
        }
        Ok(result)
    }

    fn infer(&self, inferences: &[Inference]) -> Outcome {
        inferences.iter().enumerate().skip(1).try_for_each(|(place, &Inference { candidate, holds, cause })| {
            let is_known =
                |other, holds| inferences[..place].iter().any(|own| (own.candidate, own.holds) == (other, holds));
            let is_last =
                |choice| self.listed(choice).into_iter().all(|other| other == candidate || is_known(other, false));
            let follows = match cause {
                Cause::Assumed => false,
                Cause::ExcludedBy(rival) => !holds && is_known(rival, true) && self.exclude_at_all(rival, candidate),
                Cause::LastInCell => holds && is_last(Choice::InCell(candidate.cell)),
                Cause::LastInHouse(house) => holds && is_last(Choice::InHouse(house, candidate.digit)),
            };
            require(follows, "an inference does not follow")
        })
    }

    fn listed(&self, choice: Choice) -> Vec<Candidate> {
        match choice {
            Choice::InCell(cell) => self.in_cell(cell),
            Choice::InHouse(house, digit) => self.in_house(self.houses[usize::from(house)], digit),
            Choice::Keeping(_) => self.possible.clone(),
        }
    }

    /// Removes whatever excludes every one of the candidates, of which one is true.
    fn one_of(&mut self, candidates: &[Candidate]) {
        let is_left = |&other: &Candidate| !candidates.iter().all(|&candidate| self.exclude(candidate, other));
        self.possible = self.possible.iter().copied().filter(is_left).collect();
    }

    pub fn refute(&self, case: &Case) -> Outcome {
        let mut board = self.clone();
        board.one_of(&[case.assumed]);
        for deduction in &case.deductions {
            board.follow(deduction)?;
        }
        let has_way = match case.dead_end {
            Choice::Keeping(tie) => board.can_keep(&board.constraints_of(tie)?, &[]),
            choice => !board.listed(choice).is_empty(),
        };
        require(!has_way, "a case ends in no contradiction")
    }

    fn constraints_of(&self, tie: Tie) -> Result<Vec<Constraint>, &'static str> {
        let geometry = self.layout.geometry();
        match tie {
            Tie::Equation(place) => Ok(vec![self.derive(&geometry.equations()[place])?]),
            _ => Ok(self.constraints_within(tie.cells(geometry))),
        }
    }

    fn follow(&mut self, deduction: &Deduction) -> Outcome {
        match *deduction {
            Deduction::Single(single, choice) => {
                require(self.listed(choice) == [single], "a single has company")?;
                self.one_of(&[single]);
            }
            Deduction::Locked(house, digit) => {
                let places = self.listed(Choice::InHouse(house, digit));
                require(!places.is_empty(), "a locked digit has no place")?;
                self.one_of(&places);
            }
            Deduction::NakedPair(cells, digits) => {
                let is_pair = cells.iter().flat_map(|&cell| self.in_cell(cell)).all(|held| digits.contains(held.digit));
                for digit in digits {
                    let places = cells.map(|cell| Candidate { cell, digit });
                    require(
                        is_pair && digits.len() == 2 && self.exclude(places[0], places[1]),
                        "a naked pair is none",
                    )?;
                    self.one_of(&places);
                }
            }
            Deduction::HiddenPair(house, cells, digits) => {
                let mut places = digits.iter().flat_map(|digit| self.listed(Choice::InHouse(house, digit)));
                require(digits.len() == 2 && places.all(|place| cells.contains(&place.cell)), "a hidden pair is none")?;
                drop(places);
                self.possible.retain(|other| !cells.contains(&other.cell) || digits.contains(other.digit));
            }
            Deduction::RuledOut(tie, ref gone) => {
                let constraints = self.constraints_of(tie)?;
                require(gone.iter().all(|&own| !self.can_keep(&constraints, &[own])), "a clue allows a candidate")?;
                self.possible.retain(|other| !gone.contains(other));
            }
            Deduction::Refuted(ref case) => {
                self.refute(case)?;
                self.possible.retain(|&other| other != case.assumed);
            }
        }
        Ok(())
    }
}
