//! A grid as it was typed, with its rules.

use crate::solve::Solver;
use crate::{Cell, CellSet, Digit, Grid, Layout, NotAPuzzle, Puzzle, Solutions, Symbols};
use ninefold_text::{Text, all_of, t};
use std::fmt::Display;

/// The guesses that a search may make unless it is told otherwise. They take about ten seconds, and the hardest known
/// Killers need under half of them.
pub const DEFAULT_GUESSES: u64 = 1_000_000;

/// A layout and its givens. It is whatever was typed, and may break the rules.
///
/// It parses from and displays as one word: a classic grid's line, or the code that `code/mod.rs` describes.
///
/// ```
/// use ninefold_engine::{Layout, Setup, Size};
///
/// let (size, givens) = Size::parse_line("..3...2..4...2..").unwrap();
/// let setup = Setup::new(Layout::new(size), givens);
/// assert_eq!(size.line(setup.prove()?.solution()), "2134432134121243");
/// assert_eq!(setup.to_string().parse(), Ok(setup));
/// # Ok::<(), ninefold_engine::NotAPuzzle>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    layout: Layout,
    givens: Grid,
}

impl Setup {
    /// The layout with those of the givens that its size has room for.
    pub fn new(layout: Layout, givens: Grid) -> Self {
        Self { givens: givens.within(layout.size()), layout }
    }

    /// The givens in a 9×9 grid with no further rule.
    pub fn classic(givens: Grid) -> Self {
        Self::new(Layout::CLASSIC, givens)
    }

    /// The size and the rules.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The digits that it starts with.
    pub const fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens, if they are all there is to it: it is a 9×9 grid with nothing more. Such a one has short forms in
    /// text, links and storage.
    pub fn as_classic(&self) -> Option<&Grid> {
        (self.layout == Layout::CLASSIC).then_some(&self.givens)
    }

    /// Solves the grid and checks whether the solution is the only one, unless that takes more than so many guesses.
    /// A classic 9×9 grid needs no limit, and always gets its answer.
    ///
    /// ```
    /// use ninefold_engine::{Setup, Solutions};
    ///
    /// let setup: Setup = "530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse()?;
    /// let Some(Solutions::One(solution)) = setup.solve_within(0) else { panic!("it has one solution") };
    /// assert!(solution.to_string().starts_with("534678912"));
    /// # Ok::<(), ninefold_engine::text::Problem>(())
    /// ```
    pub fn solve_within(&self, guesses: u64) -> Option<Solutions> {
        self.solver().map_or(Some(Solutions::None), |solver| solver.solve(&self.givens, guesses))
    }

    /// The number of solutions, counted no further than `limit`, unless that takes more than so many guesses.
    pub fn count_solutions(&self, limit: usize, guesses: u64) -> Option<usize> {
        self.solver().map_or(Some(0), |solver| solver.for_many_searches().count(&self.givens, limit, guesses))
    }

    /// A layout with a fault has none.
    pub(crate) fn solver(&self) -> Option<Solver<'_>> {
        self.layout.fault().is_none().then(|| Solver::of(&self.layout))
    }

    /// Proves that there is one solution, or says why not. [`Setup::diagnose`] says more.
    pub fn prove(&self) -> Result<Puzzle, NotAPuzzle> {
        self.prove_within(DEFAULT_GUESSES)
    }

    /// [`Setup::prove`], with another limit to its guesses.
    pub fn prove_within(&self, guesses: u64) -> Result<Puzzle, NotAPuzzle> {
        let outcome = self.solve_within(guesses);
        match self.as_drawn(outcome) {
            Some(puzzle) => Err(NotAPuzzle::UnknownRule(Box::new(puzzle))),
            None => self.judge(outcome),
        }
    }

    /// What the outcome of a search makes of it.
    pub(crate) fn judge(&self, outcome: Option<Solutions>) -> Result<Puzzle, NotAPuzzle> {
        match outcome {
            Some(Solutions::One(solution)) => Ok(Puzzle::proved(self.layout.clone(), self.givens, solution)),
            Some(Solutions::Several(first, second)) => Err(NotAPuzzle::SeveralSolutions(Box::new([first, second]))),
            Some(Solutions::None) => Err(self.broken_rule().unwrap_or(NotAPuzzle::NoSolution)),
            None => Err(self.broken_rule().unwrap_or(NotAPuzzle::Undecided)),
        }
    }

    /// The first thing wrong that shows without a search: lines come before blocks, and those before other clues.
    pub fn broken_rule(&self) -> Option<NotAPuzzle> {
        let layout = &self.layout;
        let houses = |are_blocks| layout.houses().iter().filter(move |house| house.is_block() == are_blocks);
        let in_house = || houses(false).chain(houses(true)).find_map(|house| self.repeat_in(house.cells(), house));
        let in_sum = || layout.sums().iter().find_map(|sum| self.repeat_in(sum.cells, sum));
        layout.fault().or_else(in_house).or_else(in_sum).or_else(|| self.broken_clue().map(NotAPuzzle::Broken))
    }

    fn repeat_in(&self, cells: CellSet, name: &dyn Display) -> Option<NotAPuzzle> {
        let mut first_seen = [None; Digit::MOST];
        cells.iter().find_map(|cell| {
            let digit = self.givens.get(cell)?;
            let first = *first_seen[digit.index()].get_or_insert(cell);
            (first != cell).then(|| NotAPuzzle::Repeat { digit, within: name.to_string(), cells: [first, cell] })
        })
    }

    fn broken_clue(&self) -> Option<String> {
        let (layout, size) = (&self.layout, self.layout.size());
        if let Some(sum) = layout.sums().iter().find(|sum| sum.is_out_of_reach(size, &self.givens)) {
            return Some(t(Text::FlawBrokenSum { cell: &sum.cells.first()?.spelled_out(), sum: &sum.total }));
        }
        if layout.conflicts(&self.givens).is_empty() {
            return None;
        }
        layout.clues().iter().enumerate().find_map(|(place, clue)| {
            let cells = Some(layout.cells_breaking(place, &self.givens)).filter(|cells| !cells.is_empty())?;
            let rule = &clue.sentence(size, Symbols::Digits);
            Some(t(Text::FlawBrokenRule { cells: &all_of(cells.iter().map(Cell::spelled_out)), rule }))
        })
    }
}
