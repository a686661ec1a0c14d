use super::nets::MOST_AT_ONCE;
use crate::logic::Step;
use crate::logic::proof::{Cause, Escape, Group, Inference, Proof, SumProof};
use crate::{Candidate, Cell, CellSet, Digit, DigitSet};
use serde::{Deserialize, Serialize};

/// What to draw on the board to show a step. A [`Scene`](super::Scene) calls its area shaded and its cells yellow, and
/// its marks blue, framed, green and red, in the order of the [`Role`]s.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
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
    pub(super) fn mark(&mut self, candidates: Vec<Candidate>, role: Role) {
        self.marks.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    pub(super) fn pattern(&mut self, candidates: Vec<Candidate>, role: Role) {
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
            Proof::NakedSingle(candidate) | Proof::ClueSingle(candidate, _) | Proof::Guess(candidate) => {
                candidate.cell.into()
            }
            Proof::Fish { digit, .. } | Proof::StrongLinks { digit, .. } => self.position.places(*digit),
            Proof::CommonPeers(_, house) => house.cells(),
            Proof::Sum(sum, _) => sum.cells,
            Proof::Limits(limits, _) => self.cells_of(*limits),
            Proof::Equation(equation) => equation.houses(self.position.geometry()).into_iter().collect(),
            Proof::Leftovers { lines, .. } => lines.iter().copied().collect(),
            Proof::AlmostLocked { sets, .. } => sets[0] | sets[1],
            Proof::Deadly { guardians, .. } => guardians.iter().map(|guardian| guardian.cell).collect(),
            Proof::Chain { nodes, .. } => CellSet::of(nodes[0].cell) | nodes[nodes.len() - 1].cell,
            Proof::Colours { digits, sides, .. } => {
                digits.only().map_or(sides[0] | sides[1], |digit| self.position.places(digit))
            }
            Proof::Rectangle(corners, _) => corners.iter().map(|corner| corner.cell).collect(),
            Proof::SueDeCoq { core: middle, .. } | Proof::AlmostLockedWing { pivot: middle, .. } => *middle,
            Proof::Grouped(links) => links[0].ends[0].cells | links[links.len() - 1].ends[1].cells,
            Proof::Net(case) => case.assumed.cell.into(),
            Proof::Contradiction(inferences) => inferences[0].candidate.cell.into(),
            Proof::Cases { branches, .. } => branches.iter().map(|branch| branch[0].candidate.cell).collect(),
        }
    }

    /// The step as a drawing.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = self.drawing_of(&self.proof);
        diagram.mark(self.eliminations.clone(), Role::Removed);
        diagram.mark(self.placement.into_iter().collect(), Role::Placed);
        // The argument of a chain ends with its two ends.
        if let [first, .., last] = self.strong_links()[..] {
            diagram.cells = first.ends[0].cells | last.ends[1].cells;
        }
        diagram
    }

    /// The step's proof or a part of it, without what follows.
    pub(super) fn drawing_of(&self, proof: &Proof) -> Diagram {
        let mut diagram = Diagram::default();
        self.draw_proof(proof, &mut diagram);
        diagram
    }

    fn draw_proof(&self, proof: &Proof, diagram: &mut Diagram) {
        let position = &self.position;
        match proof {
            Proof::HiddenSingle(_, house) => {
                (diagram.area, diagram.cells) = (house.cells(), self.blockers().unwrap_or_default());
            }
            Proof::NakedSingle(single) => {
                (diagram.area, diagram.cells) = (position.peers(single.cell), self.blockers().unwrap_or_default());
            }
            Proof::Guess(_) => {}
            Proof::CommonPeers(digit, house) => {
                diagram.area = house.cells();
                diagram.pattern(position.candidates(*house, *digit), Role::Pattern);
            }
            Proof::Sum(sum, SumProof::Confined(digit, house)) => {
                (diagram.area, diagram.cells) = (house.cells(), sum.cells);
                diagram.mark(position.candidates(*house, *digit), Role::Pattern);
            }
            Proof::Sum(sum, SumProof::InEveryWay(digit)) => {
                diagram.cells = sum.cells;
                diagram.mark(position.candidates(sum.cells, *digit), Role::Pattern);
            }
            Proof::Sum(sum, _) => diagram.cells = sum.cells,
            Proof::Limits(limits, proof) => self.draw_limits(*limits, proof, diagram),
            Proof::ClueSingle(single, _) => {
                diagram.area = self.cells_around(single.cell);
                diagram.cells = diagram.area - position.open();
            }
            Proof::Equation(equation) => (diagram.area, diagram.cells) = (self.focus(), equation.cells()),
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
                diagram.area = base.iter().copied().collect();
                diagram.pattern(position.candidates(diagram.area, *digit), Role::Pattern);
                diagram.mark(position.candidates(*fins, *digit), Role::Contrast);
            }
            Proof::StrongLinks { digit, links } => {
                diagram.area = links.iter().map(|link| link.house).collect();
                self.draw_groups(
                    diagram,
                    links.iter().flat_map(|link| link.ends).map(|cells| Group { cells, digit: *digit }),
                );
            }
            Proof::Grouped(links) => self.draw_groups(diagram, links.iter().flat_map(|link| link.ends)),
            Proof::Colours { digits, sides, links, .. } => {
                diagram.pattern(position.candidates(sides[0], *digits), Role::Pattern);
                diagram.pattern(position.candidates(sides[1], *digits), Role::Contrast);
                if let Some(digit) = digits.first() {
                    let link =
                        |&[from, to]: &[Cell; 2]| Link { from: from.with(digit), to: to.with(digit), strong: true };
                    diagram.links.extend(links.iter().map(link));
                }
            }
            Proof::Rectangle(corners, inferences) => {
                diagram.cells = corners.iter().map(|corner| corner.cell).collect();
                self.draw_inferences(diagram, inferences);
            }
            Proof::SueDeCoq { core, wings: [(in_box, block), (in_line, line)] } => {
                diagram.area = block.cells() | *line;
                diagram.pattern(position.candidates(*core | *in_box | *in_line, DigitSet::ALL), Role::Pattern);
                diagram.mark(position.candidates(*core | *in_line, self.digits_in(*in_line)), Role::Contrast);
            }
            Proof::AlmostLockedWing { pivot, wings } => {
                diagram.pattern(position.candidates(*pivot | wings[0].0 | wings[1].0, DigitSet::ALL), Role::Pattern);
                wings.iter().for_each(|&(wing, digit)| self.draw_linking(diagram, [*pivot, wing], digit));
            }
            Proof::Net(case) if self.is_long() => diagram.cells = case.assumed.cell.into(),
            Proof::Net(case) => *diagram = self.scenes_of_case(case, MOST_AT_ONCE).remove(0).diagram,
            Proof::AlmostLocked { sets, .. } if self.pivot().is_some() => self.draw_wing(diagram, sets[0] | sets[1]),
            Proof::AlmostLocked { sets, linking } => {
                diagram.pattern(position.candidates(sets[0] | sets[1], DigitSet::ALL), Role::Pattern);
                linking.iter().for_each(|digit| self.draw_linking(diagram, *sets, digit));
            }
            Proof::Deadly { cells, guardians, escape } => {
                // A BUG is every open cell; marking them all would hide the guardians.
                if *cells != position.open() {
                    diagram.pattern(position.candidates(*cells, DigitSet::ALL), Role::Pattern);
                }
                diagram.cells |= *cells - position.open();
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

    /// The cell that sees both wings of an XY-Wing or an XYZ-Wing, unless the two are linked in more ways.
    pub(super) fn pivot(&self) -> Option<Cell> {
        let Proof::AlmostLocked { sets: [body, tip], linking } = self.proof else { return None };
        let pivot =
            body.iter().filter(|&cell| self.position.options(cell).meets(linking)).collect::<CellSet>().only()?;
        let (options, target) = (self.position.options(pivot), self.removed_digits().only()?);
        let link = |wing: CellSet| (self.position.options(wing.only()?) - target).only();
        let links = DigitSet::from(link(body - pivot)?) | link(tip)?;
        (links.len() == 2 && links == options - target).then_some(pivot)
    }

    fn draw_wing(&self, diagram: &mut Diagram, cells: CellSet) {
        let (pivot, target): (CellSet, _) = (self.pivot().into_iter().collect(), self.removed_digits());
        (diagram.cells, diagram.area) = (pivot, cells - pivot);
        diagram.mark(self.position.candidates(cells, target), Role::Pattern);
        for wing in cells - pivot {
            let links = self.position.options(wing) - target;
            links.iter().for_each(|digit| self.draw_linking(diagram, [pivot, wing.into()], digit));
        }
    }

    fn draw_groups(&self, diagram: &mut Diagram, groups: impl Iterator<Item = Group>) {
        let mut nodes = Vec::new();
        for (index, Group { cells, digit }) in groups.enumerate() {
            diagram.pattern(self.position.candidates(cells, digit), role_along_chain(index % 2 == 1));
            nodes.extend(cells.first().map(|cell| cell.with(digit)));
        }
        diagram.alternate(&nodes);
    }

    fn draw_linking(&self, diagram: &mut Diagram, sets: [CellSet; 2], digit: Digit) {
        diagram.mark(self.position.candidates(sets[0] | sets[1], digit), Role::Contrast);
        let [from, to] = sets.map(|set| self.position.candidates(set, digit)[0]);
        diagram.links.push(Link { from, to, strong: false });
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
