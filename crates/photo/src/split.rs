//! Tells a player's entries from the givens: by handwriting, colour, weight or the shading behind them.

use crate::classify::Cuts;
use crate::prediction::Prediction;
use crate::ranking::median;
use crate::reading::{only, solutions};
use glam::{Vec2, Vec3};
use ninefold_engine::{Cell, CellMap, CellSet, DigitSet, FEWEST_CLUES, Grid, Layout};

/// A grid has handwriting if one digit that is sure has these log odds of it.
const PLAINLY_HANDWRITTEN: f32 = 3.0;
/// A digit that is taller than print by this share of its cut is written.
const TALLER: f32 = 0.08;
/// Inks, stroke widths and backgrounds this far from all others are of another style.
const INK_GAP: f32 = 24.0;
const WIDTH_GAP: f32 = 0.12;
const BACKGROUND_GAP: f32 = 5.0;

/// How a cell looks.
struct Style {
    ink: Vec3,
    background: Vec3,
    /// The logarithm of its strokes' width.
    weight: f32,
}

/// The cells among `digits` that look like a player's.
pub fn entries(layout: &Layout, cuts: &Cuts, predictions: &CellMap<Prediction>, digits: &Grid) -> CellSet {
    let handwritten = handwritten(layout, cuts, predictions, digits);
    if !handwritten.is_empty() {
        return handwritten;
    }
    let filled = digits.filled();
    let styles: Vec<_> = layout.size().cells().iter().map(|cell| Style::of(cuts, cell)).collect();
    let of = |cell: Cell| &styles[layout.size().place(cell)];
    let by_ink = groups(filled, |a, b| of(a).ink.distance(of(b).ink) < INK_GAP);
    // Givens are in the plainer and stronger ink, are bolder, or stand on a shade that no empty cell has.
    let plainness = |cell: Cell| 100.0 * cuts.strength(cell) - of(cell).ink.truncate().length();
    // A Killer may have no givens at all.
    if layout.has_sums() && filled.iter().all(|cell| of(cell).ink.truncate().length() > 2.0 * INK_GAP) {
        return filled;
    }
    let mut givens = givens_among(layout, &by_ink, digits, &plainness);
    if givens.is_none() && cuts.light.is_screen {
        let by_weight = groups(filled, |a, b| (of(a).weight - of(b).weight).abs() < WIDTH_GAP);
        let by_background =
            groups(layout.size().cells(), |a, b| of(a).background.distance(of(b).background) < BACKGROUND_GAP);
        let shaded: CellSet = by_background.into_iter().filter(|&group| (group - filled).is_empty()).collect();
        givens = givens_among(layout, &by_weight, digits, &|cell| of(cell).weight).or_else(|| {
            givens_among(layout, &[shaded, filled - shaded], digits, &|cell| f32::from(shaded.contains(cell)))
        });
    }
    filled - givens.unwrap_or(filled)
}

fn fewest_givens(layout: &Layout) -> usize {
    match (layout.is_classic(), layout.has_sums()) {
        (true, _) => FEWEST_CLUES,
        (_, true) => 0,
        _ => layout.size().side() - 1,
    }
}

/// Print is all of one height and strength, which shows up a neat hand that the network is unsure of.
fn handwritten(layout: &Layout, cuts: &Cuts, predictions: &CellMap<Prediction>, digits: &Grid) -> CellSet {
    let (cells, odds) = (digits.filled().iter(), |cell: Cell| predictions[cell].handwriting);
    // A sum in a cell's corner would count as part of its digit.
    let height = |cell: Cell| if layout.has_sums() { 0.0 } else { cuts.patch(cell).ink_height() };
    let heights: Vec<_> = cells.clone().filter(|&cell| odds(cell) < 0.0).map(height).collect();
    // Someone may have copied the whole puzzle out by hand.
    if heights.len() < fewest_givens(layout) {
        return CellSet::EMPTY;
    }
    let usual = median(&heights);
    // Old-style figures differ in height, but not from others of the same digit.
    let is_too_tall = |cell: Cell| {
        let is_shorter = |other: Cell| digits.get(other) == digits.get(cell) && height(other) + TALLER < height(cell);
        !cuts.light.is_screen && usual + TALLER < height(cell) && cells.clone().any(is_shorter)
    };
    let tall: CellSet = cells.clone().filter(|&cell| is_too_tall(cell)).collect();
    let is_plain = |cell: Cell| odds(cell) > PLAINLY_HANDWRITTEN && predictions[cell].chance(digits.get(cell)) > 0.95;
    let are_spare = |spare: CellSet| solutions(layout, only(digits, digits.filled() - spare)) == Some(1);
    let tall = if !tall.is_empty() && are_spare(tall) { tall } else { CellSet::EMPTY };
    if !cells.clone().any(is_plain) {
        return tall;
    }
    let is_unlike_print =
        |&cell: &Cell| odds(cell) + 20.0 * (height(cell) - usual).abs() + 4.0 * (1.0 - cuts.strength(cell)) > 0.5;
    tall | cells.clone().filter(is_unlike_print).collect::<CellSet>()
}

/// Parts the cells so that each is in a group with all that are like it.
fn groups(mut cells: CellSet, are_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.first() {
        let (mut group, mut new) = (CellSet::EMPTY, CellSet::of(first));
        while !new.is_empty() {
            group |= new;
            new = (cells - group).iter().filter(|&cell| new.iter().any(|member| are_alike(cell, member))).collect();
        }
        cells -= group;
        groups.push(group);
    }
    groups
}

/// The group with the most `standing` that could be the puzzle, if some other group is entries.
fn givens_among(layout: &Layout, groups: &[CellSet], digits: &Grid, standing: &dyn Fn(Cell) -> f32) -> Option<CellSet> {
    // Apps pick out the chosen cell, or every cell with its digit, whoever wrote it.
    let is_highlight =
        |group: CellSet| group.iter().filter_map(|cell| digits.get(cell)).collect::<DigitSet>().len() <= 1;
    let (highlights, styles): (Vec<CellSet>, Vec<CellSet>) = groups.iter().partition(|&&group| is_highlight(group));
    let highlights: CellSet = highlights.into_iter().collect();
    let mean = |group: CellSet| group.iter().map(standing).sum::<f32>() / group.len() as f32;
    let is_enough = |givens: CellSet| {
        givens.len() >= fewest_givens(layout) && solutions(layout, only(digits, givens)).is_none_or(|count| count < 2)
    };
    let candidates = styles.iter().copied().filter(|&group| styles.len() > 1 && is_enough(group | highlights));
    let group = candidates.max_by(|&a, &b| mean(a).total_cmp(&mean(b)))?;
    // A highlighted digit is given if the puzzle needs it.
    Some(
        highlights
            .iter()
            .fold(group | highlights, |givens, cell| if is_enough(givens - cell) { givens - cell } else { givens }),
    )
}

impl Style {
    fn of(cuts: &Cuts, cell: Cell) -> Self {
        let patch = cuts.patch(cell);
        let colour = |is_chosen: fn(f32) -> bool| {
            let places: Vec<Vec2> =
                patch.inner_ink().filter(|&(_, ink)| is_chosen(ink)).map(|(place, _)| place).collect();
            let some = places.iter().step_by(places.len() / 12 + 1);
            let (count, sum) = (some.len(), some.map(|&place| cuts.view(cell).colour(cell, place)).sum::<Vec3>());
            let [red, green, blue] = (sum / count as f32).to_array();
            // In a photo, shadows change lightness more than inks do.
            Vec3::new(red - green, blue - green, if cuts.light.is_screen { (red + green + blue) / 4.0 } else { 0.0 })
        };
        Self {
            ink: colour(|ink| ink > 0.9),
            background: colour(|ink| ink.abs() < 0.02),
            weight: patch.stroke_width().ln(),
        }
    }
}
