//! Thin dark strokes, whatever the light on the page and the colour of a cell.

use crate::plane::{Plane, combine};
use crate::ranking::median;
use wide::u8x16;

/// Strokes up to this share of the picture's longer side count as thin.
const WIDEST: usize = 48;

/// For each pixel, how much darker it is than the picture with its thin strokes filled in.
pub struct Strokes(Plane);

impl Strokes {
    pub fn dark(grey: &Plane) -> Self {
        let reach = (grey.width.max(grey.height) / WIDEST / 2).max(3);
        let filled = lightest_within(&lightest_within(grey, reach).inverted(), reach);
        let mut depths = filled.inverted();
        combine(&mut depths.values, &grey.values, u8x16::saturating_sub);
        Self(depths)
    }

    pub fn depths(&self) -> &Plane {
        &self.0
    }

    /// One just above the paper's grain, for faint lines, and one that parts the grid from what it nearly touches.
    pub fn thresholds(&self) -> [u8; 2] {
        let grain = median(&self.0.values.iter().step_by(61).map(|&depth| f32::from(depth)).collect::<Vec<_>>());
        [1.7 * grain + 3.0, 3.0 * grain + 14.0].map(|threshold| threshold as u8)
    }
}

/// Each pixel as the lightest of the square round it.
fn lightest_within(plane: &Plane, reach: usize) -> Plane {
    // A black border keeps each row from reaching into the next.
    let stride = plane.width + 2 * reach;
    let mut values = vec![0; stride * (plane.height + 2 * reach)];
    for (padded, row) in values.chunks_exact_mut(stride).skip(reach).zip(plane.rows()) {
        padded[reach..][..plane.width].copy_from_slice(row);
    }
    let mut further = Vec::new();
    for step in [1, stride] {
        let mut covered = 1;
        while covered <= 2 * reach {
            let more = covered.min(2 * reach + 1 - covered);
            further.clear();
            further.extend_from_slice(&values[more * step..]);
            values.truncate(further.len());
            combine(&mut values, &further, u8x16::max);
            covered += more;
        }
    }
    let rows: Vec<_> = values.chunks(stride).map(|row| &row[..plane.width]).collect();
    Plane { values: rows.concat(), ..*plane }
}
