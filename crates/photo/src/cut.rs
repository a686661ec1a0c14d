//! Cuts cells, and the whole grid, out of the picture.

use crate::{Picture, Reading, mesh::Mesh, patch::Patch};
use glam::{Vec2, Vec3};
use ninefold_engine::Cell;

/// A cut is this many cells wide, since handwriting runs over the lines. `train/cells.py` draws the same.
const WIDTH: f32 = 1.1;

/// A grid in a picture.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub picture: &'a Picture,
    pub mesh: &'a Mesh,
    /// Over 1 to cut only the middle of each cell.
    pub zoom: f32,
}

impl View<'_> {
    pub fn cut(self, cell: Cell, side: usize) -> Patch {
        let length = self.mesh.pitch() * WIDTH / self.zoom;
        let level = self.picture.level_for(length, 1.25 * side as f32);
        // Where the picture has more pixels than the cut, one sample could miss a thin stroke.
        let samples: &[Vec2] = if length * level.scale > 1.2 * side as f32 {
            &[Vec2::new(0.25, 0.25), Vec2::new(0.75, 0.25), Vec2::new(0.25, 0.75), Vec2::new(0.75, 0.75)]
        } else {
            &[Vec2::splat(0.5)]
        };
        // Within one cell, the mesh is as good as a bilinear map.
        let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| self.point(cell, corner));
        let mut greys = vec![0.0; side * side];
        for (y, row) in greys.chunks_exact_mut(side).enumerate() {
            for sample in samples {
                let down = (y as f32 + sample.y) / side as f32;
                let (left, right) = (a.lerp(c, down), b.lerp(d, down));
                let step = (right - left) / side as f32;
                level.add_along(left + step * sample.x, step, 1.0 / samples.len() as f32, row);
            }
        }
        Patch::new(side, greys)
    }

    /// The colour at a point of a cell's cut, which runs from 0 to 1 each way.
    pub fn colour(self, cell: Cell, within: Vec2) -> Vec3 {
        let [red, green, blue, _] = self.picture.colours.at(self.point(cell, within));
        Vec3::new(red.into(), green.into(), blue.into())
    }

    fn point(self, cell: Cell, within: Vec2) -> Vec2 {
        let middle = Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5;
        self.mesh.point(middle + (within - 0.5) * WIDTH / self.zoom)
    }
}

impl Picture {
    /// The grid that was read, upright and `side` pixels square, as rows of red, green, blue and opacity.
    pub fn straighten(&self, reading: &Reading, side: usize) -> Vec<u8> {
        let (mut rgba, cells_in_a_pixel) = (Vec::with_capacity(side * side), 9.0 / side as f32);
        for y in 0..side {
            let point = |x: usize| reading.mesh.point((Vec2::new(x as f32, y as f32) + 0.5) * cells_in_a_pixel);
            for column in 0..9 {
                let (first, end) = (side * column / 9, side * (column + 1) / 9);
                self.colours.append_along(
                    point(first),
                    (point(end) - point(first)) / (end - first) as f32,
                    end - first,
                    &mut rgba,
                );
            }
        }
        rgba.into_flattened()
    }
}
