//! Finds where grids may be: rough guesses from shapes, each then fitted to the lines that it lies on.

mod evidence;
mod lattice;
mod lines;
mod shapes;
mod strokes;

pub use lines::Fitted;

use crate::geometry::Quad;
use crate::mesh::Mesh;
use crate::picture::{Level, Picture, SMALLEST_GRID};
use crate::plane::Plane;
use crate::ranking::best_first;
use glam::Vec2;
use strokes::Strokes;

const MOST_OUTLINES: usize = 4;
/// Only the best few grids are worth a close fit.
const MOST_GRIDS: usize = 4;

/// Lines are dark on paper, and light in a dark theme or between tiles.
#[derive(Clone, Copy)]
pub enum Shade {
    Dark,
    Light,
}

/// The likely grids at one level of the picture, the best lines first.
pub fn grids(picture: &Picture, level: &Level, shade: Shade) -> Vec<Fitted> {
    let mut tried: Vec<Quad> = Vec::new();
    let mut grids = Vec::new();
    for guess in guesses(&level.grey, shade) {
        let guess = Quad(guess.0.map(|corner| corner / level.scale));
        if guess.is_squarish() && !tried.iter().any(|&other| are_alike(guess, other, 0.15)) {
            tried.push(guess);
            grids.extend(Mesh::flat(guess).map(|mesh| Fitted::roughly(picture, &mesh)));
        }
    }
    let mut grids: Vec<_> = best_of(grids).into_iter().map(|grid| grid.refined(picture)).collect();
    grids.extend(grids.first().and_then(|best| shift(picture, best)));
    best_of(grids)
}

/// Whether the lines go on past the grid both ways, as in a table or a larger kind of Sudoku.
pub fn is_part_of_more(picture: &Picture, grid: &Fitted) -> bool {
    let goes_on = |step: Vec2| moved(picture, grid, 2.0 * step).score > 0.92 * grid.score;
    [Vec2::X, Vec2::Y].into_iter().all(|step| goes_on(step) || goes_on(-step))
}

fn guesses(grey: &Plane, shade: Shade) -> Vec<Quad> {
    let (strokes, mut guesses) = match shade {
        Shade::Dark => (Strokes::dark(grey), vec![Quad::of_box(Vec2::ZERO, grey.size())]),
        Shade::Light => (Strokes::dark(&grey.inverted()), Vec::new()),
    };
    for threshold in strokes.thresholds() {
        let [ink, holes] = shapes::find(strokes.depths(), threshold, lattice::SMALLEST_CELL);
        guesses.extend(lattice::grids(&holes));
        let large = ink.iter().filter(|shape| shape.corners.area() >= SMALLEST_GRID.pow(2) as f32);
        guesses.extend(large.take(MOST_OUTLINES).flat_map(|shape| [shape.corners, shape.bounds]));
    }
    guesses
}

fn moved(picture: &Picture, grid: &Fitted, cells: Vec2) -> Fitted {
    Fitted::roughly(picture, &Mesh::new(|place| grid.mesh.point(place + cells)))
}

/// The grid moved by whole cells for as long as its lines get better, if they do.
fn shift(picture: &Picture, start: &Fitted) -> Option<Fitted> {
    let better = |grid: &Fitted| {
        let neighbours = [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|step| moved(picture, grid, step));
        neighbours.into_iter().max_by(|a, b| a.score.total_cmp(&b.score)).filter(|best| best.score > grid.score)
    };
    Some(std::iter::successors(better(start), better).take(6).last()?.refined(picture))
}

fn best_of(grids: Vec<Fitted>) -> Vec<Fitted> {
    let mut best: Vec<Fitted> = Vec::new();
    for grid in best_first(grids, |grid| grid.score).into_iter().filter(Fitted::is_plausible) {
        let is_new = !best.iter().any(|kept| are_alike(grid.mesh.corners(), kept.mesh.corners(), 0.3));
        if is_new && best.len() < MOST_GRIDS {
            best.push(grid);
        }
    }
    best
}

fn are_alike(a: Quad, b: Quad, cells: f32) -> bool {
    a.distance(b) < cells * a.area().sqrt() / 9.0
}
