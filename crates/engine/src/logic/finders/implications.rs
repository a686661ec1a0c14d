//! What follows from assuming one candidate true or false, found breadth first.
//! Every chain and net is read off this one search.

use crate::logic::position::Position;
use crate::logic::proof::{Cause, Inference};
use crate::{Candidate, CellMap, CellSet, Digit};
use std::borrow::Cow;

/// Which links may be followed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Links {
    /// Only those within one digit.
    OneDigit,
    /// From cell to cell by a digit, and on through cells with two candidates.
    TwoCandidateCells,
    All,
}

impl Links {
    /// Visits what is false if the candidate is true, apart from its digit in the `excluded` cells.
    pub fn for_each_rival(
        self,
        position: &Position,
        own @ Candidate { cell, digit }: Candidate,
        excluded: CellSet,
        mut visit: impl FnMut(Candidate),
    ) {
        if self == Self::All {
            (position.options(cell) - digit).iter().for_each(|other| visit(cell.with(other)));
            position.linked_rivals(own).iter().copied().for_each(&mut visit);
        }
        ((position.places(digit) & position.peers(cell)) - excluded).iter().for_each(|peer| visit(peer.with(digit)));
    }

    /// Visits what is true if the candidate is false, with the reason.
    pub fn for_each_last_option(
        self,
        position: &Position,
        Candidate { cell, digit }: Candidate,
        mut visit: impl FnMut(Candidate, Cause),
    ) {
        if self != Self::OneDigit
            && let Some(last) = (position.options(cell) - digit).only()
        {
            visit(cell.with(last), Cause::LastInCell);
        }
        if self != Self::TwoCandidateCells {
            let others = position.places(digit) - cell;
            for house in position.geometry().houses_of(cell) {
                if let Some(last) = (others & house.cells()).only() {
                    visit(last.with(digit), Cause::LastInHouse(house.index()));
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub links: Links,
    /// Whether earlier inferences count when looking for a last candidate, which makes a net.
    pub remembers: bool,
}

pub(super) struct Implications<'a> {
    position: &'a Position,
    rules: Rules,
    within: CellSet,
    /// In the order found, each with its distance from the assumption.
    found: Vec<(Inference, u8)>,
    /// The false and the true candidates, by digit.
    known: [[CellSet; Digit::MOST]; 2],
    /// Where each known inference stands in `found`.
    order: Vec<[CellMap<u16>; 2]>,
    /// The candidate that came out both true and false.
    pub contradiction: Option<Candidate>,
    /// What has followed from an assumption with no contradiction, and so cannot lead to one either.
    harmless: [[CellSet; Digit::MOST]; 2],
}

impl<'a> Implications<'a> {
    pub fn new(position: &'a Position, rules: Rules) -> Self {
        let (known, harmless, order) =
            (Default::default(), Default::default(), vec![Default::default(); position.geometry().size.side()]);
        Self { position, rules, within: CellSet::ALL, found: Vec::new(), known, order, contradiction: None, harmless }
    }

    /// Infers nothing about other cells than these from now on.
    pub fn keep_to(&mut self, cells: CellSet) {
        self.within = cells;
    }

    /// Starts again from one assumption, and stops at a contradiction or `reach` links away.
    pub fn assume(&mut self, candidate: Candidate, holds: bool, reach: u8) {
        self.found.clear();
        self.known = Default::default();
        self.contradiction = None;
        self.add(candidate, holds, Cause::Assumed, 0);
        let mut remaining = Cow::Borrowed(self.position);
        let (position, links, mut next) = (self.position, self.rules.links, 0);
        while let Some(&(Inference { candidate, holds, .. }, depth)) = self.found.get(next) {
            if depth >= reach || self.contradiction.is_some() {
                return;
            }
            next += 1;
            if holds {
                let (cause, excluded) = (Cause::ExcludedBy(candidate), self.cells(candidate.digit, false));
                links.for_each_rival(position, candidate, excluded, |rival| self.add(rival, false, cause, depth + 1));
            } else {
                if self.rules.remembers {
                    remaining.to_mut().remove(candidate);
                }
                links.for_each_last_option(&remaining, candidate, |last, cause| self.add(last, true, cause, depth + 1));
            }
        }
    }

    /// Follows one assumption only to see whether it ends in a contradiction.
    pub fn refute(&mut self, candidate: Candidate, holds: bool) -> Option<Candidate> {
        if self.harmless[usize::from(holds)][candidate.digit.index()].contains(candidate.cell) {
            return None;
        }
        self.assume(candidate, holds, u8::MAX);
        if self.contradiction.is_none() {
            for (harmless, &known) in self.harmless.as_flattened_mut().iter_mut().zip(self.known.as_flattened()) {
                *harmless |= known;
            }
        }
        self.contradiction
    }

    #[inline(always)]
    fn add(&mut self, candidate: Candidate, holds: bool, cause: Cause, depth: u8) {
        let Candidate { cell, digit } = candidate;
        let [side, other_side] = [holds, !holds].map(usize::from);
        if self.contradiction.is_some() || !self.within.contains(cell) || self.known[side][digit.index()].contains(cell)
        {
            return;
        }
        self.known[side][digit.index()] |= cell;
        self.order[digit.index()][side][cell] = self.found.len() as u16;
        self.found.push((Inference { candidate, holds, cause }, depth));
        if self.known[other_side][digit.index()].contains(cell) {
            self.contradiction = Some(candidate);
        }
    }

    /// The cells where `digit` is known to be true, or known to be false.
    pub fn cells(&self, digit: Digit, holds: bool) -> CellSet {
        self.known[usize::from(holds)][digit.index()]
    }

    fn index_of(&self, Candidate { cell, digit }: Candidate, holds: bool) -> usize {
        self.order[digit.index()][usize::from(holds)][cell].into()
    }

    /// How many links a known inference is from the assumption.
    pub fn depth(&self, candidate: Candidate, holds: bool) -> usize {
        self.found[self.index_of(candidate, holds)].1.into()
    }

    /// The inferences that known `goals` rest on, and the goals, in the order they were found.
    pub fn proof_of(&self, goals: &[(Candidate, bool)]) -> Vec<Inference> {
        let mut needed = vec![false; self.found.len()];
        for &(candidate, holds) in goals {
            needed[self.index_of(candidate, holds)] = true;
        }
        let mut proof = Vec::new();
        for (index, &(inference, _)) in self.found.iter().enumerate().rev() {
            if needed[index] {
                proof.push(inference);
                inference
                    .for_each_premise(self.position, |premise| needed[self.index_of(premise, !inference.holds)] = true);
            }
        }
        proof.reverse();
        proof
    }
}

impl Inference {
    /// The candidates it follows from: a true one if it is false, false ones if it is true.
    pub(crate) fn premises(&self, position: &Position) -> Vec<Candidate> {
        let mut premises = Vec::new();
        self.for_each_premise(position, |premise| premises.push(premise));
        premises
    }

    fn for_each_premise(&self, position: &Position, mut visit: impl FnMut(Candidate)) {
        let Candidate { cell, digit } = self.candidate;
        match self.cause {
            Cause::Assumed => {}
            Cause::ExcludedBy(rival) => visit(rival),
            Cause::LastInCell => (position.options(cell) - digit).iter().for_each(|other| visit(cell.with(other))),
            Cause::LastInHouse(house) => {
                let places = position.places(digit) & position.geometry().houses[usize::from(house)];
                (places - cell).iter().for_each(|other| visit(other.with(digit)));
            }
        }
    }
}

/// Explainer's surcharge in tenths for a proof of so many nodes.
pub(super) fn length_surcharge(nodes: usize) -> u8 {
    let thresholds = (1..12).flat_map(|power| [2 << power, 3 << power]);
    thresholds.take_while(|&threshold| nodes > threshold + 2).count() as u8
}
