//! Finds the digits that were written by hand among printed ones.

use crate::reading::{fewest_givens, only, solutions};
use crate::{classify::Cuts, prediction::Prediction, ranking::median};
use ninefold_engine::{Cell, CellMap, CellSet, Grid, Layout};

/// A grid has handwriting if one digit that is sure has these log odds of it.
const PLAINLY_HANDWRITTEN: f32 = 3.0;
/// A digit that is taller than print by this share of its cut is written.
const TALLER: f32 = 0.08;
/// A hand does not come so near to the shape of a printed digit, and print does not stray so far from it.
const SAME_SHAPE: f32 = 0.92;
const OTHER_SHAPE: f32 = 0.75;

/// Print is all of one height and strength, and repeats its shapes. That shows up a neat hand that fools the network.
pub fn handwritten(layout: &Layout, cuts: &Cuts, predictions: &CellMap<Prediction>, digits: &Grid) -> CellSet {
    let (cells, odds) = (digits.filled(), |cell: Cell| predictions[cell].handwriting);
    let those = |is_so: &dyn Fn(Cell) -> bool| cells.iter().filter(|&cell| is_so(cell)).collect::<CellSet>();
    let printed = those(&|cell| odds(cell) < 0.0);
    // Someone may have copied the whole puzzle out by hand.
    if printed.len() < fewest_givens(layout) {
        return CellSet::EMPTY;
    }
    // A sum in a cell's corner would count as part of its digit.
    let height = |cell: Cell| if layout.has_sums() { 0.0 } else { cuts.patch(cell).ink_height() };
    let usual = median(&printed.iter().map(height).collect::<Vec<_>>());
    let is_sure = |cell: Cell| predictions[cell].chance(digits.get(cell)) > 0.95;
    let twins = |cell: Cell| (printed - cell).iter().filter(move |&other| digits.get(other) == digits.get(cell));
    let likeness = |cell: Cell, twin: Cell| cuts.patch(cell).likeness(&cuts.centred(twin, 1.0));
    // Old-style figures differ in height, but not from their twins. A speck adds height, and leaves the shape.
    let is_too_tall = |cell: Cell| {
        let shorter = || twins(cell).filter(|&twin| height(twin) + TALLER < height(cell));
        usual + TALLER < height(cell)
            && shorter().count() > 0
            && shorter().all(|twin| likeness(cell, twin) < SAME_SHAPE)
    };
    // Of two that differ, only one is suspect. A misread digit, or one under a cage or a diagonal, would differ too.
    let has_own_shape = |cell: Cell| {
        let is_suspect = layout.is_plain() && is_sure(cell) && twins(cell).any(|twin| odds(twin) < odds(cell));
        is_suspect && twins(cell).all(|twin| likeness(cell, twin) < OTHER_SHAPE)
    };
    let odd = those(&|cell| !cuts.light.is_screen && (is_too_tall(cell) || has_own_shape(cell)));
    let are_spare = !odd.is_empty() && solutions(layout, only(digits, cells - odd)) == Some(1);
    let odd = if are_spare { odd } else { CellSet::EMPTY };
    if !cells.iter().any(|cell| odds(cell) > PLAINLY_HANDWRITTEN && is_sure(cell)) {
        return odd;
    }
    odd | those(&|cell| odds(cell) + 20.0 * (height(cell) - usual).abs() + 4.0 * (1.0 - cuts.strength(cell)) > 0.5)
}
