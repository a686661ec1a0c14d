//! The solver for any layout. It narrows candidates by the rules until nothing follows, and then guesses where
//! there have been conflicts.

mod cages;
mod rules;
mod state;
mod sums;
mod templates;

use crate::layout::Geometry;
use crate::{Candidate, Cell, CellSet, DigitSet, Grid, Solutions, random::Random};
use fearless_simd::{Level, dispatch};
use rules::Rules;
use state::State;

/// What a conflict adds to the cell that was guessed last, and what the open cells of the broken rule share.
const BLAME: u32 = 16;
/// Blame is halved after so many guesses, so that the search follows where the trouble is now.
const GUESSES_PER_HALVING: u64 = 1 << 12;

const GUESSES_WITHOUT_SUMS: u64 = 40;
const GUESSES_BEFORE_TEMPLATES: u64 = 2_000;

pub(crate) struct Solver<'a> {
    rules: Rules<'a>,
    blame: [u32; 81],
    /// In all of its searches.
    guesses_made: u64,
}

/// The search took more guesses than it was given.
struct OutOfGuesses;

impl<'a> Solver<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        Self::with(Rules::new(geometry, &[]))
    }

    fn with(rules: Rules<'a>) -> Self {
        let mut blame = [0; 81];
        // Before any conflict, the cells of small sums are the likeliest to cause one.
        for cells in rules.cells_of_sums() {
            cells.iter().for_each(|cell| blame[cell.index()] += BLAME * 9_u32.saturating_sub(cells.len() as u32));
        }
        Self { rules, blame, guesses_made: 0 }
    }

    /// `None` if it takes more than so many guesses. Most Killers are solved before the sums of the rule of 45
    /// could be worked out, so those are added only for one that resists. The same goes for a jigsaw's templates.
    pub fn solve(geometry: &'a Geometry, clues: &Grid, guesses: u64) -> Option<Solutions> {
        let attempt = |mut solver: Self, guesses| solver.search(solver.rules.start(clues), 2, guesses, None).ok();
        let by_templates = || {
            let found = templates::fillings(geometry, clues, guesses).ok()?;
            (found.is_empty() || geometry.cages.is_empty()).then_some(found)
        };
        let as_jigsaw = || attempt(Self::new(geometry), GUESSES_BEFORE_TEMPLATES).or_else(by_templates);
        let found = attempt(Self::new(geometry), guesses.min(GUESSES_WITHOUT_SUMS))
            .or_else(|| (geometry.layout.has_regions() && guesses > GUESSES_BEFORE_TEMPLATES).then(as_jigsaw)?)
            .or_else(|| attempt(Self::thorough(geometry), guesses))?;
        Some(match found[..] {
            [] => Solutions::None,
            [only] => Solutions::One(only),
            [first, second, ..] => Solutions::Several(first, second),
        })
    }

    /// The solver for many searches in one layout, which makes the sums of the rule of 45 worth working out.
    pub fn thorough(geometry: &'a Geometry) -> Self {
        Self::with(Rules::new(geometry, geometry.equations()))
    }

    /// Up to so many solutions, unless this search and the earlier ones take more than so many guesses.
    pub fn solutions(&mut self, clues: &Grid, limit: usize, guesses: u64) -> Option<Vec<Grid>> {
        self.search(self.rules.start(clues), limit, guesses.saturating_sub(self.guesses_made), None).ok()
    }

    /// A full grid drawn at random, if so many guesses find one.
    pub fn fill(&mut self, guesses: u64, random: &mut Random) -> Option<Grid> {
        self.search(self.rules.start(&Grid::EMPTY), 1, guesses, Some(random)).ok()?.pop()
    }

    /// Whether so many guesses prove that every solution has this candidate.
    pub fn implies(&mut self, clues: &Grid, Candidate { cell, digit }: Candidate, guesses: u64) -> bool {
        let without = self.rules.start(clues).and_then(|mut state| state.remove(cell, digit.into()).map(|()| state));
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
            if let Err(broken) = self.rules.propagate(state) {
                self.note_conflict(*guessed, broken & open);
                untried.pop();
                continue;
            }
            let Some(cell) = self.choose(state) else {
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
                self.blame.iter_mut().for_each(|blame| *blame /= 2);
            }
            let options = state.options(cell);
            let place = random.as_mut().map_or(0, |random| random.below(options.len()));
            let digit: DigitSet = options.iter().nth(place).into_iter().collect();
            // An open cell has two candidates or more, so neither side is left with none.
            let mut with = *state;
            with.remove(cell, options - digit);
            state.remove(cell, digit);
            *guessed = cell;
            untried.push((with, cell));
        }
        Ok(found)
    }

    #[inline(always)]
    fn note_conflict(&mut self, guessed: Cell, involved: CellSet) {
        self.blame[guessed.index()] += BLAME;
        let share = BLAME / involved.len().max(1) as u32;
        involved.iter().for_each(|cell| self.blame[cell.index()] += share);
    }

    /// The open cell with the most blame for the square of its number of candidates.
    #[inline(always)]
    fn choose(&self, state: &State) -> Option<Cell> {
        let (mut best, mut best_blame, mut best_cost) = (None, 0, 1);
        for cell in state.open() {
            let (blame, cost) = (u64::from(self.blame[cell.index()]) + 1, (state.options(cell).len() as u64).pow(2));
            if blame * best_cost > best_blame * cost {
                (best, best_blame, best_cost) = (Some(cell), blame, cost);
            }
        }
        best
    }
}
