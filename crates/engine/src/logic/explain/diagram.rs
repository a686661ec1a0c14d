use crate::logic::Step;
use crate::logic::step::{CageProof, Cause, Escape, Inference, Proof};
use crate::{Candidate, CellSet, DigitSet, Unit};
use serde::{Deserialize, Serialize};

/// What to draw on the board to show a step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagram {
    /// The houses that the argument is about, as their cells.
    pub area: CellSet,
    /// The cells that make the pattern.
    pub cells: CellSet,
    /// Candidates with a part in the step. A later mark on a candidate overrides an earlier one.
    pub marks: Vec<(Candidate, Role)>,
    /// The links of a chain or net.
    pub links: Vec<Link>,
}

/// The part that a candidate plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// It belongs to the pattern, or is true along a chain.
    Pattern,
    /// It is a fin, a guardian or a linking digit, or is false along a chain.
    Contrast,
    /// The step places it.
    Placed,
    /// The step removes it.
    Removed,
}

/// An inference from one candidate to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    /// The premise.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Strong: if `from` is false, `to` is true. Weak: if `from` is true, `to` is false.
    pub strong: bool,
}

impl Diagram {
    fn mark(&mut self, candidates: Vec<Candidate>, role: Role) {
        self.marks.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    fn pattern(&mut self, candidates: Vec<Candidate>, role: Role) {
        self.cells |= candidates.iter().map(|candidate| candidate.cell).collect::<CellSet>();
        self.mark(candidates, role);
    }

    /// Joins the nodes with strong and weak links in turn.
    fn alternate(&mut self, nodes: &[Candidate]) {
        let pairs = nodes.windows(2).enumerate();
        self.links.extend(pairs.map(|(index, pair)| Link { from: pair[0], to: pair[1], strong: index % 2 == 0 }));
    }
}

fn role_along_chain(holds: bool) -> Role {
    if holds { Role::Pattern } else { Role::Contrast }
}

impl Step {
    /// The cells that [`Step::nudge`] points to.
    pub fn focus(&self) -> CellSet {
        match &self.proof {
            Proof::HiddenSingle(_, house) | Proof::Locked { base: house, .. } | Proof::Subset { house, .. } => {
                house.cells()
            }
            Proof::NakedSingle(candidate) | Proof::Guess(candidate) => candidate.cell.into(),
            Proof::Fish { digit, .. } | Proof::StrongLinks { digit, .. } => self.position.places(*digit),
            Proof::CommonPeers(_, house) => house.cells(),
            Proof::Cage(cage, _) => cage.cells,
            Proof::Tally(tally) => tally.houses(self.position.geometry()).into_iter().collect(),
            Proof::Leftovers { lines, .. } => lines.iter().copied().collect(),
            Proof::AlmostLocked { sets, .. } => sets[0] | sets[1],
            Proof::Deadly { guardians, .. } => guardians.iter().map(|guardian| guardian.cell).collect(),
            Proof::Chain { nodes, .. } => CellSet::of(nodes[0].cell) | nodes[nodes.len() - 1].cell,
            Proof::Contradiction(inferences) => inferences[0].candidate.cell.into(),
            Proof::Cases { branches, .. } => branches.iter().map(|branch| branch[0].candidate.cell).collect(),
        }
    }

    /// The step as a drawing.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = Diagram::default();
        self.draw_proof(&mut diagram);
        diagram.mark(self.eliminations.clone(), Role::Removed);
        diagram.pattern(self.placement.into_iter().collect(), Role::Placed);
        diagram
    }

    fn draw_proof(&self, diagram: &mut Diagram) {
        let position = &self.position;
        match &self.proof {
            Proof::HiddenSingle(single, house) => {
                diagram.area = house.cells();
                // The placed digits that shut the other cells out.
                let others = (position.open() & *house) - single.cell;
                let placed = (CellSet::ALL - position.open())
                    .iter()
                    .filter(|&cell| position.grid().get(cell) == Some(single.digit));
                diagram.cells = placed.filter(|&cell| position.peers(cell).meets(others)).collect();
            }
            Proof::NakedSingle(single) => diagram.area = position.peers(single.cell),
            Proof::Guess(_) => {}
            Proof::CommonPeers(digit, house) | Proof::Cage(_, CageProof::Confined(digit, house)) => {
                diagram.area = self.focus() | *house;
                diagram.pattern(position.candidates(*house, *digit), Role::Pattern);
            }
            Proof::Cage(cage, CageProof::InEveryWay(digit)) => {
                diagram.area = cage.cells;
                diagram.pattern(position.candidates(cage.cells, *digit), Role::Pattern);
            }
            Proof::Cage(cage, _) => diagram.cells = cage.cells,
            Proof::Tally(tally) => (diagram.area, diagram.cells) = (self.focus(), tally.cells()),
            Proof::Leftovers { sides, .. } => (diagram.area, diagram.cells) = (self.focus(), sides[0] | sides[1]),
            Proof::Locked { digit, base, cover } => {
                diagram.area = base.cells() | *cover;
                diagram.pattern(position.candidates(*base, *digit), Role::Pattern);
            }
            Proof::Subset { house, cells, digits, .. } => {
                diagram.area = house.cells();
                diagram.pattern(position.candidates(*cells, *digits), Role::Pattern);
            }
            Proof::Fish { digit, base, fins, .. } => {
                diagram.area = base.iter().copied().map(Unit::cells).collect();
                diagram.pattern(position.candidates(diagram.area, *digit), Role::Pattern);
                diagram.mark(position.candidates(*fins, *digit), Role::Contrast);
            }
            Proof::StrongLinks { digit, links } => {
                diagram.area = links.iter().map(|link| link.house).collect();
                let mut nodes = Vec::new();
                for (index, end) in links.iter().flat_map(|link| link.ends).enumerate() {
                    diagram.pattern(position.candidates(end, *digit), role_along_chain(index % 2 == 1));
                    nodes.extend(end.first().map(|cell| cell.with(*digit)));
                }
                diagram.alternate(&nodes);
            }
            Proof::AlmostLocked { sets, linking } => {
                diagram.pattern(position.candidates(sets[0] | sets[1], DigitSet::ALL), Role::Pattern);
                diagram.mark(position.candidates(sets[0] | sets[1], *linking), Role::Contrast);
                for digit in linking.iter() {
                    let [from, to] = sets.map(|set| position.candidates(set, digit)[0]);
                    diagram.links.push(Link { from, to, strong: false });
                }
            }
            Proof::Deadly { cells, guardians, escape } => {
                // A BUG is every open cell; marking them all would hide the guardians.
                if *cells != position.open() {
                    diagram.pattern(position.candidates(*cells, DigitSet::ALL), Role::Pattern);
                }
                diagram.pattern(guardians.clone(), Role::Contrast);
                if let Escape::Subset { house, .. } | Escape::LockedDigit { house, .. } = escape {
                    diagram.area = house.cells();
                }
                if let Escape::Subset { cells, digits, .. } = escape {
                    diagram.pattern(position.candidates(*cells, *digits), Role::Contrast);
                }
            }
            Proof::Chain { nodes, closed } => {
                for (index, &node) in nodes.iter().enumerate() {
                    diagram.pattern(vec![node], role_along_chain(index % 2 == 1));
                }
                diagram.alternate(&[nodes, &nodes[..usize::from(*closed)]].concat());
            }
            Proof::Contradiction(inferences) => self.draw_inferences(diagram, inferences),
            Proof::Cases { house, branches } => {
                diagram.area = house.iter().copied().collect();
                branches.iter().for_each(|branch| self.draw_inferences(diagram, branch));
            }
        }
    }

    fn draw_inferences(&self, diagram: &mut Diagram, inferences: &[Inference]) {
        for inference in inferences {
            let (to, strong) = (inference.candidate, inference.holds);
            diagram.mark(vec![to], role_along_chain(strong));
            diagram.links.extend(inference.premises(&self.position).into_iter().map(|from| Link { from, to, strong }));
            if inference.cause == Cause::Assumed {
                diagram.cells |= to.cell;
            }
        }
    }
}
