use crate::geometry::{Perspective, Quad};
use glam::Vec2;
use ninefold_engine::Size;

/// Where a grid's lines cross in a picture, row by row. Unlike a perspective, it follows a bent page.
///
/// A *place* is a point on the grid, in cells from its top left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    pub size: Size,
    crossings: Vec<Vec2>,
}

fn places(size: Size) -> impl Iterator<Item = Vec2> {
    (0..=size.side()).flat_map(move |row| (0..=size.side()).map(move |column| Vec2::new(column as f32, row as f32)))
}

fn square(size: Size) -> [Vec2; 4] {
    Quad::of_box(Vec2::ZERO, Vec2::splat(size.side() as f32)).0
}

impl Mesh {
    /// The flat grid with these corners.
    pub fn flat(size: Size, corners: Quad) -> Option<Self> {
        let pairs: Vec<_> = square(size).into_iter().zip(corners.0).collect();
        let perspective = Perspective::fit(&pairs)?;
        Some(Self { size, crossings: places(size).map(|place| perspective.apply(place)).collect() })
    }

    /// The mesh that has at each place what this one has at another.
    pub fn moved(&self, other: impl Fn(Vec2) -> Vec2) -> Self {
        Self { size: self.size, crossings: places(self.size).map(|place| self.point(other(place))).collect() }
    }

    /// The picture's point for a place, which may be off the grid.
    #[inline]
    pub fn point(&self, place: Vec2) -> Vec2 {
        let side = self.size.side();
        let (column, row) = ((place.x as usize).min(side - 1), (place.y as usize).min(side - 1));
        let in_row = |row: usize| {
            let at = row * (side + 1) + column;
            self.crossings[at].lerp(self.crossings[at + 1], place.x - column as f32)
        };
        in_row(row).lerp(in_row(row + 1), place.y - row as f32)
    }

    pub fn corners(&self) -> Quad {
        Quad(square(self.size).map(|place| self.point(place)))
    }

    /// The grid's side, in pixels.
    pub fn width(&self) -> f32 {
        self.corners().area().abs().sqrt()
    }

    /// A cell's side, in pixels.
    pub fn pitch(&self) -> f32 {
        self.width() / self.size.side() as f32
    }

    /// The mesh with its rows as columns.
    pub fn transposed(&self) -> Self {
        self.moved(|place| Vec2::new(place.y, place.x))
    }

    /// The mesh that stands a grid up which lies a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.moved(|place| Vec2::new(self.size.side() as f32 - place.y, place.x))
    }

    /// How far its crossings are on average from those of a flat grid, in cells.
    pub fn bend(&self) -> f32 {
        let pairs: Vec<_> = places(self.size).zip(self.crossings.iter().copied()).collect();
        let Some(flat) = Perspective::fit(&pairs) else { return f32::INFINITY };
        let total: f32 = pairs.iter().map(|&(place, point)| flat.apply(place).distance(point)).sum();
        total / (pairs.len() as f32 * self.pitch())
    }
}
