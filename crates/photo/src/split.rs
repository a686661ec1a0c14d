//! Tells a player's entries from the givens: by handwriting, colour, weight or the shading behind them.

use crate::classify::Cuts;
use crate::handwriting::handwritten;
use crate::prediction::Prediction;
use crate::reading::{fewest_givens, only, solutions};
use glam::{Vec2, Vec3};
use ninefold_engine::{Cell, CellMap, CellSet, DigitSet, Grid, Layout};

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
