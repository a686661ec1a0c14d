//! What follows from one sum.

use super::Wanted;
use crate::logic::proof::{Proof, SumProof};
use crate::logic::{Step, Technique, position::Position};
use crate::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet, Size, Sum};

/// The ways to finish a sum with the candidates that its open cells have.
pub(crate) struct Fillings {
    pub open: CellSet,
    /// What those cells add up to.
    pub left: usize,
    /// The sets of digits that fit, in some order.
    pub ways: Vec<DigitSet>,
    side: usize,
    /// For each open cell, the digits that it has in any of those orders.
    used: [DigitSet; Digit::MOST],
}

impl Fillings {
    pub fn of(position: &Position, sum: &Sum) -> Self {
        let open = sum.cells & position.open();
        let left = sum.total.saturating_sub(sum.digits_in(position.grid()).sum());
        Self::among(open, left, position.geometry().size.side(), |cell| position.options(cell))
    }

    /// Leaves a sum's cells the digits that some filling has, if there is one.
    pub fn narrow(sum: &Sum, held: &mut CellMap<DigitSet>, size: Size) -> Option<()> {
        let Self { ways, used, .. } = Self::among(sum.cells, sum.total, size.side(), |cell| held[cell]);
        sum.cells.iter().zip(used).for_each(|(cell, used)| held[cell] = used);
        (!ways.is_empty()).then_some(())
    }

    fn among(open: CellSet, left: usize, side: usize, of_cell: impl Fn(Cell) -> DigitSet) -> Self {
        let mut options = [DigitSet::EMPTY; Digit::MOST];
        options.iter_mut().zip(open).for_each(|(options, cell)| *options = of_cell(cell));
        let mut fillings = Self { open, left, side, ways: Vec::new(), used: Default::default() };
        fillings.extend(&options[..open.len()], DigitSet::EMPTY, left, &mut vec![None; 1 << side]);
        fillings
    }

    /// Whether the digits `taken` by the first cells can be completed. That does not depend on their order.
    fn extend(&mut self, options: &[DigitSet], taken: DigitSet, left: usize, known: &mut [Option<bool>]) -> bool {
        if let Some(completes) = known[usize::from(taken.bits())] {
            return completes;
        }
        let Some(&own) = options.get(taken.len()) else {
            self.ways.extend((left == 0).then_some(taken));
            return *known[usize::from(taken.bits())].insert(left == 0);
        };
        // The cells after this one make at least 1 each, and at most the highest digit.
        let (later, side) = (options.len() - taken.len() - 1, self.side);
        let in_reach = |digit: &Digit| (later..=side * later).contains(&left.wrapping_sub(digit.get().into()));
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

fn open_sums(position: &Position) -> impl Iterator<Item = &Sum> {
    position.geometry().sums.iter().filter(|sum| sum.cells.meets(position.open()))
}

fn remainder_of(position: &Position, sum: &Sum) -> Option<Candidate> {
    let cell = (sum.cells & position.open()).only()?;
    Some(cell.with(position.geometry().size.digit(sum.total.checked_sub(sum.digits_in(position.grid()).sum())?)?))
}

/// The last empty cell of a sum takes what is left of its total.
pub fn remainder(position: &Position, wanted: Wanted) -> Option<Step> {
    open_sums(position).find_map(|sum| {
        let proof = Proof::Sum(*sum, SumProof::Remainder);
        Some(Step::placing(position, Technique::CageRemainder, 11, remainder_of(position, sum)?, proof)).filter(wanted)
    })
}

/// Of the sums with a candidate that no filling uses, the one with the fewest ways: people start there too.
pub fn combination(position: &Position, wanted: Wanted) -> Option<Step> {
    let fruitful = open_sums(position).filter_map(|sum| {
        let fillings = Fillings::of(position, sum);
        let unused = fillings.unused(position);
        (!unused.is_empty()).then_some(((fillings.ways.len(), fillings.open.len()), sum, unused))
    });
    let mut fruitful: Vec<_> = fruitful.collect();
    fruitful.sort_by_key(|(effort, ..)| *effort);
    fruitful.into_iter().find_map(|(_, sum, unused)| {
        let proof = || Proof::Sum(*sum, SumProof::Combinations);
        Step::removing(position, Technique::CageCombination, 24, unused, proof).filter(wanted)
    })
}

/// A digit that a sum must have: because all its ways do, or because a house has no other place for it.
pub fn locked(position: &Position, wanted: Wanted) -> Option<Step> {
    let step = |eliminations, sum: &Sum, proof| {
        Step::removing(position, Technique::LockedInCage, 27, eliminations, || Proof::Sum(*sum, proof)).filter(wanted)
    };
    open_sums(position).find_map(|sum| {
        let Fillings { open, ways, .. } = Fillings::of(position, sum);
        let in_every_way = ways.iter().fold(DigitSet::ALL, |common, &way| common & way);
        let by_ways = in_every_way.iter().find_map(|digit| {
            let seeing = position.geometry().common_peers(position.places(digit) & open);
            step(position.candidates(seeing, digit), sum, SumProof::InEveryWay(digit))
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
                    step(gone.concat(), sum, SumProof::Confined(digit, house))
                })
            })
        })
    })
}

/// Places every remainder, without the cost of recording steps.
pub fn fill_remainders(position: &mut Position) {
    for index in 0..position.geometry().sums.len() {
        if let Some(single) = remainder_of(position, &position.geometry().sums[index]) {
            position.place(single);
        }
    }
}

/// Removes what every sum's combinations rule out, and tells whether that was anything. `settled` holds the
/// candidates that each cell had when its sum was last looked at.
pub fn prune(position: &mut Position, settled: &mut CellMap<DigitSet>) -> bool {
    let mut has_removed = false;
    for index in 0..position.geometry().sums.len() {
        let sum = position.geometry().sums[index];
        if sum.cells.iter().any(|cell| position.options(cell) != settled[cell]) {
            let unused = Fillings::of(position, &sum).unused(position);
            has_removed |= !unused.is_empty();
            unused.into_iter().for_each(|candidate| position.remove(candidate));
            sum.cells.iter().for_each(|cell| settled[cell] = position.options(cell));
        }
    }
    has_removed
}
