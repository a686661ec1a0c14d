//! Narrowing candidates by a layout's constraints, each of which wakes when one of its cells changes.

use super::{state::State, sums::Combinations};
use crate::layout::{Balance, Equation, Geometry, Limit, Options};
use crate::{CellMap, CellSet, DigitSet, Grid, House, Sum};

/// Larger sums from the rule of 45 cost more than they save: of innies or outies alone, and of both.
const LARGEST_SUM: usize = 7;
const LARGEST_DIFFERENCE: usize = 5;
/// The narrowers that share a word of bits. Those from the rule of 45 are added only while the first has room.
const WORD: usize = u128::BITS as usize;

enum Narrower<'a> {
    House(House),
    Combinations(Box<Combinations>),
    Limit(&'a Limit),
    Balance(Balance),
}

pub(super) struct Propagation<'a> {
    geometry: &'a Geometry,
    /// Each with its cells, the cheapest first.
    narrowers: Vec<(CellSet, Narrower<'a>)>,
    /// For each word of narrowers, those that each cell wakes, and those that wait for their turn.
    words: Vec<(CellMap<u128>, u128)>,
}

impl<'a> Propagation<'a> {
    pub fn new(geometry: &'a Geometry, equations: &[Equation]) -> Self {
        let of_sum = |sum: Sum| match Combinations::new(sum, geometry) {
            Some(combinations) => (sum.cells, Narrower::Combinations(Box::new(combinations))),
            None => (sum.cells, Narrower::Balance(Balance::new(sum.cells, CellSet::EMPTY, sum.total as i32, geometry))),
        };
        let mut narrowers: Vec<_> =
            geometry.houses.iter().map(|&house| (house.cells(), Narrower::House(house))).collect();
        narrowers.extend(
            geometry.limits.iter().flat_map(|limits| &limits.list).map(|limit| (limit.cells(), Narrower::Limit(limit))),
        );
        narrowers.extend(geometry.sums.iter().copied().map(of_sum));
        let mut balances = Vec::new();
        let smallest_first =
            (1..=9).flat_map(|count| equations.iter().filter(move |equation| equation.cells().len() == count));
        for equation @ &Equation { innies, outies, total, .. } in smallest_first {
            let (cells, largest) =
                (equation.cells(), if equation.is_one_sided() { LARGEST_SUM } else { LARGEST_DIFFERENCE });
            if narrowers.len() + balances.len() >= WORD {
                break;
            } else if equation.is_one_sided() && geometry.are_distinct(cells) {
                let total = if innies.is_empty() { -total } else { total };
                narrowers.push(of_sum(Sum::new(total.try_into().unwrap_or(0), cells)));
            } else if cells.len() <= largest {
                balances.push((cells, Narrower::Balance(Balance::new(innies, outies, total, geometry))));
            }
        }
        narrowers.append(&mut balances);
        let mut words = vec![(CellMap::default(), 0); narrowers.len().div_ceil(WORD)];
        for (index, (cells, _)) in narrowers.iter().enumerate() {
            cells.iter().for_each(|cell| words[index / WORD].0[cell] |= 1 << (index % WORD));
        }
        Self { geometry, narrowers, words }
    }

    pub fn cells_beyond_houses(&self) -> impl Iterator<Item = CellSet> {
        self.narrowers[self.geometry.houses.len()..].iter().map(|(cells, _)| *cells)
    }

    pub fn start(&self, givens: &Grid) -> Option<State> {
        State::new(self.geometry, givens)
    }

    /// Narrows until nothing more goes. On a conflict, gives the cells of the constraint that led to it.
    #[inline(always)]
    pub fn propagate(&mut self, state: &mut State) -> Result<(), CellSet> {
        self.words.iter_mut().for_each(|(_, waiting)| *waiting = 0);
        let (mut settled, mut last) = (None, CellSet::EMPTY);
        loop {
            while let Some((cell, digit)) = state.take_single() {
                state.remove_from_all(self.geometry.peers(cell), digit).ok_or(last)?;
                settled = None;
            }
            let Some(index) = self.next_to_narrow(state.take_changed(), settled) else { return Ok(()) };
            let (cells, narrower) = &self.narrowers[index];
            // Combinations seldom find more in what they have just removed themselves.
            (settled, last) = (matches!(narrower, Narrower::Combinations(_)).then_some(index), *cells);
            match narrower {
                Narrower::House(house) => self.place_hidden_singles(house, state),
                Narrower::Combinations(combinations) => combinations.narrow(state, self.geometry),
                Narrower::Limit(limit) => limit.narrow(state),
                Narrower::Balance(balance) => balance.narrow(state),
            }
            .ok_or(last)?;
        }
    }

    /// Wakes what watches the changed cells, apart from one that is settled, and takes the first that waits.
    #[inline(always)]
    fn next_to_narrow(&mut self, changed: CellSet, settled: Option<usize>) -> Option<usize> {
        for (watchers, waiting) in &mut self.words {
            *waiting = changed.iter().fold(*waiting, |waiting, cell| waiting | watchers[cell]);
        }
        if let Some(index) = settled {
            self.words[index / WORD].1 &= !(1 << (index % WORD));
        }
        let (word, (_, waiting)) = self.words.iter_mut().enumerate().find(|(_, (_, waiting))| *waiting != 0)?;
        let first = waiting.trailing_zeros() as usize;
        *waiting &= *waiting - 1;
        Some(word * WORD + first)
    }

    #[inline(always)]
    fn place_hidden_singles(&self, house: &House, state: &mut State) -> Option<()> {
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for options in (0..self.geometry.size.side()).map(|position| state.options(house.cell(position))) {
            twice |= once & options;
            once |= options;
            placed |= if options.only().is_some() { options } else { DigitSet::EMPTY };
        }
        for digit in once - twice - placed {
            state.remove((state.places(digit) & house.cells()).first()?, DigitSet::ALL - digit)?;
        }
        (once == self.geometry.size.digits()).then_some(())
    }
}
