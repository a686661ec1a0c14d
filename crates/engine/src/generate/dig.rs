//! Random full grids, and taking clues out of them while the solution stays unique.

use super::Symmetry;
use crate::layout::Geometry;
use crate::solve::{Solver, classic};
use crate::{Candidate, Cell, CellSet, Digit, Grid, Layout, Level, Puzzle, Size, random::Random};

/// A clue stays if it takes more guesses to prove that it can go: the puzzle would most likely be too hard.
const fn guesses_to_dig(level: Level) -> u64 {
    match level {
        Level::Easy | Level::Medium => 0,
        Level::Hard => 1,
        Level::Expert => 3,
        _ => 8,
    }
}

/// A puzzle being cut from its solution. It has one solution at all times.
#[derive(Clone, Copy)]
pub(super) struct DraftPuzzle {
    solution: Grid,
    givens: Grid,
    given: CellSet,
    /// The solution's cells for each digit.
    homes: [CellSet; Digit::MOST],
}

impl DraftPuzzle {
    pub fn new(solution: Grid) -> Self {
        let (mut homes, given) = ([CellSet::EMPTY; _], solution.filled());
        for cell in given {
            homes[usize::from(solution.0[cell.index()]) - 1] |= cell;
        }
        Self { solution, givens: solution, given, homes }
    }

    /// No givens yet, and so perhaps several solutions until some are restored.
    pub fn blank(solution: Grid) -> Self {
        Self { givens: Grid::EMPTY, given: CellSet::EMPTY, ..Self::new(solution) }
    }

    pub fn without(mut self, cells: CellSet) -> Self {
        cells.iter().for_each(|cell| _ = self.remove(cell));
        self
    }

    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    pub fn given(&self) -> CellSet {
        self.given
    }

    pub fn puzzle(&self, layout: Layout) -> Puzzle {
        Puzzle::proved(layout, self.givens, self.solution)
    }

    /// Tries to remove each orbit once, in a random order, never going below `floor` clues. `is_implied` tells
    /// whether the clues that are left force a digit.
    pub fn dig(
        mut self,
        mut orbits: Vec<CellSet>,
        floor: usize,
        random: &mut Random,
        mut is_implied: impl FnMut(&Self, Candidate) -> bool,
    ) -> Self {
        random.shuffle(&mut orbits);
        for orbit in orbits {
            if (self.given - orbit).len() >= floor
                && !orbit.iter().all(|cell| {
                    let removed = self.remove(cell);
                    is_implied(&self, removed)
                })
            {
                self.restore(orbit);
            }
        }
        self
    }

    pub fn restore(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.givens.set(cell, self.solution.get(cell)));
        self.given |= cells;
    }

    fn remove(&mut self, cell: Cell) -> Candidate {
        self.givens.set(cell, None);
        self.given -= cell;
        cell.with(Digit::at(usize::from(self.solution.0[cell.index()]) - 1))
    }

    /// Whether a blanked cell is a naked or a hidden single, which spares a search.
    #[inline(always)]
    pub fn is_single(&self, Candidate { cell, digit }: Candidate, geometry: &Geometry) -> bool {
        let seen = self.given & geometry.peers(cell);
        if self.homes[..geometry.size.side()].iter().filter(|home| home.meets(seen)).count() + 1 == geometry.size.side()
        {
            return true;
        }
        let shut_out: CellSet =
            (self.homes[digit.index()] & self.given).iter().map(|home| geometry.peers(home)).collect();
        geometry.houses_of(cell).any(|house| house.cells().is_subset(self.given | shut_out | cell))
    }
}

/// A classic grid. The three boxes on the diagonal share no line, so any digits in them can be completed.
/// The disguise then spreads the solver's habits over the whole grid.
pub(crate) fn full_grid(random: &mut Random) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        for block in Layout::CLASSIC.geometry().blocks().iter().step_by(4) {
            for (position, digit) in random.permutation::<9>().into_iter().enumerate() {
                grid.set(block.cell(position), Some(Digit::at(digit)));
            }
        }
        if let Some(solution) = classic::first_solution(&grid, classic::Order::Fixed) {
            return *disguised(&Puzzle::proved(Layout::CLASSIC, solution, solution), random).solution();
        }
    }
}

/// A puzzle from which no clue can be taken.
pub(crate) fn minimal(random: &mut Random) -> Puzzle {
    dug_classic(Symmetry::None, 0, random).puzzle(Layout::CLASSIC)
}

/// What [`dug`] gives for a fresh classic grid, without linking the solver for other layouts.
pub(super) fn dug_classic(symmetry: Symmetry, floor: usize, random: &mut Random) -> DraftPuzzle {
    let layout = Layout::CLASSIC;
    let is_implied = |draft: &DraftPuzzle, removed| {
        draft.is_single(removed, layout.geometry()) || classic::implies(&draft.givens, removed)
    };
    DraftPuzzle::new(full_grid(random)).dig(symmetry.orbits(Size::Nine), floor, random, is_implied)
}

/// A second solution would have to differ in the cell just blanked, so only such a one is looked for. Sums that are
/// laid out for a grid leave it one solution without any given.
pub(super) fn dug(
    layout: &Layout,
    solution: Grid,
    level: Level,
    symmetry: Symmetry,
    floor: usize,
    random: &mut Random,
) -> DraftPuzzle {
    let (geometry, mut solver) = (layout.geometry(), (!layout.has_sums()).then(|| Solver::of(layout)));
    let is_implied = |draft: &DraftPuzzle, removed| {
        solver.as_mut().is_none_or(|solver| {
            draft.is_single(removed, geometry) || solver.implies(&draft.givens, removed, guesses_to_dig(level))
        })
    };
    DraftPuzzle::new(solution).dig(symmetry.orbits(layout.size()), floor, random, is_implied)
}

/// A classic puzzle with its lines and digits shuffled in ways that keep its logic.
pub(crate) fn disguised(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let mut lines = || random.permutation::<3>().map(|band| random.permutation::<3>().map(|line| band * 3 + line));
    let (rows, columns) = (lines(), lines());
    let digits = random.permutation::<9>();
    let is_transposed = random.below(2) == 1;
    let shuffle = |grid: &Grid| {
        Grid::of_nine(&std::array::from_fn(|place| {
            let (row, column) = (rows.as_flattened()[place / 9], columns.as_flattened()[place % 9]);
            let value = if is_transposed { grid.row(column)[row] } else { grid.row(row)[column] };
            Digit::new(value).map_or(0, |digit| Digit::at(digits[digit.index()]).get())
        }))
    };
    Puzzle::proved(Layout::CLASSIC, shuffle(puzzle.givens()), shuffle(puzzle.solution()))
}
