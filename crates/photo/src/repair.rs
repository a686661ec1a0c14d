//! Other likely readings of a few cells, where the first one gives no puzzle.

use crate::reading::has_one_solution;
use crate::{prediction::Prediction, ranking::best_first};
use ninefold_engine::{Cell, CellMap, CellSet, Digit, Grid, Layout};

/// A change must be this likely beside the first reading. A misprint or a mistake that is plain to see stays.
const LEAST_ODDS: f32 = 0.01;
/// Where there are several solutions, almost any digit that is added leaves fewer, which proves little.
const LEAST_ODDS_FOR_A_BLANK: f32 = 0.1;
const MOST_CHANGES: u32 = 3;
const MOST_OPTIONS: usize = 10;
/// Proving a puzzle with further rules takes longer.
const MOST_SLOW_TRIES: usize = 12;

struct Change {
    cell: Cell,
    digit: Option<Digit>,
    odds: f32,
}

/// The likeliest grid with one solution that differs from `givens` only within `cells`.
pub fn repair(layout: &Layout, givens: &Grid, cells: CellSet, predictions: &CellMap<Prediction>) -> Option<Grid> {
    let mut options = Vec::new();
    for cell in cells {
        let (prediction, first) = (&predictions[cell], givens.get(cell));
        let others = layout.size().digits().iter().map(Some).chain([None]).filter(|&digit| digit != first);
        let changes =
            others.map(|digit| Change { cell, digit, odds: prediction.chance(digit) / prediction.chance(first) });
        options.extend(
            changes.filter(|change| change.odds >= if first.is_none() { LEAST_ODDS_FOR_A_BLANK } else { LEAST_ODDS }),
        );
    }
    let mut options = best_first(options, |change| change.odds);
    options.truncate(MOST_OPTIONS);
    let changed = |choice: u32| {
        let (mut grid, mut odds) = (*givens, 1.0);
        for (_, change) in options.iter().enumerate().filter(|(index, _)| choice >> index & 1 != 0) {
            grid.set(change.cell, change.digit);
            odds *= change.odds;
        }
        (grid, odds)
    };
    let all = (0..1_u32 << options.len()).filter(|choice| choice.count_ones() <= MOST_CHANGES).map(changed);
    let grids = best_first(all.collect(), |&(_, odds)| odds).into_iter().map(|(grid, _)| grid);
    let mut unbroken = grids.filter(|grid| layout.conflicts(grid).is_empty()).take(if layout.is_classic() {
        usize::MAX
    } else {
        MOST_SLOW_TRIES
    });
    unbroken.find(|grid| has_one_solution(layout, *grid))
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::Size;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// The puzzle with its first digit, a 5, read as a 6.
    fn repaired(chance_of_five: f32, cells: CellSet) -> Option<Grid> {
        let misread: Grid = PUZZLE.replacen('5', "6", 1).parse().unwrap();
        let mut predictions = CellMap::default();
        Size::Nine
            .cells()
            .iter()
            .for_each(|cell| predictions[cell] = Prediction::between(misread.get(cell), None, 0.0));
        predictions[Cell::FIRST] = Prediction::between(Digit::new(6), Digit::new(5), chance_of_five);
        repair(&Layout::CLASSIC, &misread, cells, &predictions)
    }

    #[test]
    fn only_a_likely_reading_of_a_given_is_tried() {
        assert_eq!(repaired(0.02, Size::Nine.cells()), PUZZLE.parse().ok());
        assert_eq!(repaired(0.005, Size::Nine.cells()), None);
        assert_eq!(repaired(0.4, Size::Nine.cells() - Cell::FIRST), None);
    }
}
