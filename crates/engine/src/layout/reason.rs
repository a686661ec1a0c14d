//! Why a clue rules candidates out, as people would say it. Each sort of constraint has reasons that serve any rule, and
//! a rule may put its own before them. A reason only picks among what the constraints rule out, so none can be unsound.

use super::{Balance, Clue, Constraint, Layout, Limit, Limits, Pair, Size};
use crate::{Cell, CellMap, CellSet, Digit, DigitSet, Technique};
use ninefold_text::{StepText, any_of, t};
use std::{fmt, sync::Arc};

/// A rule's own technique, and its reasons, the simplest first.
pub(crate) struct Teaching {
    pub technique: Technique,
    pub reasons: fn(&ClueState) -> Vec<Reason>,
}

/// A sentence in the language that is spoken when it is asked for. It is given a name for its reason's subject.
#[derive(Clone)]
pub(crate) struct Words(Arc<Sentence>);

type Sentence = dyn Fn(&str) -> String + Send + Sync;

impl Words {
    pub fn about(&self, subject: &str) -> String {
        self.0(subject)
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.about("It"))
    }
}

pub(crate) struct Reason {
    /// The cell that its words start from, if any.
    pub subject: Option<Cell>,
    /// What it leaves some cells.
    pub leaves: Vec<(Cell, DigitSet)>,
    pub words: Words,
}

impl Reason {
    pub fn new(
        leaves: impl IntoIterator<Item = (Cell, DigitSet)>,
        words: impl Fn(&str) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { subject: None, leaves: leaves.into_iter().collect(), words: Words(Arc::new(words)) }
    }

    pub fn starting_from(self, cell: Cell) -> Self {
        Self { subject: Some(cell), ..self }
    }
}

/// `7`, or `6 to 9`.
pub(crate) fn span<T: fmt::Display + PartialEq + Sync>([least, most]: [T; 2]) -> String {
    if least == most { least.to_string() } else { t(StepText::Span { least: &least, most: &most }) }
}

/// A clue part of the way through a puzzle.
pub(crate) struct ClueState<'a> {
    pub layout: &'a Layout,
    pub limits: &'a Limits,
    /// Each of its cells' digit, or else its candidates.
    pub held: CellMap<DigitSet>,
}

impl ClueState<'_> {
    pub fn clue(&self) -> &Clue {
        &self.layout.clues()[self.limits.clue]
    }

    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// The lowest and the highest value that a cell can have.
    pub fn ends(&self, cell: Cell) -> [usize; 2] {
        [self.held[cell].first(), self.held[cell].iter().last()].map(|end| end.map_or(0, |digit| digit.get().into()))
    }

    /// Its reasons, each with its technique.
    pub fn reasons(&self) -> Vec<(Technique, Reason)> {
        let own = self.clue().rule.teaching().map(|own| (own.technique, (own.reasons)(self)));
        let shared = [
            (Technique::PartnerDigits, self.unpartnered().into_iter().chain(self.partners()).collect()),
            (Technique::SumBounds, self.sum_bounds()),
        ];
        let with_technique = |(technique, all): (_, Vec<_>)| all.into_iter().map(move |reason| (technique, reason));
        own.into_iter().chain(shared).flat_map(with_technique).collect()
    }

    /// Each pair both ways round: the pair, and the end to start from.
    fn ways(&self) -> impl Iterator<Item = (&Pair, usize)> {
        let pairs = self.limits.list.iter().filter_map(|limit| match limit {
            Limit::Pair(pair) => Some(pair),
            _ => None,
        });
        pairs.flat_map(|pair| [(pair, 0), (pair, 1)])
    }

    /// The digits that go with none, at either end of any pair.
    pub fn unpartnered(&self) -> Option<Reason> {
        let cells: CellSet = self.ways().map(|(pair, end)| pair.cells[end]).collect();
        let partnered: DigitSet = self.ways().map(|(pair, end)| pair.partners(end, self.size().digits())).collect();
        let others = cells.iter().map(|cell| self.held[cell]).collect::<DigitSet>() - partnered;
        let words = move |_: &str| t(StepText::NoPartner { digits: &any_of(others) });
        (!others.is_empty()).then(|| Reason::new(cells.iter().map(|cell| (cell, partnered)), words))
    }

    /// What one cell of a pair leaves the other, from the cells with the fewest candidates.
    fn partners(&self) -> Vec<Reason> {
        let mut ways: Vec<_> = self.ways().collect();
        ways.sort_by_key(|&(pair, end)| self.held[pair.cells[end]].len());
        let reason = |(pair, end): (&Pair, usize)| {
            let (own, all) = (self.held[pair.cells[end]], self.size().digits());
            let left = pair.partners(end, own);
            let words = move |cell: &str| match left.len() > (all - left).len() {
                true => t(StepText::PartnersBar { cell: &cell, digits: &any_of(own), barred: &any_of(all - left) }),
                false => t(StepText::Partners { cell: &cell, digits: &any_of(own), left: &any_of(left) }),
            };
            Reason::new([(pair.cells[1 - end], left)], words).starting_from(pair.cells[end])
        };
        ways.into_iter().map(reason).collect()
    }

    /// What the least and the most of the other cells leave each cell of a sum, from the sides with the fewest cells.
    fn sum_bounds(&self) -> Vec<Reason> {
        let mut sides = Vec::new();
        for constraint in self.layout.constraints_of(self.clue()) {
            let Constraint::Total(terms, total) = constraint else { continue };
            let side = |weight| terms.iter().filter(|term| term.1 == weight).map(|term| term.0).collect::<CellSet>();
            let (added, taken) = (side(1), side(-1));
            if (added | taken).len() == terms.len() {
                sides.extend([(added, taken, total), (taken, added, -total)]);
            }
        }
        sides.sort_by_key(|(own, ..)| own.len());
        let reach = |cells| Balance::reach_of(cells, &self.held, self.layout.geometry());
        let reason = |cell: Cell, others: CellSet, goal @ [least, most]: [i32; 2], is_fixed: bool| {
            let rest = reach(others);
            let left = [(least - rest[1]).max(1), (most - rest[0]).min(self.size().side() as i32)];
            let is_left = |digit: &Digit| (left[0]..=left[1]).contains(&digit.get().into());
            let words = move |cell: &str| {
                let (cell, [left, goal, rest]) = (&cell, &[left, goal, rest].map(span));
                t(match (is_fixed, others.is_empty()) {
                    (true, _) => StepText::SumLeaves { cell, left, goal, rest },
                    (_, true) => StepText::SumOfOthers { cell, left, goal },
                    _ => StepText::SumMatches { cell, left, goal, rest },
                })
            };
            Reason::new([(cell, self.size().digits().iter().filter(is_left).collect())], words).starting_from(cell)
        };
        let of_side = |(own, opposite, total): (CellSet, CellSet, i32)| {
            let goal = reach(opposite).map(|sum| sum + total);
            own.iter().map(move |cell| reason(cell, own - cell, goal, opposite.is_empty()))
        };
        sides.into_iter().flat_map(of_side).collect()
    }
}
