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
        let grey_at = |within: Vec2| level.at(a.lerp(b, within.x).lerp(c.lerp(d, within.x), within.y));
        let grey = |pixel: Vec2| {
            samples.iter().map(|&sample| grey_at((pixel + sample) / side as f32)).sum::<f32>() / samples.len() as f32
        };
        Patch::new(side, pixels(side).map(grey).collect())
    }

    /// The colour at a point of a cell's cut, which runs from 0 to 1 each way.
    pub fn colour(self, cell: Cell, within: Vec2) -> Vec3 {
        self.picture.colour_at(self.point(cell, within))
    }

    fn point(self, cell: Cell, within: Vec2) -> Vec2 {
        let middle = Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5;
        self.mesh.point(middle + (within - 0.5) * WIDTH / self.zoom)
    }
}

impl Picture {
    /// The grid that was read, upright and `side` pixels square, as rows of red, green, blue and opacity.
    pub fn straighten(&self, reading: &Reading, side: usize) -> Vec<u8> {
        let colour = |pixel: Vec2| {
            let at = |within: f32| self.colour_at(reading.mesh.point((pixel + within) * 9.0 / side as f32));
            at(0.25).midpoint(at(0.75)).extend(255.0).to_array().map(|value| value as u8)
        };
        pixels(side).map(colour).collect::<Vec<_>>().into_flattened()
    }
}

/// The top left corner of each pixel of a square, row by row.
pub fn pixels(side: usize) -> impl Iterator<Item = Vec2> {
    (0..side as u16).flat_map(move |y| (0..side as u16).map(move |x| Vec2::new(x.into(), y.into())))
}
