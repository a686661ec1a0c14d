//! Steps about one clue, or about the clues on one cell: the rule, and then the reason.

use super::{Diagram, Role, Scene};
use crate::logic::proof::{LimitsProof, Proof};
use crate::logic::{Step, Technique};
use crate::{Candidate, Cell, CellMap, CellSet, Clue, DigitSet, Rules};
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
        let takes_any = move |limits| self.left_by(limits).is_some_and(|left| left[cell] != self.position.digits());
        (0..self.position.geometry().limits.len())
            .filter(move |&limits| self.cells_of(limits).contains(cell) && takes_any(limits))
    }

    /// What they leave their cells, by the digits on the board.
    fn left_by(&self, limits: usize) -> Option<CellMap<DigitSet>> {
        let limits = &self.position.geometry().limits[limits];
        limits.settled(limits.known(self.grid(), self.position.digits()))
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

    /// A scene for a rule that a step leans on, and whose part its own words do not tell.
    pub(super) fn silent_rule(&self) -> Option<Scene> {
        let (position, geometry) = (&self.position, self.position.geometry());
        // The candidates that are gone, by a digit on the board or by one that must be in some cells.
        let (gone, blockers): (Vec<_>, _) = match self.proof {
            Proof::HiddenSingle(Candidate { cell, digit }, house) => {
                (((position.open() & house) - cell).iter().map(|other| other.with(digit)).collect(), self.blockers())
            }
            Proof::NakedSingle(Candidate { cell, digit }) => {
                ((position.digits() - digit).iter().map(|other| cell.with(other)).collect(), self.blockers())
            }
            Proof::CommonPeers(digit, house) => (self.eliminations.clone(), Some(position.places(digit) & house)),
            _ => return None,
        };
        let Some(blockers) = blockers else {
            let is_barred = |gone: &Candidate, limits| {
                self.left_by(limits).is_some_and(|left| !left[gone.cell].contains(gone.digit))
            };
            let mut unblocked =
                gone.iter().filter(|gone| !self.grid().digits_in(position.peers(gone.cell)).contains(gone.digit));
            let limits =
                unblocked.find_map(|gone| self.limits_on(gone.cell).find(|&limits| is_barred(gone, limits)))?;
            let diagram = Diagram { cells: self.cells_of(limits), ..Diagram::default() };
            return Some(Scene::new(position, t(StepText::NotesKeepRule { rule: &self.rule_of(limits) }), diagram));
        };
        let is_unseen = |gone: &Candidate| {
            let mut seeing = (blockers & position.peers(gone.cell)).iter();
            seeing.any(|blocker| geometry.shared_houses(CellSet::of(blocker) | gone.cell).next().is_none())
        };
        let unseen: Rules =
            self.layout().unseen_rules().iter().filter(|&rule| !Rules::of(rule).need_digits()).collect();
        let words = || unseen.sentences(self.layout().size(), self.symbols);
        (unseen != Rules::CLASSIC && gone.iter().any(is_unseen)).then(|| self.on_proof(words()))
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
