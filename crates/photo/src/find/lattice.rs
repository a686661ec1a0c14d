//! Grids from their cells. This needs no outline, so it finds a grid that has none, or that touches something else.

use super::shapes::Shape;
use crate::geometry::{Perspective, Quad};
use glam::{IVec2, Vec2};

/// In pixels.
pub const SMALLEST_CELL: usize = 9;
/// Every pair is compared, so a picture of a mosaic must not bring all of its own.
const MOST_CELLS: usize = 1500;
const FEWEST_IN_A_GRID: usize = 6;
const MOST_GRIDS: usize = 6;

#[derive(Clone, Copy)]
struct Tile {
    centre: Vec2,
    axes: [Vec2; 2],
}

/// Like holes that stand in rows and columns, each with its column and row.
pub struct Lattice(Vec<(IVec2, Tile)>);

pub fn lattices(holes: &[Shape]) -> Vec<Lattice> {
    let is_cell =
        |hole: &&Shape| hole.corners.is_squarish() && (0.8..1.45).contains(&(hole.filled / hole.corners.area()));
    let tile = |hole: &Shape| Tile { centre: hole.corners.centre(), axes: hole.corners.axes() };
    let mut free: Vec<_> = holes.iter().filter(is_cell).take(MOST_CELLS).map(tile).collect();
    let mut grids = Vec::new();
    while !free.is_empty() && grids.len() < MOST_GRIDS {
        let patch = grow(free.remove(0), &mut free);
        if patch.len() >= FEWEST_IN_A_GRID {
            grids.push(Lattice(patch));
        }
    }
    grids
}

/// Takes from `free` all the tiles that can be reached from `seed`, each with its column and row.
fn grow(seed: Tile, free: &mut Vec<Tile>) -> Vec<(IVec2, Tile)> {
    let mut patch = vec![(IVec2::ZERO, seed)];
    let mut done = 0;
    while let Some(&(place, tile)) = patch.get(done) {
        free.retain(|&other| tile.step_to(other).map(|step| patch.push((place + step, other))).is_none());
        done += 1;
    }
    patch
}

impl Tile {
    /// The way to a tile that is next to this one and like it.
    fn step_to(self, other: Self) -> Option<IVec2> {
        let ([right, down], way) = (self.axes, other.centre - self.centre);
        // In tiles, so a little over 1 to a neighbour, for the line between them.
        let offset = Vec2::new(way.perp_dot(down), right.perp_dot(way)) / right.perp_dot(down);
        let is_next = (0.9..1.6).contains(&offset.abs().max_element()) && offset.abs().min_element() < 0.25;
        let is_alike =
            || self.axes.iter().zip(other.axes).all(|(ours, theirs)| ours.distance(theirs) < 0.3 * ours.length());
        (is_next && is_alike()).then(|| (offset / offset.abs().max_element()).round().as_ivec2())
    }
}

impl Lattice {
    /// Whether it is about as wide or as high as a grid of so many cells a side, and no smaller one would hold it.
    pub fn spans(&self, side: usize) -> bool {
        let places = || self.0.iter().map(|&(place, _)| place);
        let extent = places().fold(IVec2::MIN, IVec2::max) - places().fold(IVec2::MAX, IVec2::min) + 1;
        extent.to_array().contains(&(side as i32))
    }

    /// The corners of the grid of so many cells a side that holds most of it.
    pub fn corners(&self, side: usize) -> Option<Quad> {
        let start = IVec2::new(self.best_start(side, |place| place.x)?, self.best_start(side, |place| place.y)?);
        let inside = self.0.iter().map(|(place, tile)| ((place - start).as_vec2() + 0.5, tile.centre));
        let pairs: Vec<_> =
            inside.filter(|(place, _)| place.min_element() > 0.0 && place.max_element() < side as f32).collect();
        let perspective = Perspective::fit(&pairs)?;
        Some(Quad(Quad::of_box(Vec2::ZERO, Vec2::splat(side as f32)).0.map(|corner| perspective.apply(corner))))
    }

    fn best_start(&self, side: usize, along: fn(IVec2) -> i32) -> Option<i32> {
        let (side, places) = (side as i32, || self.0.iter().map(|&(place, _)| along(place)));
        let (first, last) = (places().min()?, places().max()?);
        let held = |start: i32| places().filter(|place| (start..start + side).contains(place)).count();
        (first + 1 - side..=last).max_by_key(|&start| (held(start), -(2 * start + side - 1 - first - last).abs()))
    }
}
