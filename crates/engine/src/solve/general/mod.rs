//! The solver for any layout. It narrows candidates by the constraints until nothing follows, and then guesses where
//! there have been conflicts.
//!
//! It keeps candidates by cell and by digit, and applies each constraint whenever one of its cells changes. A cage
//! tries all of its combinations side by side, in vector lanes. If 40 guesses do not finish a Killer, the search starts
//! again with the sums from the rule of 45. It guesses in the cell with the most recent conflicts for the square of its
//! number of candidates. Those weights are tuned to the forums' hardest Killers.
//!
//! In a large grid, and where clues limit the candidates as lines and dots do, it does more. Cells that must be equal
//! share their peers. A digit with up to three places in a house leaves the cells that see them all. And it may guess
//! between a digit's two places.
//!
//! A jigsaw with few clues can defeat that search. After 2,000 guesses, the solver lists every way to place one digit
//! in all houses, and looks for a set of those that covers the grid. Of 1,500 random layouts with 0, 3 or 8 clues, one
//! stayed undecided.

mod blame;
mod propagation;
mod sight;
mod state;
mod sums;
mod templates;

use crate::layout::Options;
use crate::{Candidate, Cell, DigitSet, Grid, Layout, Size, Solutions, random::Random};
use blame::Blame;
use fearless_simd::{Level, dispatch};
use propagation::Propagation;
use state::State;

/// Blame is halved after so many guesses, so that the search follows where the trouble is now.
const GUESSES_PER_HALVING: u64 = 1 << 12;

const GUESSES_WITHOUT_SUMS: u64 = 40;
const GUESSES_BEFORE_TEMPLATES: u64 = 2_000;

pub(crate) struct Solver<'a> {
    layout: &'a Layout,
    propagation: Propagation<'a>,
    blame: Blame,
    /// In all of its searches.
    guesses_made: u64,
}

/// The search took more guesses than it was given.
struct OutOfGuesses;

impl<'a> Solver<'a> {
    pub fn new(layout: &'a Layout) -> Self {
        Self::with(layout, Propagation::new(layout.geometry(), &[]))
    }

    /// A fresh solver that also knows the sums of the rule of 45.
    pub fn with_equations(&self) -> Self {
        let geometry = self.layout.geometry();
        Self::with(self.layout, Propagation::new(geometry, geometry.equations()))
    }

    fn with(layout: &'a Layout, propagation: Propagation<'a>) -> Self {
        Self { layout, blame: Blame::new(propagation.cells_beyond_houses()), propagation, guesses_made: 0 }
    }

    /// `None` if it takes more than so many guesses. Most puzzles with sums are solved before those of the rule of 45
    /// could be worked out, so they are added only for one that resists. The same goes for the templates of irregular
    /// blocks, of which a larger grid has too many.
    pub fn solve(mut self, givens: &Grid, guesses: u64) -> Option<Solutions> {
        let (layout, geometry) = (self.layout, self.layout.geometry());
        let attempt =
            |solver: &mut Self, guesses| solver.search(solver.propagation.start(givens), 2, guesses, None).ok();
        let by_templates = || {
            let found = templates::fillings(geometry, givens, guesses).ok()?;
            (found.is_empty() || geometry.has_only_peers()).then_some(found)
        };
        let has_templates = geometry.limits.is_empty()
            && !layout.has_boxes()
            && layout.size() <= Size::Nine
            && guesses > GUESSES_BEFORE_TEMPLATES;
        let with_templates = || attempt(&mut Self::new(layout), GUESSES_BEFORE_TEMPLATES).or_else(by_templates);
        let learns_nothing_later = self.propagation.is_thorough() && geometry.sums.is_empty();
        let found = (!learns_nothing_later)
            .then(|| attempt(&mut self, guesses.min(GUESSES_WITHOUT_SUMS)))
            .flatten()
            .or_else(|| has_templates.then(with_templates)?)
            .or_else(|| attempt(&mut self.with_equations(), guesses))?;
        Some(match found[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only),
            [first, second, ..] => Solutions::Several(first, second),
        })
    }

    /// Up to so many solutions, unless this search and the earlier ones take more than so many guesses.
    pub fn solutions(&mut self, givens: &Grid, limit: usize, guesses: u64) -> Option<Vec<Grid>> {
        self.search(self.propagation.start(givens), limit, guesses.saturating_sub(self.guesses_made), None).ok()
    }

    /// A full grid drawn at random, if so many guesses find one.
    pub fn fill(&mut self, guesses: u64, random: &mut Random) -> Option<Grid> {
        self.search(self.propagation.start(&Grid::EMPTY), 1, guesses, Some(random)).ok()?.pop()
    }

    /// Whether so many guesses prove that every solution has this candidate.
    pub fn implies(&mut self, givens: &Grid, Candidate { cell, digit }: Candidate, guesses: u64) -> bool {
        let without =
            self.propagation.start(givens).and_then(|mut state| state.remove(cell, digit.into()).map(|()| state));
        self.search(without, 1, guesses, None).is_ok_and(|found| found.is_empty())
    }

    /// The search is compiled once for each SIMD level, for wider vectors and quicker counts of bits.
    fn search(
        &mut self,
        start: Option<State>,
        limit: usize,
        most_guesses: u64,
        random: Option<&mut Random>,
    ) -> Result<Vec<Grid>, OutOfGuesses> {
        dispatch!(Level::new(), _simd => self.search_inlined(start, limit, most_guesses, random))
    }

    #[inline(always)]
    fn search_inlined(
        &mut self,
        start: Option<State>,
        limit: usize,
        most_guesses: u64,
        mut random: Option<&mut Random>,
    ) -> Result<Vec<Grid>, OutOfGuesses> {
        let (mut found, mut guesses) = (Vec::new(), 0);
        // Each with the cell whose guess led to it.
        let mut untried: Vec<(State, Cell)> = start.map(|state| (state, Cell::FIRST)).into_iter().collect();
        while let Some((state, guessed)) = untried.last_mut().filter(|_| found.len() < limit) {
            let open = state.open();
            if let Err(broken) = self.propagation.propagate(state) {
                self.blame.note_conflict(*guessed, broken & open);
                untried.pop();
                continue;
            }
            let Some(cell) = self.blame.worst_cell(state) else {
                found.push(state.to_grid());
                untried.pop();
                continue;
            };
            guesses += 1;
            self.guesses_made += 1;
            if guesses > most_guesses {
                return Err(OutOfGuesses);
            }
            if guesses % GUESSES_PER_HALVING == 0 {
                self.blame.halve(self.layout.cells());
            }
            let by_place = match self.propagation.is_thorough() {
                true => self.blame.worse_place(cell, state, self.layout.geometry()),
                false => None,
            };
            let (cell, options) = by_place.map_or((cell, state.options(cell)), |own| (own.cell, own.digit.into()));
            let place = random.as_mut().map_or(0, |random| random.below(options.len()));
            let digit: DigitSet = options.iter().nth(place).into_iter().collect();
            // An open cell has two candidates or more, so neither side is left with none.
            let mut with = state.clone();
            with.keep(cell, digit);
            state.remove(cell, digit);
            *guessed = cell;
            untried.push((with, cell));
        }
        Ok(found)
    }
}
