//! Narrowing candidates by a layout's constraints, each of which wakes when one of its cells changes.

use super::{sight::Sight, state::State, sums::Combinations};
use crate::layout::{Balance, Equation, Geometry, Limit, Options};
use crate::{CellMap, CellSet, Digit, DigitSet, Grid, House, Sum};

/// Larger sums from the rule of 45 cost more than they save: of innies or outies alone, and of both.
const LARGEST_SUM: usize = 7;
const LARGEST_DIFFERENCE: usize = 5;
/// More places of a digit in a house seldom have a peer in common.
const MOST_LOCKED: usize = 3;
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
    sight: Sight,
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
        let limits = geometry.limits.iter().flat_map(|limits| &limits.list);
        let (small, large): (Vec<_>, Vec<_>) =
            limits.map(|limit| (limit.cells(), Narrower::Limit(limit))).partition(|(cells, _)| cells.len() <= 2);
        let houses = geometry.houses.iter().map(|&house| (house.cells(), Narrower::House(house)));
        let mut narrowers: Vec<_> = small.into_iter().chain(houses).chain(large).collect();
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
        Self { geometry, sight: Sight::new(geometry), narrowers, words }
    }

    /// Whether it locks digits, and guesses between a digit's places. That pays where clues limit the candidates,
    /// and in a large grid. Elsewhere it must not, since seeds depend on the guesses that the generated kinds take.
    pub fn is_thorough(&self) -> bool {
        !self.geometry.limits.is_empty() || self.geometry.size.is_large()
    }

    pub fn cells_beyond_houses(&self) -> impl Iterator<Item = CellSet> {
        self.narrowers.iter().filter(|(_, narrower)| !matches!(narrower, Narrower::House(_))).map(|(cells, _)| *cells)
    }

    pub fn start(&self, givens: &Grid) -> Option<State> {
        State::new(self.geometry, &self.sight, givens)
    }

    /// Narrows until nothing more goes. On a conflict, gives the cells of the constraint that led to it.
    #[inline(always)]
    pub fn propagate(&mut self, state: &mut State) -> Result<(), CellSet> {
        self.words.iter_mut().for_each(|(_, waiting)| *waiting = 0);
        let (mut settled, mut last) = (None, CellSet::EMPTY);
        loop {
            while let Some((cell, digit)) = state.take_single() {
                state.remove_from_all(self.sight.peers(cell), digit).ok_or(last)?;
                settled = None;
            }
            let Some(index) = self.next_to_narrow(state.take_changed(), settled) else {
                let Some(digit) = state.take_changed_digit().filter(|_| self.is_thorough()) else {
                    return Ok(());
                };
                self.lock(digit, state)?;
                settled = None;
                continue;
            };
            let (cells, narrower) = &self.narrowers[index];
            // These seldom find more in what they have just removed themselves.
            let settles = matches!(narrower, Narrower::Combinations(_) | Narrower::Limit(_));
            (settled, last) = (settles.then_some(index), *cells);
            match narrower {
                Narrower::House(house) => self.place_hidden_singles(house, state),
                Narrower::Combinations(combinations) => combinations.narrow(state, &self.sight),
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

    /// Takes a digit from the cells that see all of its few places in a house.
    #[inline(always)]
    fn lock(&self, digit: Digit, state: &mut State) -> Result<(), CellSet> {
        let open = state.places(digit) & state.open();
        for house in &self.geometry.houses {
            let places = open & house.cells();
            if (2..=MOST_LOCKED).contains(&places.len()) {
                state.remove_from_all(self.sight.common_peers(places), digit).ok_or(places)?;
            }
        }
        Ok(())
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
