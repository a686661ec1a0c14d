//! A grid of any kind as it was typed, and why it may be no puzzle.

use crate::layout::SharedGeometry;
use crate::solve::general::Solver;
use crate::{Cell, CellSet, Digit, Grid, Layout, LayoutFault, Puzzle, Solutions};
use ninefold_text::{Text, each_of};
use serde::{Deserialize, Serialize};
use std::fmt;

const MOST_NAMED: usize = 8;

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
#[non_exhaustive]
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

    /// Solves the grid and checks whether the solution is the only one. The hardest Killers take seconds, and a
    /// grid that is no puzzle can take far longer: see [`Setup::solve_within`].
    pub fn solve(&self) -> Solutions {
        self.solve_within(u64::MAX).unwrap_or(Solutions::None)
    }

    /// The same, unless it takes more than so many guesses, of which a second has room for about 100,000.
    pub fn solve_within(&self, guesses: u64) -> Option<Solutions> {
        if self.layout.is_classic() {
            Some(self.clues.solve())
        } else if self.layout.fault().is_some() {
            Some(Solutions::None)
        } else {
            Solver::solve(&SharedGeometry::of(&self.layout), &self.clues, guesses)
        }
    }

    /// Proves that there is one solution, or says why not. For a classic grid, [`crate::diagnose`] says more.
    pub fn prove(&self) -> Result<Puzzle, Flaw> {
        if let Some(flaw) = self.broken_rule() {
            return Err(flaw);
        }
        match self.solve() {
            Solutions::One(solution) => Ok(Puzzle::proved_in(self.layout, self.clues, solution)),
            Solutions::None => Err(Flaw::NoSolution),
            Solutions::Several(first, second) => Err(Flaw::SeveralSolutions(Box::new([first, second]))),
        }
    }

    /// The same, with all that there is to say of a flaw in words.
    pub fn prove_or_advise(&self) -> Result<Puzzle, String> {
        if self.layout.is_classic() {
            crate::diagnose(&self.clues).map_err(|fault| fault.to_string())
        } else {
            self.prove().map_err(|flaw| flaw.to_string())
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
            Self::SeveralSolutions(solutions) => {
                let differing = solutions[0].differences(&solutions[1]);
                let (cells, more) =
                    (each_of(differing.iter().take(MOST_NAMED)), differing.len().saturating_sub(MOST_NAMED));
                write!(f, "{} {}", Text::FlawSeveral, Text::FaultDifferences { cells: &cells, more })
            }
        }
    }
}

impl std::error::Error for Flaw {}
