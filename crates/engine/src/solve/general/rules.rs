//! A layout's houses, cages and further sums, and which of them a change wakes.

use super::{cages::Combinations, state::State, sums::Sum};
use crate::layout::{Equation, Geometry};
use crate::{Cage, CellSet, DigitSet, Grid, Unit};

/// Larger sums from the rule of 45 cost more than they save: of innies or outies alone, and of both.
const LARGEST_SUM: usize = 7;
const LARGEST_DIFFERENCE: usize = 5;

enum Rule {
    House(Unit),
    Cage(Box<Combinations>),
    Sum(Sum),
}

pub(super) struct Rules<'a> {
    geometry: &'a Geometry,
    /// Each with its cells, the cheapest first.
    rules: Vec<(CellSet, Rule)>,
    /// For each cell, a bit for the index of each of its rules.
    watchers: [u128; 81],
}

impl<'a> Rules<'a> {
    pub fn new(geometry: &'a Geometry, equations: &[Equation]) -> Self {
        let as_cage = |cage: Cage| (cage.cells, Rule::Cage(Box::new(Combinations::new(cage, geometry))));
        let mut rules: Vec<_> = geometry.houses.iter().map(|&house| (house.cells(), Rule::House(house))).collect();
        rules.extend(geometry.cages.iter().copied().map(as_cage));
        let mut sums = Vec::new();
        let smallest_first =
            (1..=9).flat_map(|count| equations.iter().filter(move |equation| equation.cells().len() == count));
        for equation in smallest_first {
            let (cells, largest) =
                (equation.cells(), if equation.is_one_sided() { LARGEST_SUM } else { LARGEST_DIFFERENCE });
            if rules.len() + sums.len() == u128::BITS as usize {
                break;
            } else if equation.is_one_sided() && geometry.are_distinct(cells) {
                let sum = if equation.innies.is_empty() { -equation.total } else { equation.total };
                rules.push(as_cage(Cage::new(sum.try_into().unwrap_or(0), cells)));
            } else if cells.len() <= largest {
                sums.push((cells, Rule::Sum(Sum::new(equation, geometry))));
            }
        }
        rules.append(&mut sums);
        let mut watchers = [0; 81];
        for (index, (cells, _)) in rules.iter().enumerate() {
            cells.iter().for_each(|cell| watchers[cell.index()] |= 1 << index);
        }
        Self { geometry, rules, watchers }
    }

    pub fn cells_of_sums(&self) -> impl Iterator<Item = CellSet> {
        self.rules[self.geometry.houses.len()..].iter().map(|(cells, _)| *cells)
    }

    pub fn start(&self, clues: &Grid) -> Option<State> {
        State::new(self.geometry, clues)
    }

    /// Applies the rules until none removes anything. On a conflict, gives the cells of the rule that led to it.
    #[inline(always)]
    pub fn propagate(&self, state: &mut State) -> Result<(), CellSet> {
        let (mut waiting, mut settled, mut last) = (0_u128, 0_u128, CellSet::EMPTY);
        loop {
            while let Some((cell, digit)) = state.take_single() {
                state.remove_from_all(self.geometry.peers(cell), digit).ok_or(last)?;
                settled = 0;
            }
            state.take_changed().iter().for_each(|cell| waiting |= self.watchers[cell.index()]);
            waiting &= !settled;
            let index = waiting.trailing_zeros();
            let Some((cells, rule)) = self.rules.get(index as usize) else { return Ok(()) };
            (waiting, last) = (waiting & (waiting - 1), *cells);
            // A cage seldom finds more in what it has just removed itself.
            settled = u128::from(matches!(rule, Rule::Cage(_))) << index;
            match rule {
                Rule::House(house) => self.place_hidden_singles(house, state),
                Rule::Cage(cage) => cage.narrow(state, self.geometry),
                Rule::Sum(sum) => sum.narrow(state),
            }
            .ok_or(last)?;
        }
    }

    #[inline(always)]
    fn place_hidden_singles(&self, house: &Unit, state: &mut State) -> Option<()> {
        let (mut once, mut twice, mut placed) = (DigitSet::EMPTY, DigitSet::EMPTY, DigitSet::EMPTY);
        for options in (0..9).map(|position| state.options(house.cell(position))) {
            twice |= once & options;
            once |= options;
            placed |= if options.only().is_some() { options } else { DigitSet::EMPTY };
        }
        for digit in once - twice - placed {
            state.remove((state.places(digit) & house.cells()).first()?, DigitSet::ALL - digit)?;
        }
        (once == self.geometry.layout.size().digits()).then_some(())
    }
}
