//! Cuts cells, and the whole grid, out of the picture.

use crate::{Picture, Reading, mesh::Mesh, patch::Patch, ranking::median};
use glam::{Vec2, Vec3};
use ninefold_engine::{Cell, Size};

/// A cut is this many cells wide, since handwriting runs over the lines. `train/canvas.py` draws the same.
const WIDTH: f32 = 1.1;

/// A grid in a picture.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub picture: &'a Picture,
    pub mesh: &'a Mesh,
    /// Over 1 to cut only the middle of each cell.
    zoom: f32,
    /// How far from the cell's middle it is cut, in cells.
    shift: Vec2,
}

impl<'a> View<'a> {
    pub fn new(picture: &'a Picture, mesh: &'a Mesh) -> Self {
        Self { picture, mesh, zoom: 1.0, shift: Vec2::ZERO }
    }

    /// Moved by a share of a cut's side, and so many times closer.
    pub fn closer(self, by: Vec2, times: f32) -> Self {
        Self { shift: self.shift + by * WIDTH / self.zoom, zoom: self.zoom * times, ..self }
    }

    pub fn size(self) -> Size {
        self.mesh.size
    }

    pub fn cut(self, cell: Cell, side: usize) -> Patch {
        Patch::new(side, self.greys(cell, side, 1.0))
    }

    /// A cell by how far each pixel's colour is from its background's, for ink that is as light as what it stands on.
    pub fn cut_by_colour(self, cell: Cell, side: usize) -> Patch {
        let background = self.background(cell);
        let within = |index: usize| (Vec2::new((index % side) as f32, (index / side) as f32) + 0.5) / side as f32;
        Patch::new(
            side,
            (0..side * side).map(|index| 255.0 - 0.6 * self.colour(cell, within(index)).distance(background)).collect(),
        )
    }

    /// A share of a cell's cut each way, from its top left corner, as a square of so many greys a side.
    pub fn greys(self, cell: Cell, side: usize, share: f32) -> Vec<f32> {
        let length = self.mesh.pitch() * WIDTH * share / self.zoom;
        let level = self.picture.level_for(length, 1.25 * side as f32);
        // Where the picture has more pixels than the cut, one sample could miss a thin stroke.
        let samples: &[Vec2] = if length * level.scale > 1.2 * side as f32 {
            &[Vec2::new(0.25, 0.25), Vec2::new(0.75, 0.25), Vec2::new(0.25, 0.75), Vec2::new(0.75, 0.75)]
        } else {
            &[Vec2::splat(0.5)]
        };
        // Within one cell, the mesh is as good as a bilinear map.
        let [a, b, c, d] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE].map(|corner| self.point(cell, corner * share));
        let mut greys = vec![0.0; side * side];
        for (y, row) in greys.chunks_exact_mut(side).enumerate() {
            for sample in samples {
                let down = (y as f32 + sample.y) / side as f32;
                let (left, right) = (a.lerp(c, down), b.lerp(d, down));
                let step = (right - left) / side as f32;
                level.add_along(left + step * sample.x, step, 1.0 / samples.len() as f32, row);
            }
        }
        greys
    }

    /// The colour that most of a cell has.
    fn background(self, cell: Cell) -> Vec3 {
        let places = [0.2, 0.3, 0.5, 0.7, 0.8];
        self.usual_colour(places.iter().flat_map(|&y| places.map(|x| self.point(cell, Vec2::new(x, y)))))
    }

    /// The colour that most of some points of the picture have.
    pub fn usual_colour(self, points: impl Iterator<Item = Vec2>) -> Vec3 {
        let colours: Vec<_> = points.map(|point| self.picture.colours.at(point)).collect();
        Vec3::from_array(
            [0, 1, 2].map(|part| median(&colours.iter().map(|colour| colour[part].into()).collect::<Vec<_>>())),
        )
    }

    /// The colour at a point of a cell's cut, which runs from 0 to 1 each way.
    pub fn colour(self, cell: Cell, within: Vec2) -> Vec3 {
        let [red, green, blue, _] = self.picture.colours.at(self.point(cell, within));
        Vec3::new(red.into(), green.into(), blue.into())
    }

    fn point(self, cell: Cell, within: Vec2) -> Vec2 {
        let middle = Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5 + self.shift;
        self.mesh.point(middle + (within - 0.5) * WIDTH / self.zoom)
    }
}

impl Picture {
    /// The grid that was read, upright and `side` pixels square, as rows of red, green, blue and opacity.
    pub fn straighten(&self, reading: &Reading, side: usize) -> Vec<u8> {
        let cells = reading.mesh.size.side();
        let (mut rgba, cells_in_a_pixel) = (Vec::with_capacity(side * side), cells as f32 / side as f32);
        for y in 0..side {
            let point = |x: usize| reading.mesh.point((Vec2::new(x as f32, y as f32) + 0.5) * cells_in_a_pixel);
            for column in 0..cells {
                let (first, end) = (side * column / cells, side * (column + 1) / cells);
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
