//! Random full grids, and taking clues out of them while the solution stays unique.

use super::Symmetry;
use crate::layout::{Geometry, SharedGeometry};
use crate::solve::{Order, general::Solver};
use crate::{Candidate, Cell, CellSet, Digit, Grid, House, Layout, Level, Puzzle, Size, random::Random};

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
    clues: Grid,
    given: CellSet,
    /// The solution's cells for each digit.
    homes: [CellSet; 9],
}

impl DraftPuzzle {
    fn new(solution: Grid) -> Self {
        let (mut homes, given) = ([CellSet::EMPTY; 9], solution.filled());
        for cell in given {
            homes[usize::from(solution.0[cell.index()]) - 1] |= cell;
        }
        Self { solution, clues: solution, given, homes }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    pub fn given(&self) -> CellSet {
        self.given
    }

    pub fn puzzle(&self, layout: Layout) -> Puzzle {
        Puzzle::proved_in(layout, self.clues, self.solution)
    }

    /// Tries to remove each orbit once, in a random order, never going below `floor` clues. `is_implied` tells
    /// whether the clues that are left force a digit.
    fn dig(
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
        cells.iter().for_each(|cell| self.clues.set(cell, self.solution.get(cell)));
        self.given |= cells;
    }

    fn remove(&mut self, cell: Cell) -> Candidate {
        self.clues.set(cell, None);
        self.given -= cell;
        cell.with(Digit::at(usize::from(self.solution.0[cell.index()]) - 1))
    }

    /// Whether a blanked cell is a naked or a hidden single, which spares a search.
    #[inline(always)]
    fn is_single(&self, Candidate { cell, digit }: Candidate, geometry: &Geometry) -> bool {
        let seen = self.given & geometry.peers(cell);
        if self.homes.iter().filter(|home| home.meets(seen)).count() + 1 == geometry.layout.size().side() {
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
        for block in [0, 4, 8].map(House::block) {
            for (position, digit) in random.permutation::<9>().into_iter().enumerate() {
                grid.set(block.cell(position), Some(Digit::at(digit)));
            }
        }
        if let Some(solution) = grid.first_solution(Order::Fixed) {
            return *disguised(&Puzzle::proved(solution, solution), random).solution();
        }
    }
}

/// A puzzle from which no clue can be taken.
pub(crate) fn minimal(random: &mut Random) -> Puzzle {
    dug(Symmetry::None, 0, random).puzzle(Layout::CLASSIC)
}

/// A classic puzzle. A second solution would have to differ in the cell just blanked, so only such a one is looked for.
pub(super) fn dug(symmetry: Symmetry, floor: usize, random: &mut Random) -> DraftPuzzle {
    let classic = SharedGeometry::classic();
    let is_implied =
        |draft: &DraftPuzzle, removed| draft.is_single(removed, &classic) || !draft.clues.has_solution_without(removed);
    DraftPuzzle::new(full_grid(random)).dig(symmetry.orbits(Size::Nine), floor, random, is_implied)
}

/// A puzzle of any layout. Cages that are laid out for a grid leave it one solution without any clue.
pub(super) fn dug_in(
    geometry: &Geometry,
    solution: Grid,
    level: Level,
    symmetry: Symmetry,
    floor: usize,
    random: &mut Random,
) -> DraftPuzzle {
    let mut solver = (!geometry.layout.has_cages()).then(|| Solver::new(geometry));
    let is_implied = |draft: &DraftPuzzle, removed| {
        solver.as_mut().is_none_or(|solver| {
            draft.is_single(removed, geometry) || solver.implies(&draft.clues, removed, guesses_to_dig(level))
        })
    };
    DraftPuzzle::new(solution).dig(symmetry.orbits(geometry.layout.size()), floor, random, is_implied)
}

/// A classic puzzle with its lines and digits shuffled in ways that keep its logic.
pub(crate) fn disguised(puzzle: &Puzzle, random: &mut Random) -> Puzzle {
    let mut lines = || random.permutation::<3>().map(|band| random.permutation::<3>().map(|line| band * 3 + line));
    let (rows, columns) = (lines(), lines());
    let digits = random.permutation::<9>();
    let (row_stride, column_stride) = [(9, 1), (1, 9)][random.below(2)];
    let shuffle = |grid: &Grid| {
        Grid(std::array::from_fn(|index| {
            let (row, column) = (rows.as_flattened()[index / 9], columns.as_flattened()[index % 9]);
            let digit = grid.get(Cell::at(row * row_stride + column * column_stride));
            digit.map_or(0, |digit| Digit::at(digits[digit.index()]).get())
        }))
    };
    Puzzle::proved(shuffle(puzzle.clues()), shuffle(puzzle.solution()))
}
