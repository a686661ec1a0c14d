//! Follow an assumption to a contradiction, or every case to one conclusion.

use super::Wanted;
use super::implications::{Implications, Links, Rules, length_surcharge};
use super::refutations::{Numbers, Refutations};
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Candidate, CellSet, DigitSet, House};
use std::cell::OnceCell;

pub fn nishio(position: &Position, wanted: Wanted) -> Option<Step> {
    let mut search =
        Search::new(position, Technique::Nishio, 75, Rules { links: Links::OneDigit, remembers: true }, wanted);
    search.refute_assumptions();
    search.best
}

pub fn chain(position: &Position, wanted: Wanted) -> Option<Step> {
    let position = &position.with_clue_links();
    let mut search =
        Search::new(position, Technique::ForcingChain, 80, Rules { links: Links::All, remembers: false }, wanted);
    search.compare_cases();
    search.best
}

pub fn net(position: &Position, wanted: Wanted) -> Option<Step> {
    let position = &position.with_clue_links();
    let mut search =
        Search::new(position, Technique::ForcingNet, 85, Rules { links: Links::All, remembers: true }, wanted);
    search.refute_assumptions();
    search.compare_cases();
    search.best
}

struct Search<'a> {
    position: &'a Position,
    technique: Technique,
    base: u8,
    rules: Rules,
    wanted: Wanted<'a>,
    best: Option<Step>,
    fewest_nodes: usize,
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, technique: Technique, base: u8, rules: Rules, wanted: Wanted<'a>) -> Self {
        Self { position, technique, base, rules, wanted, best: None, fewest_nodes: usize::MAX }
    }

    fn refute_assumptions(&mut self) {
        let mut implications = Implications::new(self.position, self.rules);
        let digits = if self.rules.links == Links::OneDigit { self.position.focus.digits } else { DigitSet::ALL };
        for assumed in self.position.candidates(CellSet::ALL, digits) {
            for holds in [true, false] {
                let Some(clash) = implications.refute(assumed, holds) else { continue };
                let sides = [(clash, true), (clash, false)];
                let nodes = sides.iter().map(|&side| implications.proof_of(&[side]).len()).sum();
                self.offer(assumed, !holds, nodes, || Proof::Contradiction(implications.proof_of(&sides)));
            }
        }
    }

    fn compare_cases(&mut self) {
        let candidates = self.position.candidates(CellSet::ALL, DigitSet::ALL);
        let (position, rules) = (self.position, self.rules);
        // An assumption is traced only if it is among cases that might agree.
        let exclusions =
            (!rules.remembers).then(|| Refutations::new(position, rules.links, DigitSet::ALL).exclusions(position));
        let might_agree = |cases: &[usize]| exclusions.as_ref().is_none_or(|table| table.have_common_column(cases));
        let outcomes: Vec<_> = candidates.iter().map(|_| OnceCell::new()).collect();
        let outcome = |case: usize| {
            &**outcomes[case].get_or_init(|| {
                let mut implications = Box::new(Implications::new(position, rules));
                implications.assume(candidates[case], true, u8::MAX);
                implications
            })
        };
        let numbers = Numbers::of(&candidates);
        let cells = position.open().iter().map(|cell| (None, CellSet::of(cell), DigitSet::ALL));
        let houses = position
            .houses()
            .flat_map(|house| position.digits().iter().map(move |digit| (Some(house), house.cells(), digit.into())));
        let mut cases = Vec::new();
        for (house, cells, digits) in cells.chain(houses) {
            cases.clear();
            for digit in digits & position.digits() {
                cases.extend((position.places(digit) & cells).iter().map(|cell| numbers.get(cell.with(digit))));
            }
            if cases.len() > 1 && might_agree(&cases) {
                self.offer_common_results(house, &cases.iter().copied().map(outcome).collect::<Vec<_>>());
            }
        }
    }

    fn offer_common_results(&mut self, house: Option<House>, cases: &[&Implications]) {
        for (digit, holds) in self.position.digits().iter().flat_map(|digit| [(digit, true), (digit, false)]) {
            let common = cases.iter().fold(CellSet::ALL, |cells, case| cells & case.cells(digit, holds));
            for result in common.iter().map(|cell| cell.with(digit)) {
                let at_least: usize = cases.iter().map(|case| case.depth(result, holds) + 1).sum();
                if at_least < self.fewest_nodes {
                    let branches: Vec<_> = cases.iter().map(|case| case.proof_of(&[(result, holds)])).collect();
                    self.offer(result, holds, branches.iter().map(Vec::len).sum(), || Proof::Cases { house, branches });
                }
            }
        }
    }

    fn offer(&mut self, result: Candidate, holds: bool, nodes: usize, proof: impl FnOnce() -> Proof) {
        if nodes < self.fewest_nodes {
            let tenths = self.base + length_surcharge(nodes);
            let step = if holds {
                Some(Step::placing(self.position, self.technique, tenths, result, proof()))
            } else {
                Step::removing(self.position, self.technique, tenths, vec![result], proof)
            };
            if step.as_ref().is_some_and(self.wanted) {
                (self.best, self.fewest_nodes) = (step, nodes);
            }
        }
    }
}
