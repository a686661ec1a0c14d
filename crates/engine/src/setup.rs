//! A grid of any kind as it was typed, and why it may be no puzzle.

use crate::layout::SharedGeometry;
use crate::solve::general::Solver;
use crate::{Cell, CellSet, Digit, Grid, Layout, LayoutFault, Puzzle, Solutions};
use ninefold_text::{Text, each_of, t};
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_NAMED: usize = 8;

/// The guesses that a search may make unless it is told otherwise. They take about ten seconds, and the hardest known
/// Killers need under half of them.
pub const DEFAULT_GUESSES: u64 = 1_000_000;

/// A layout and its clues. Like a [`Grid`], it is whatever was typed, and may break the rules.
///
/// It parses from and displays as one word: a classic grid's line, or the code that `docs/storage.md` describes.
///
/// ```
/// use ninefold_engine::{Layout, Setup, Size};
///
/// let (size, clues) = Size::parse_line("..3...2..4...2..").unwrap();
/// let setup = Setup::new(Layout::new(size), clues);
/// assert_eq!(size.line(setup.prove()?.solution()), "2134432134121243");
/// assert_eq!(setup.to_string().parse(), Ok(setup));
/// # Ok::<(), ninefold_engine::Flaw>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    layout: Layout,
    clues: Grid,
}

/// Why a [`Setup`] is not a [`Puzzle`]. It displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flaw {
    /// No grid can be filled in this layout.
    Layout(LayoutFault),
    /// A digit stands in two cells that must differ.
    Repeat {
        /// The digit.
        digit: Digit,
        /// The house or the cage, in words.
        within: String,
        /// The two places.
        cells: [Cell; 2],
    },
    /// The clues in the cage that starts at this cell leave no way to reach this sum.
    BrokenSum(Cell, usize),
    /// No rule is broken yet, but the grid cannot be completed.
    NoSolution,
    /// Two of the solutions.
    SeveralSolutions(Box<[Grid; 2]>),
    /// The search ran out of guesses before it could tell.
    Undecided,
}

impl Setup {
    /// The layout with those of the clues that its size has room for.
    pub fn new(layout: Layout, mut clues: Grid) -> Self {
        if !layout.is_classic() {
            let fits = |&cell: &Cell| clues.get(cell).is_some_and(|digit| layout.size().digits().contains(digit));
            let kept: CellSet = layout.cells().iter().filter(fits).collect();
            (CellSet::ALL - kept).iter().for_each(|cell| clues.set(cell, None));
        }
        Self { layout, clues }
    }

    /// The rules.
    pub const fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The givens.
    pub const fn clues(&self) -> &Grid {
        &self.clues
    }

    /// Solves the grid and checks whether the solution is the only one, unless that takes more than so many guesses.
    /// A classic 9×9 grid needs no limit, and always gets its answer.
    pub fn solve_within(&self, guesses: u64) -> Option<Solutions> {
        if self.layout.is_classic() {
            Some(self.clues.solve())
        } else if self.layout.fault().is_some() {
            Some(Solutions::None)
        } else {
            Solver::solve(&SharedGeometry::of(&self.layout), &self.clues, guesses)
        }
    }

    /// Proves that there is one solution, or says why not. [`Setup::diagnose`] says more.
    pub fn prove(&self) -> Result<Puzzle, Flaw> {
        self.prove_within(DEFAULT_GUESSES)
    }

    /// [`Setup::prove`], with another limit to its guesses.
    pub fn prove_within(&self, guesses: u64) -> Result<Puzzle, Flaw> {
        if let Some(flaw) = (!self.layout.is_classic()).then(|| self.broken_rule()).flatten() {
            return Err(flaw);
        }
        match self.solve_within(guesses).ok_or(Flaw::Undecided)? {
            Solutions::One(solution) => Ok(Puzzle::proved_in(self.layout, self.clues, solution)),
            Solutions::None => Err(self.broken_rule().unwrap_or(Flaw::NoSolution)),
            Solutions::Several(first, second) => Err(Flaw::SeveralSolutions(Box::new([first, second]))),
        }
    }

    /// The first flaw that shows without a search: lines come before boxes, and those before cages.
    pub fn broken_rule(&self) -> Option<Flaw> {
        if let Some(fault) = self.layout.fault() {
            return Some(Flaw::Layout(fault));
        }
        let (blocks, lines): (Vec<_>, Vec<_>) = self.layout.units().into_iter().partition(|unit| unit.is_block());
        let mut in_houses = lines.iter().chain(&blocks).filter_map(|unit| self.repeat_in(unit.cells(), unit));
        let in_cage = || self.layout.cages().iter().find_map(|cage| self.repeat_in(cage.cells, cage));
        in_houses.next().or_else(in_cage).or_else(|| {
            let broken = self.layout.broken_cages(&self.clues).next()?;
            Some(Flaw::BrokenSum(broken.cells.first()?, broken.sum))
        })
    }

    fn repeat_in(&self, cells: CellSet, name: &dyn fmt::Display) -> Option<Flaw> {
        let mut first_seen = [None; 9];
        cells.iter().find_map(|cell| {
            let digit = self.clues.get(cell)?;
            let first = *first_seen[digit.index()].get_or_insert(cell);
            (first != cell).then(|| Flaw::Repeat { digit, within: name.to_string(), cells: [first, cell] })
        })
    }
}

impl From<Grid> for Setup {
    fn from(clues: Grid) -> Self {
        Self { layout: Layout::CLASSIC, clues }
    }
}

impl fmt::Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Layout(fault) => fault.fmt(f),
            Self::Repeat { digit, within, cells } => {
                let [first, second] = &cells.map(Cell::spelled_out);
                Text::FaultDuplicate { digit, house: within, first, second }.fmt(f)
            }
            Self::BrokenSum(first, sum) => Text::FlawBrokenSum { cell: &first.spelled_out(), sum }.fmt(f),
            Self::NoSolution => Text::FlawNoSolution.fmt(f),
            Self::SeveralSolutions(solutions) => write!(f, "{} {}", Text::FlawSeveral, differences(solutions)),
            Self::Undecided => Text::FlawUndecided.fmt(f),
        }
    }
}

/// A sentence on where two solutions differ.
pub(crate) fn differences([first, second]: &[Grid; 2]) -> String {
    let cells = first.differences(second);
    let (named, more) = (each_of(cells.iter().take(MOST_NAMED)), cells.len().saturating_sub(MOST_NAMED));
    t(Text::FaultDifferences { cells: &named, more })
}

impl std::error::Error for Flaw {}
