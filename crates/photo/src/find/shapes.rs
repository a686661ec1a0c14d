//! Connected patches of ink, and the holes that it encloses.

use crate::{geometry::Quad, plane::Plane, ranking::best_first};
use glam::Vec2;

pub struct Shape {
    pub corners: Quad,
    pub bounds: Quad,
    /// Its area, with whatever lies between its ends in each row.
    pub filled: f32,
}

/// Neighbouring pixels of one row, all ink or all not.
#[derive(Clone, Copy)]
struct Run {
    row: u32,
    start: u32,
    end: u32,
    is_ink: bool,
    /// An earlier run of the same shape, or the run itself if it is the shape's first.
    parent: usize,
}

/// The shapes of ink and the holes that are at least `smallest` pixels high and wide, the largest first.
pub fn find(depths: &Plane, threshold: u8, smallest: usize) -> [Vec<Shape>; 2] {
    let mut runs = connected_runs(depths, threshold);
    let mut heights = vec![0; runs.len()];
    for index in 0..runs.len() {
        let first = runs[runs[index].parent].parent;
        runs[index].parent = first;
        heights[first] = (runs[index].row - runs[first].row + 1) as usize;
    }
    // Each tall shape's leftmost and rightmost pixel in every row, and the number of the shape for its first run.
    let mut outlines: Vec<(Run, Vec<(u32, u32)>)> = Vec::new();
    let mut numbers = vec![0; runs.len()];
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| heights[run.parent] >= smallest) {
        if run.parent == index {
            numbers[index] = outlines.len();
            outlines.push((*run, vec![(u32::MAX, 0); heights[index]]));
        }
        let (first, spans) = &mut outlines[numbers[run.parent]];
        let span = &mut spans[(run.row - first.row) as usize];
        *span = (span.0.min(run.start), span.1.max(run.end));
    }
    [true, false].map(|is_ink| {
        let outlines = outlines.iter().filter(|(first, _)| first.is_ink == is_ink);
        best_first(outlines.filter_map(|(first, spans)| shape(first.row, spans, smallest)).collect(), |shape| {
            shape.filled
        })
    })
}

fn connected_runs(depths: &Plane, threshold: u8) -> Vec<Run> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, pixels) in (0..).zip(depths.rows()) {
        let (first_in_row, mut start) = (runs.len(), 0);
        for alike in pixels.chunk_by(|&a, &b| (a > threshold) == (b > threshold)) {
            let (index, end, is_ink) = (runs.len(), start + alike.len() as u32, alike[0] > threshold);
            runs.push(Run { row, start, end, is_ink, parent: index });
            // Ink touches across a corner, so a hole does not leak through one.
            let reach = u32::from(is_ink);
            while !above.is_empty() && runs[above.start].end < start {
                above.start += 1;
            }
            for other in above.clone() {
                if runs[other].start >= end + reach {
                    break;
                }
                if runs[other].is_ink == is_ink && runs[other].end + reach > start {
                    join(&mut runs, other, index);
                }
            }
            start = end;
        }
        above = first_in_row..runs.len();
    }
    runs
}

fn join(runs: &mut [Run], a: usize, b: usize) {
    let [a, b] = [a, b].map(|mut index| {
        while runs[index].parent != index {
            runs[index].parent = runs[runs[index].parent].parent;
            index = runs[index].parent;
        }
        index
    });
    runs[a.max(b)].parent = a.min(b);
}

fn shape(top: u32, spans: &[(u32, u32)], smallest: usize) -> Option<Shape> {
    let (left, right) = spans.iter().fold((u32::MAX, 0), |(left, right), span| (left.min(span.0), right.max(span.1)));
    if ((right - left) as usize) < smallest {
        return None;
    }
    let point = |x: u32, y: u32| Vec2::new(x as f32, y as f32 + 0.5);
    let ends: Vec<_> = (top..).zip(spans).flat_map(|(y, &(start, end))| [point(start, y), point(end, y)]).collect();
    Some(Shape {
        corners: Quad::spanning(&ends),
        bounds: Quad::of_box(point(left, top), point(right, top + spans.len() as u32 - 1)),
        filled: spans.iter().map(|(start, end)| end - start).sum::<u32>() as f32,
    })
}
