//! Grids on a screen, from lines that are upright and evenly spaced. This needs neither an outline nor closed cells, so a
//! keypad that touches the grid does not mislead it.

use super::lattice::SMALLEST_CELL;
use crate::{geometry::Quad, plane::Plane};
use glam::Vec2;
use std::ops::Range;

const CELLS: usize = 9;
/// A stronger edge counts no more, so that a long faint line outweighs some bold digits.
const PLAIN_EDGE: u8 = 14;
/// How much higher or wider than square a cell may be.
const STRETCH: f32 = 1.25;

/// The best grid that starts from the lines running down, and the best that starts from those running across.
pub fn grids(grey: &Plane) -> impl Iterator<Item = Quad> {
    let lengths = [grey.width, grey.height];
    let grid = move |first: usize| {
        let along = |axis: usize, within, spans| comb(&edges(grey, axis, within), spans);
        let like =
            |other: &Range<usize>| (other.len() as f32 / STRETCH) as usize..(other.len() as f32 * STRETCH) as usize;
        let rough = along(first, 0..lengths[1 - first], CELLS * SMALLEST_CELL..usize::MAX)?;
        let second = along(1 - first, rough.clone(), like(&rough))?;
        let mut ends = [along(first, second.clone(), like(&second))?, second];
        ends.rotate_left(first);
        let [across, down] = ends.map(|ends| [ends.start as f32, ends.end as f32]);
        Some(Quad::of_box(Vec2::new(across[0], down[0]), Vec2::new(across[1], down[1])))
    };
    (0..2).filter_map(grid)
}

/// For each place along an axis, how much of a stretch of the other axis has an edge there.
fn edges(grey: &Plane, axis: usize, within: Range<usize>) -> Vec<f32> {
    let (length, step, aside) = if axis == 0 { (grey.width, 1, grey.width) } else { (grey.height, grey.width, 1) };
    let at = |place: usize| {
        let edge = |other: usize| {
            let pixel = other * aside + place * step;
            u32::from(grey.values[pixel - step].abs_diff(grey.values[pixel]).min(PLAIN_EDGE))
        };
        within.clone().step_by(2).map(edge).sum::<u32>() as f32
    };
    let exact: Vec<_> = (0..=length).map(|place| if (1..length).contains(&place) { at(place) } else { 0.0 }).collect();
    // Bold lines between boxes put the others a little out of step.
    let reach = 1 + length / 300;
    let near = |place: usize| {
        exact[place.saturating_sub(reach)..=(place + reach).min(length)].iter().copied().fold(0.0, f32::max)
    };
    (0..=length).map(near).collect()
}

/// From the first to the last of the evenly spaced lines that stand out most from what lies between them. The outer two
/// count for less, since a grid may have no border.
fn comb(edges: &[f32], spans: Range<usize>) -> Option<Range<usize>> {
    let mut best = (0.0, None);
    for span in (spans.start..spans.end.min(edges.len())).step_by(2) {
        let halves: [usize; 2 * CELLS + 1] = std::array::from_fn(|half| half * span / (2 * CELLS));
        for start in (0..edges.len() - span).step_by(2) {
            let at = |half: usize| edges[start + halves[half]];
            let (mut sum, mut weakest) = (0.3 * (at(0) + at(2 * CELLS)), f32::MAX);
            for line in 1..CELLS {
                let height = at(2 * line) - (at(2 * line - 1) + at(2 * line + 1)) / 2.0;
                (sum, weakest) = (sum + height, weakest.min(height));
            }
            let score = sum + CELLS as f32 * weakest;
            if score > best.0 {
                best = (score, Some(start..start + span));
            }
        }
    }
    best.1
}
