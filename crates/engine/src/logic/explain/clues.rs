//! Steps about one clue, or about the clues on one cell: the rule, and then the reason.

use super::{Diagram, Role, Scene};
use crate::logic::proof::{LimitsProof, Proof};
use crate::logic::{Step, Technique};
use crate::{Candidate, Cell, CellSet, Clue, DigitSet};
use ninefold_text::{StepText, all_of, any_of, t};

impl Step {
    /// The clue of the limits at this place.
    pub(super) fn clue_of(&self, limits: usize) -> &Clue {
        &self.layout().clues()[self.position.geometry().limits[limits].clue]
    }

    pub(super) fn cells_of(&self, limits: usize) -> CellSet {
        self.position.geometry().limits[limits].cells
    }

    /// The places of the limits that take any candidate from a cell, by the digits on the board.
    fn limits_on(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let (all, digits) = (&self.position.geometry().limits, self.position.digits());
        (0..all.len()).filter(move |&place| {
            let left = || all[place].settled(all[place].known(self.grid(), digits));
            all[place].cells.contains(cell) && left().is_some_and(|left| left[cell] != digits)
        })
    }

    pub(super) fn cells_around(&self, cell: Cell) -> CellSet {
        self.limits_on(cell).map(|limits| self.cells_of(limits)).collect()
    }

    fn rule_of(&self, limits: usize) -> String {
        self.clue_of(limits).sentence(self.layout().size(), self.symbols)
    }

    /// The rules, and then the reason. `cell` names the single's cell.
    pub(super) fn single_argument(&self, single: Candidate, left: DigitSet, cell: &str) -> Vec<String> {
        let mut sentences: Vec<_> = self.limits_on(single.cell).map(|limits| self.rule_of(limits)).collect();
        sentences.dedup();
        let (cell, others) = (&cell, left - single.digit);
        sentences.push(match self.position.digits() - left {
            _ if others.is_empty() => t(StepText::ClueLeavesOne { cell, digit: &self.say(single.digit) }),
            barred if barred.len() < left.len() => {
                t(StepText::ClueBars { cell, barred: &self.say_any(barred), digit: &self.say(single.digit) })
            }
            _ => t(StepText::ClueLeaves { cell, left: &self.say_any(left), digit: &self.say(single.digit) }),
        });
        sentences
    }

    /// The rule, and then the reason. With `is_drawn`, colours stand for the names of cells.
    pub(super) fn limits_argument(&self, limits: usize, proof: &LimitsProof, is_drawn: bool) -> Vec<String> {
        let name = |cell: Cell| if is_drawn { t(StepText::YellowCell) } else { cell.to_string() };
        let (rule, cells) = (self.rule_of(limits), &all_of(self.cells_of(limits)));
        let reason = match *proof {
            LimitsProof::NoWay if is_drawn => t(StepText::DrawnClueLimits),
            LimitsProof::NoWay => t(StepText::ClueLimits { cells }),
            LimitsProof::Reason(subject, ref words) => words.about(&subject.map(name).unwrap_or_default()),
            LimitsProof::Required(digit) if is_drawn => t(StepText::DrawnRequired { digit: &self.say(digit) }),
            LimitsProof::Required(digit) => {
                let cells = &any_of(self.position.places(digit) & self.cells_of(limits));
                t(StepText::Required { digit: &self.say(digit), cells })
            }
            LimitsProof::Trial(_) if is_drawn => {
                t(StepText::DrawnClueTrial { digits: &self.say_any(self.removed_digits()) })
            }
            LimitsProof::Trial(cell) => {
                t(StepText::ClueTrial { cell: &cell, digits: &self.say_any(self.removed_digits()), cells })
            }
        };
        vec![rule, reason]
    }

    /// What is said first of a chain whose links may be through clues.
    pub(super) fn links_through_clues(&self) -> Option<String> {
        let has_them = matches!(self.technique, Technique::ClueChain | Technique::ForcingChain | Technique::ForcingNet);
        (has_them && !matches!(self.proof, Proof::Net(_)) && !self.position.geometry().has_only_peers())
            .then(|| t(StepText::ThroughClues))
    }

    /// A scene for each rule, and one for the reason.
    pub(super) fn clue_scenes(&self, mut sentences: Vec<String>) -> Vec<Scene> {
        let last = sentences.pop().map(|reason| self.ending(reason));
        sentences.into_iter().map(|rule| self.on_proof(rule)).chain(last).collect()
    }

    pub(super) fn draw_limits(&self, limits: usize, proof: &LimitsProof, diagram: &mut Diagram) {
        let cells = self.cells_of(limits);
        match *proof {
            LimitsProof::NoWay | LimitsProof::Reason(None, _) => diagram.cells = cells,
            LimitsProof::Reason(Some(cell), _) | LimitsProof::Trial(cell) => {
                (diagram.area, diagram.cells) = (cells, cell.into())
            }
            LimitsProof::Required(digit) => {
                diagram.cells = cells;
                diagram.mark(self.position.candidates(cells, digit), Role::Pattern);
            }
        }
    }
}
