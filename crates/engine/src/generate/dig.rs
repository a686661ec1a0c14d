//! Random full grids, and taking clues out of them while the solution stays unique.

use super::Symmetry;
use crate::board::{Cell, CellSet, Digit, Grid, House};
use crate::{Puzzle, random::Random};

/// A puzzle being cut from its solution. It has one solution at all times.
#[derive(Clone, Copy)]
pub(super) struct Quarry {
    solution: Grid,
    clues: Grid,
    given: CellSet,
    /// The solution's cells for each digit.
    homes: [CellSet; 9],
}

impl Quarry {
    pub fn new(random: &mut Random) -> Self {
        let solution = full_grid(random);
        let mut homes = [CellSet::EMPTY; 9];
        for cell in Cell::all() {
            homes[usize::from(solution.0[cell.index()]) - 1] |= cell;
        }
        Self { solution, clues: solution, given: CellSet::ALL, homes }
    }

    pub fn clues(&self) -> &Grid {
        &self.clues
    }

    pub fn given(&self) -> CellSet {
        self.given
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle::proved(self.clues, self.solution)
    }

    /// Tries to remove each orbit once, in order, never going below `floor` clues.
    pub fn dig(&mut self, orbits: &[CellSet], floor: usize) {
        for &orbit in orbits {
            if (self.given - orbit).len() >= floor && !orbit.iter().all(|cell| self.remove_if_implied(cell)) {
                self.restore(orbit);
            }
        }
    }

    pub fn restore(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.clues.set(cell, self.solution.get(cell)));
        self.given |= cells;
    }

    /// Blanks a cell and tells whether the other clues force its digit. A second solution would
    /// have to differ in that cell, so only such a one is looked for.
    fn remove_if_implied(&mut self, cell: Cell) -> bool {
        let digit = Digit::at(usize::from(self.solution.0[cell.index()]) - 1);
        self.clues.set(cell, None);
        self.given -= cell;
        self.is_single(cell, digit) || !self.clues.has_solution_without(cell.with(digit))
    }

    fn is_single(&self, cell: Cell, digit: Digit) -> bool {
        let seen = self.given & cell.peers();
        if self.homes.iter().filter(|home| home.meets(seen)).count() == 8 {
            return true;
        }
        let shut_out: CellSet = (self.homes[digit.index()] & self.given).iter().map(Cell::peers).collect();
        cell.houses().iter().any(|house| house.cells().is_subset(self.given | shut_out | cell))
    }
}

/// The three boxes on the diagonal share no line, so any digits in them can be completed.
/// The disguise then spreads the solver's habits over the whole grid.
fn full_grid(random: &mut Random) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        for block in [0, 4, 8].map(House::block) {
            for (position, digit) in random.permutation::<9>().into_iter().enumerate() {
                grid.set(block.cell(position), Some(Digit::at(digit)));
            }
        }
        if let Some(solution) = grid.any_solution() {
            return *disguised(&Puzzle::proved(solution, solution), random).solution();
        }
    }
}

/// A puzzle from which no clue can be taken.
pub(crate) fn minimal(random: &mut Random) -> Puzzle {
    dug(Symmetry::None, 0, random).puzzle()
}

pub(super) fn dug(symmetry: Symmetry, floor: usize, random: &mut Random) -> Quarry {
    let mut quarry = Quarry::new(random);
    let mut orbits = symmetry.orbits();
    random.shuffle(&mut orbits);
    quarry.dig(&orbits, floor);
    quarry
}

/// The same puzzle with its lines and digits shuffled in ways that keep its logic.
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
