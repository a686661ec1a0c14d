use crate::geometry::{Perspective, Quad};
use glam::Vec2;
use std::array::from_fn;

const SQUARE: Quad = Quad([Vec2::ZERO, Vec2::new(9.0, 0.0), Vec2::splat(9.0), Vec2::new(0.0, 9.0)]);

/// Where a grid's lines cross in a picture, by row and column. Unlike a perspective, it follows a bent page.
///
/// A *place* is a point on the grid, in cells from its top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh([[Vec2; 10]; 10]);

impl Mesh {
    pub fn new(point_of: impl Fn(Vec2) -> Vec2) -> Self {
        Self(from_fn(|row| from_fn(|column| point_of(Vec2::new(column as f32, row as f32)))))
    }

    /// The flat grid with these corners.
    pub fn flat(corners: Quad) -> Option<Self> {
        let perspective = Perspective::fit(&from_fn::<_, 4, _>(|index| (SQUARE.0[index], corners.0[index])))?;
        Some(Self::new(|place| perspective.apply(place)))
    }

    /// The picture's point for a place, which may be off the grid.
    #[inline]
    pub fn point(&self, place: Vec2) -> Vec2 {
        let (column, row) = ((place.x as usize).min(8), (place.y as usize).min(8));
        let in_row = |row: usize| self.0[row][column].lerp(self.0[row][column + 1], place.x - column as f32);
        in_row(row).lerp(in_row(row + 1), place.y - row as f32)
    }

    pub fn corners(&self) -> Quad {
        Quad(SQUARE.0.map(|place| self.point(place)))
    }

    /// A cell's side, in pixels.
    pub fn pitch(&self) -> f32 {
        self.corners().area().abs().sqrt() / 9.0
    }

    /// The mesh with its rows as columns.
    pub fn transposed(&self) -> Self {
        Self::new(|place| self.point(Vec2::new(place.y, place.x)))
    }

    /// The mesh that stands a grid up which lies a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        Self::new(|place| self.point(Vec2::new(9.0 - place.y, place.x)))
    }

    /// How far its crossings are on average from those of a flat grid, in cells.
    pub fn bend(&self) -> f32 {
        let places = Self::new(|place| place);
        let pairs: Vec<_> =
            places.0.as_flattened().iter().copied().zip(self.0.as_flattened().iter().copied()).collect();
        let Some(flat) = Perspective::fit(&pairs) else { return f32::INFINITY };
        pairs.iter().map(|&(place, point)| flat.apply(place).distance(point)).sum::<f32>() / (100.0 * self.pitch())
    }
}
