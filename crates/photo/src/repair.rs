//! Other likely readings of a few cells, where the first one gives no puzzle.

use crate::reading::solutions;
use crate::{classify::Prediction, ranking::best_first};
use ninefold_engine::{Cell, CellSet, Digit, Grid, Size};

/// A change must be this likely beside the first reading. A misprint or a mistake that is plain to see stays.
const LEAST_ODDS: f32 = 0.01;
const MOST_CHANGES: u32 = 3;
const MOST_OPTIONS: usize = 10;

struct Change {
    cell: Cell,
    digit: Option<Digit>,
    odds: f32,
}

/// The likeliest grid with one solution that differs from `givens` only within `cells`.
pub fn repair(givens: &Grid, cells: CellSet, predictions: &[Prediction]) -> Option<Grid> {
    let mut options = Vec::new();
    for cell in cells {
        let (prediction, first) = (&predictions[Size::Nine.place(cell)], givens.get(cell));
        let others = Size::Nine.digits().iter().map(Some).chain([None]).filter(|&digit| digit != first);
        let changes =
            others.map(|digit| Change { cell, digit, odds: prediction.chance(digit) / prediction.chance(first) });
        options.extend(changes.filter(|change| change.odds >= LEAST_ODDS));
    }
    let mut options = best_first(options, |change| change.odds);
    options.truncate(MOST_OPTIONS);
    let mut best = (0.0, None);
    for choice in (0..1_u32 << options.len()).filter(|choice| choice.count_ones() <= MOST_CHANGES) {
        let (mut grid, mut odds) = (*givens, 1.0);
        for (_, change) in options.iter().enumerate().filter(|(index, _)| choice >> index & 1 != 0) {
            grid.set(change.cell, change.digit);
            odds *= change.odds;
        }
        if odds > best.0 && solutions(grid) == 1 {
            best = (odds, Some(grid));
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// The puzzle with its first digit, a 5, read as a 6.
    fn repaired(chance_of_five: f32, cells: CellSet) -> Option<Grid> {
        let misread: Grid = PUZZLE.replacen('5', "6", 1).parse().unwrap();
        let mut predictions: Vec<_> =
            Size::Nine.cells().iter().map(|cell| Prediction::between(misread.get(cell), None, 0.0)).collect();
        predictions[0] = Prediction::between(Digit::new(6), Digit::new(5), chance_of_five);
        repair(&misread, cells, &predictions)
    }

    #[test]
    fn only_a_likely_reading_of_a_given_is_tried() {
        assert_eq!(repaired(0.02, Size::Nine.cells()), PUZZLE.parse().ok());
        assert_eq!(repaired(0.005, Size::Nine.cells()), None);
        assert_eq!(repaired(0.4, Size::Nine.cells() - Cell::FIRST), None);
    }
}
