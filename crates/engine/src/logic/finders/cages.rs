//! What follows from one cage's sum.

use super::Wanted;
use crate::logic::proof::{CageProof, Proof};
use crate::logic::{Step, Technique, position::Position};
use crate::{Cage, Candidate, Cell, CellSet, Digit, DigitSet};

/// The ways to finish a cage with the candidates that its open cells have.
pub(crate) struct Fillings {
    pub open: CellSet,
    /// What those cells add up to.
    pub left: usize,
    /// The sets of digits that fit, in some order.
    pub ways: Vec<DigitSet>,
    /// For each open cell, the digits that it has in any of those orders.
    used: [DigitSet; 9],
}

impl Fillings {
    pub fn of(position: &Position, cage: &Cage) -> Self {
        let open = cage.cells & position.open();
        let left = cage.sum.saturating_sub(cage.digits_in(position.grid()).sum());
        let mut options = [DigitSet::EMPTY; 9];
        options.iter_mut().zip(open).for_each(|(options, cell)| *options = position.options(cell));
        let mut fillings = Self { open, left, ways: Vec::new(), used: Default::default() };
        fillings.extend(&options[..open.len()], DigitSet::EMPTY, left, &mut [None; 512]);
        fillings
    }

    /// Whether the digits `taken` by the first cells can be completed. That does not depend on their order.
    fn extend(&mut self, options: &[DigitSet], taken: DigitSet, left: usize, known: &mut [Option<bool>; 512]) -> bool {
        if let Some(completes) = known[usize::from(taken.bits())] {
            return completes;
        }
        let Some(&own) = options.get(taken.len()) else {
            self.ways.extend((left == 0).then_some(taken));
            return *known[usize::from(taken.bits())].insert(left == 0);
        };
        // The cells after this one make 1 to 9 each.
        let later = options.len() - taken.len() - 1;
        let in_reach = |digit: &Digit| (later..=9 * later).contains(&left.wrapping_sub(digit.get().into()));
        let mut completes = false;
        for digit in (own - taken).iter().filter(in_reach) {
            if self.extend(options, taken | digit, left - usize::from(digit.get()), known) {
                self.used[taken.len()] |= digit;
                completes = true;
            }
        }
        known[usize::from(taken.bits())] = Some(completes);
        completes
    }

    fn unused(&self, position: &Position) -> Vec<Candidate> {
        let of_cell =
            |(cell, used): (Cell, DigitSet)| (position.options(cell) - used).iter().map(move |digit| cell.with(digit));
        self.open.iter().zip(self.used).flat_map(of_cell).collect()
    }
}

fn open_cages(position: &Position) -> impl Iterator<Item = &Cage> {
    position.geometry().cages.iter().filter(|cage| cage.cells.meets(position.open()))
}

fn remainder_of(position: &Position, cage: &Cage) -> Option<Candidate> {
    let cell = (cage.cells & position.open()).only()?;
    Some(cell.with(Digit::new(cage.sum.checked_sub(cage.digits_in(position.grid()).sum())? as u8)?))
}

/// The last empty cell of a cage takes what is left of its sum.
pub fn remainder(position: &Position, wanted: Wanted) -> Option<Step> {
    open_cages(position).find_map(|cage| {
        let proof = Proof::Cage(*cage, CageProof::Remainder);
        Some(Step::placing(position, Technique::CageRemainder, 11, remainder_of(position, cage)?, proof)).filter(wanted)
    })
}

/// Of the cages with a candidate that no filling uses, the one with the fewest ways: people start there too.
pub fn combination(position: &Position, wanted: Wanted) -> Option<Step> {
    let fruitful = open_cages(position).filter_map(|cage| {
        let fillings = Fillings::of(position, cage);
        let unused = fillings.unused(position);
        (!unused.is_empty()).then_some(((fillings.ways.len(), fillings.open.len()), cage, unused))
    });
    let mut fruitful: Vec<_> = fruitful.collect();
    fruitful.sort_by_key(|(effort, ..)| *effort);
    fruitful.into_iter().find_map(|(_, cage, unused)| {
        let proof = || Proof::Cage(*cage, CageProof::Combinations);
        Step::removing(position, Technique::CageCombination, 24, unused, proof).filter(wanted)
    })
}

/// A digit that a cage must have: because all its ways do, or because a house has no other place for it.
pub fn locked(position: &Position, wanted: Wanted) -> Option<Step> {
    let step = |eliminations, cage: &Cage, proof| {
        Step::removing(position, Technique::LockedInCage, 27, eliminations, || Proof::Cage(*cage, proof)).filter(wanted)
    };
    open_cages(position).find_map(|cage| {
        let Fillings { open, ways, .. } = Fillings::of(position, cage);
        let in_every_way = ways.iter().fold(DigitSet::ALL, |common, &way| common & way);
        let by_ways = in_every_way.iter().find_map(|digit| {
            let seeing = position.geometry().common_peers(position.places(digit) & open);
            step(position.candidates(seeing, digit), cage, CageProof::InEveryWay(digit))
        });
        let in_some_way: DigitSet = ways.iter().copied().collect();
        by_ways.or_else(|| {
            position.houses().filter(|&house| (open & house).len() > 1).find_map(|house| {
                let is_confined = |&digit: &Digit| {
                    let places = position.places(digit) & house;
                    !places.is_empty() && places.is_subset(open)
                };
                in_some_way.iter().filter(is_confined).find_map(|digit| {
                    let with_digit: DigitSet = ways.iter().copied().filter(|way| way.contains(digit)).collect();
                    let gone = [
                        position.candidates(open - house, digit),
                        position.candidates(open, DigitSet::ALL - with_digit),
                    ];
                    step(gone.concat(), cage, CageProof::Confined(digit, house))
                })
            })
        })
    })
}

/// Places every remainder, without the cost of recording steps.
pub fn fill_remainders(position: &mut Position) {
    for index in 0..position.geometry().cages.len() {
        if let Some(single) = remainder_of(position, &position.geometry().cages[index]) {
            position.place(single);
        }
    }
}

/// Removes what every cage's combinations rule out, and tells whether that was anything. `settled` holds the
/// candidates that each cell had when its cage was last looked at.
pub fn prune(position: &mut Position, settled: &mut [DigitSet; 81]) -> bool {
    let mut has_removed = false;
    for index in 0..position.geometry().cages.len() {
        let cage = position.geometry().cages[index];
        if cage.cells.iter().any(|cell| position.options(cell) != settled[cell.index()]) {
            let unused = Fillings::of(position, &cage).unused(position);
            has_removed |= !unused.is_empty();
            unused.into_iter().for_each(|candidate| position.remove(candidate));
            cage.cells.iter().for_each(|cell| settled[cell.index()] = position.options(cell));
        }
    }
    has_removed
}
