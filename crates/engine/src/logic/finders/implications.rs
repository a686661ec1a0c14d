//! What follows from assuming one candidate true or false, found breadth first.
//! Every chain and net is read off this one search.

use crate::logic::position::Position;
use crate::logic::proof::{Cause, Inference};
use crate::{Candidate, CellSet, Digit, DigitSet};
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
    known: [[CellSet; 9]; 2],
    /// Where each known inference stands in `found`.
    order: Box<[[[u16; 81]; 9]; 2]>,
    /// The candidate that came out both true and false.
    pub contradiction: Option<Candidate>,
    /// What has followed from an assumption with no contradiction, and so cannot lead to one either.
    harmless: [[CellSet; 9]; 2],
}

impl<'a> Implications<'a> {
    pub fn new(position: &'a Position, rules: Rules) -> Self {
        let (known, harmless, order) = (Default::default(), Default::default(), Box::new([[[0; 81]; 9]; 2]));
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
        let mut next = 0;
        while let Some(&(inference, depth)) = self.found.get(next) {
            if depth >= reach || self.contradiction.is_some() {
                return;
            }
            next += 1;
            if inference.holds {
                self.exclude_rivals(inference.candidate, depth + 1);
            } else {
                if self.rules.remembers {
                    remaining.to_mut().remove(inference.candidate);
                }
                self.find_last_options(&remaining, inference.candidate, depth + 1);
            }
        }
    }

    /// The same, where only a contradiction is of use.
    pub fn refute(&mut self, candidate: Candidate, holds: bool, reach: u8) -> Option<Candidate> {
        if self.harmless[usize::from(holds)][candidate.digit.index()].contains(candidate.cell) {
            return None;
        }
        self.assume(candidate, holds, reach);
        let is_exhausted = self.found.last().is_some_and(|&(_, depth)| depth < reach);
        if is_exhausted && self.contradiction.is_none() {
            for (harmless, &known) in self.harmless.as_flattened_mut().iter_mut().zip(self.known.as_flattened()) {
                *harmless |= known;
            }
        }
        self.contradiction
    }

    fn exclude_rivals(&mut self, candidate: Candidate, depth: u8) {
        let Candidate { cell, digit } = candidate;
        if self.rules.links == Links::All {
            for other in (self.position.options(cell) - digit).iter() {
                self.add(cell.with(other), false, Cause::ExcludedBy(candidate), depth);
            }
        }
        for peer in ((self.position.places(digit) & self.position.peers(cell)) - self.cells(digit, false)).iter() {
            self.add(peer.with(digit), false, Cause::ExcludedBy(candidate), depth);
        }
    }

    fn find_last_options(&mut self, remaining: &Position, Candidate { cell, digit }: Candidate, depth: u8) {
        if self.rules.links != Links::OneDigit
            && let Some(last) = (remaining.options(cell) - digit).only()
        {
            self.add(cell.with(last), true, Cause::LastInCell, depth);
        }
        if self.rules.links != Links::TwoCandidateCells {
            for house in self.position.geometry().houses_of(cell) {
                if let Some(last) = ((remaining.places(digit) & house) - cell).only() {
                    self.add(last.with(digit), true, Cause::LastInHouse(house.index()), depth);
                }
            }
        }
    }

    fn add(&mut self, candidate: Candidate, holds: bool, cause: Cause, depth: u8) {
        let Candidate { cell, digit } = candidate;
        if self.contradiction.is_some() || !(self.within - self.cells(digit, holds)).contains(cell) {
            return;
        }
        self.known[usize::from(holds)][digit.index()] |= cell;
        self.order[usize::from(holds)][digit.index()][cell.index()] = self.found.len() as u16;
        self.found.push((Inference { candidate, holds, cause }, depth));
        if self.cells(digit, !holds).contains(cell) {
            self.contradiction = Some(candidate);
        }
    }

    /// The cells where `digit` is known to be true, or known to be false.
    pub fn cells(&self, digit: Digit, holds: bool) -> CellSet {
        self.known[usize::from(holds)][digit.index()]
    }

    fn index_of(&self, Candidate { cell, digit }: Candidate, holds: bool) -> usize {
        self.order[usize::from(holds)][digit.index()][cell.index()].into()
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
                for premise in inference.premises(self.position) {
                    needed[self.index_of(premise, !inference.holds)] = true;
                }
            }
        }
        proof.reverse();
        proof
    }
}

impl Inference {
    /// The candidates it follows from: a true one if it is false, false ones if it is true.
    pub(crate) fn premises(&self, position: &Position) -> Vec<Candidate> {
        let Candidate { cell, digit } = self.candidate;
        match self.cause {
            Cause::Assumed => Vec::new(),
            Cause::ExcludedBy(rival) => vec![rival],
            Cause::LastInCell => position.candidates(cell, DigitSet::ALL - digit),
            Cause::LastInHouse(house) => {
                position.candidates(position.geometry().houses[usize::from(house)].cells() - cell, digit)
            }
        }
    }
}

/// Explainer's surcharge in tenths for a proof of so many nodes.
pub(super) fn length_surcharge(nodes: usize) -> u8 {
    let thresholds = (1..12).flat_map(|power| [2 << power, 3 << power]);
    thresholds.take_while(|&threshold| nodes > threshold + 2).count() as u8
}
