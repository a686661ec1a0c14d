//! Cages are laid at random over a full grid, and laid again wherever they leave a second solution.

use super::{Sizes, filled};
use crate::Level::{self, Easy, Expert, Hard, Master, Medium};
use crate::{Cell, CellSet, Clue, Grid, Layout, Setup, Size, Solutions, random::Random};

pub(super) const SIZES: Sizes = &[
    (Size::Nine, &[(Easy, 22..=28), (Medium, 4..=10), (Hard, 0..=0), (Expert, 0..=0), (Master, 0..=0)]),
    (Size::Six, &[(Easy, 8..=12), (Medium, 1..=4), (Hard, 0..=0), (Expert, 0..=0)]),
];

/// A cage of one cell is a given by another name, so there is none.
const LARGEST_CAGE: usize = 5;
const REPAIRS: usize = 30;
/// Cages that take more guesses to prove are far too hard for any level.
const GUESSES_TO_PROVE: u64 = 400;

/// The sizes that a new cage is drawn from. Larger cages make harder puzzles.
fn cage_sizes(level: Level) -> &'static [usize] {
    match level {
        Easy | Medium => &[2, 2, 2, 3],
        Hard => &[2, 2, 2, 3, 3, 4],
        Expert => &[2, 2, 3, 3, 3, 4],
        _ => &[2, 2, 3, 3, 4, 4],
    }
}

pub(super) fn lay_out(size: Size, level: Level, random: &mut Random) -> Option<(Layout, Grid)> {
    let solution = filled(Layout::new(size), random)?.1;
    let mut caging = Caging { solution, cages: Vec::new(), sizes: cage_sizes(level) };
    let mut free = size.cells();
    for _ in 0..REPAIRS {
        let trouble = match caging.cover(free, random) {
            Some(lone) => lone,
            None => {
                let layout = caging.layout(size)?;
                match Setup::new(layout.clone(), Grid::EMPTY).solve_within(GUESSES_TO_PROVE)? {
                    Solutions::Several(first, second) => random.cell(first.differences(&second))?,
                    _ => return Some((layout, solution)),
                }
            }
        };
        caging.cages.retain(|cage| !cage.meets(CellSet::of(trouble).neighbours() | trouble));
        free = size.cells() - caging.cages.iter().copied().collect::<CellSet>();
    }
    None
}

struct Caging {
    solution: Grid,
    cages: Vec<CellSet>,
    sizes: &'static [usize],
}

impl Caging {
    /// Puts the free cells into cages, the most hemmed in first. Gives a cell that fits in none, if there is one.
    fn cover(&mut self, mut free: CellSet, random: &mut Random) -> Option<Cell> {
        loop {
            let room = |cell: Cell| (CellSet::of(cell).neighbours() & free).len();
            let least = free.iter().map(room).min()?;
            let first = random.cell(free.iter().filter(|&cell| room(cell) == least).collect())?;
            let mut cage = CellSet::of(first);
            for _ in 1..self.sizes[random.below(self.sizes.len())] {
                let fitting = ((cage.neighbours() & free) - cage).iter().filter(|&cell| self.can_take(cage, cell));
                cage |= random.cell(fitting.collect()).into_iter().collect::<CellSet>();
            }
            free -= cage;
            if cage.len() > 1 {
                self.cages.push(cage);
                continue;
            }
            let hosts = (0..self.cages.len()).filter(|&index| self.can_take(self.cages[index], first));
            match hosts.min_by_key(|&index| self.cages[index].len()) {
                Some(host) => self.cages[host] |= first,
                None => return Some(first),
            }
        }
    }

    fn can_take(&self, cage: CellSet, cell: Cell) -> bool {
        cage.len() < LARGEST_CAGE
            && cage.neighbours().contains(cell)
            && self.solution.digits_in(cage | cell).len() > cage.len()
    }

    fn layout(&self, size: Size) -> Option<Layout> {
        let cages = self.cages.iter().map(|&cells| Clue::cage(self.solution.digits_in(cells).sum(), cells));
        Layout::new(size).with_all(cages).ok()
    }
}
