//! A search by whole digits. A template is one way to put a digit in every house, and a solution is a set of templates
//! that covers the grid. With few clues in irregular regions, this settles what guessing by cells takes hours over.

use super::OutOfGuesses;
use crate::layout::{Geometry, House};
use crate::{CellMap, CellSet, Digit, Grid};

/// Looking at so many templates takes about as long as a guess.
const TEMPLATES_PER_GUESS: u64 = 500;

/// Up to two grids that have the clues and repeat no digit. Only houses and peers have a say.
pub(super) fn fillings(geometry: &Geometry, clues: &Grid, guesses: u64) -> Result<Vec<Grid>, OutOfGuesses> {
    let (cells, given) = (geometry.cells(), clues.filled());
    let digits = geometry.size.digits();
    let clues_of = |digit: Digit| given.iter().filter(|&cell| clues.get(cell) == Some(digit)).collect::<CellSet>();
    // The digits that have no clue share their templates, so that no search is repeated with two of them swapped.
    let mut starts: Vec<CellSet> = digits.iter().map(clues_of).filter(|own| !own.is_empty()).collect();
    let unused: Vec<Digit> = digits.iter().filter(|&digit| clues_of(digit).is_empty()).collect();
    starts.extend((!unused.is_empty()).then_some(CellSet::EMPTY));
    let mut templates = Vec::new();
    for own in starts {
        let seen: CellSet = own.iter().map(|cell| geometry.peers(cell)).collect();
        list(geometry, geometry.rows(), CellSet::EMPTY, ((cells - given) | own) - seen, &mut templates);
    }
    let mut search = Search {
        work_left: guesses.saturating_mul(TEMPLATES_PER_GUESS),
        wanted: if unused.len() > 1 { 1 } else { 2 },
        chosen: Vec::new(),
        covers: Vec::new(),
    };
    search.cover(cells, &templates)?;
    let mut grids: Vec<_> = search.covers.iter().map(|cover| grid_of(cover, clues, unused.iter())).collect();
    if unused.len() > 1 {
        grids.extend(search.covers.first().map(|cover| grid_of(cover, clues, unused.iter().rev())));
    }
    Ok(grids)
}

/// Adds each way to go on from `placed` with a cell in each of `rows`.
fn list(geometry: &Geometry, rows: &[House], placed: CellSet, free: CellSet, templates: &mut Vec<CellSet>) {
    match rows.split_first() {
        Some((row, rest)) => {
            for cell in row.cells() & free {
                list(geometry, rest, placed | cell, free - geometry.peers(cell), templates);
            }
        }
        None if geometry.houses.iter().all(|house| house.cells().meets(placed)) => templates.push(placed),
        None => {}
    }
}

fn grid_of<'a>(cover: &[CellSet], clues: &Grid, mut unused: impl Iterator<Item = &'a Digit>) -> Grid {
    let mut grid = Grid::EMPTY;
    for template in cover {
        let digit = template.iter().find_map(|cell| clues.get(cell)).or_else(|| unused.next().copied());
        template.iter().for_each(|cell| grid.set(cell, digit));
    }
    grid
}

struct Search {
    work_left: u64,
    wanted: usize,
    chosen: Vec<CellSet>,
    covers: Vec<Vec<CellSet>>,
}

impl Search {
    /// Tries each template of the open cell that has the fewest.
    fn cover(&mut self, open: CellSet, templates: &[CellSet]) -> Result<(), OutOfGuesses> {
        let mut counts = CellMap::<u32>::default();
        templates.iter().flat_map(|template| template.iter()).for_each(|cell| counts[cell] += 1);
        let Some(scarcest) = open.iter().min_by_key(|&cell| counts[cell]) else {
            self.covers.push(self.chosen.clone());
            return Ok(());
        };
        for &template in templates.iter().filter(|template| template.contains(scarcest)) {
            self.work_left = self.work_left.checked_sub(templates.len() as u64).ok_or(OutOfGuesses)?;
            let rest: Vec<_> = templates.iter().copied().filter(|other| !other.meets(template)).collect();
            self.chosen.push(template);
            self.cover(open - template, &rest)?;
            self.chosen.pop();
            if self.covers.len() == self.wanted {
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Level, Recipe, Rules, Setup, Size, Solutions, Variant};

    #[test]
    fn it_counts_as_the_search_by_cells_does() {
        let mut counts = [0; 3];
        for seed in 0..60 {
            let size = [Size::Six, Size::Nine][seed as usize % 2];
            let puzzle =
                Recipe::level(Level::Hard).with_variant(Variant::new(Rules::JIGSAW, size)).generate(seed, 0).unwrap();
            let (layout, mut clues) = (puzzle.layout(), *puzzle.givens());
            for cell in clues.filled().iter().take(seed as usize % 5) {
                let other = (layout.candidates(&clues, cell) - clues.get(cell).unwrap()).first();
                clues.set(cell, other.filter(|_| seed % 3 == 0));
            }
            let found = fillings(layout.geometry(), &clues, u64::MAX).ok().unwrap();
            match (Setup::new(layout.clone(), clues).solve_within(2_000).unwrap(), &found[..]) {
                (Solutions::None, []) => {}
                (Solutions::One(solution), [only]) => assert_eq!(&solution, only),
                (Solutions::Several(..), [first, second]) => assert_ne!(first, second),
                (wanted, _) => panic!("{found:?} against {wanted:?}"),
            }
            assert!(found.iter().all(|grid| grid.extends(&clues)
                && grid.filled() == layout.cells()
                && layout.conflicts(grid).is_empty()));
            counts[found.len()] += 1;
        }
        assert!(counts.iter().all(|&count| count > 3), "{counts:?}");
    }
}
