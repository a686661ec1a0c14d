//! Finds where grids may be: rough guesses from shapes, each then fitted to the lines that it lies on.

mod comb;
mod evidence;
mod lattice;
mod lines;
mod shapes;
mod strokes;

pub use lines::Fitted;

use crate::geometry::Quad;
use crate::mesh::Mesh;
use crate::picture::{Level, Picture, SMALLEST_GRID};
use crate::ranking::best_first;
use glam::Vec2;
use lattice::Lattice;
use ninefold_engine::Size;
use strokes::Strokes;

const MOST_OUTLINES: usize = 4;
/// Only the best few grids are worth a close fit.
const MOST_GRIDS: usize = 4;
const CLEAR: f32 = 0.45;
const FOR_EACH_CELL_A_SIDE: f32 = 0.015;

/// Lines are dark on paper, and light in a dark theme or between tiles.
#[derive(Clone, Copy)]
pub enum Shade {
    Dark,
    Light,
}

/// Where grids may be at one level of a picture, in that level's pixels.
pub struct Guesses {
    outlines: Vec<Quad>,
    lattices: Vec<Lattice>,
    scale: f32,
}

impl Guesses {
    pub fn new(Level { grey, scale }: &Level, shade: Shade) -> Self {
        let (strokes, mut outlines) = match shade {
            Shade::Dark => {
                (Strokes::dark(grey), comb::grids(grey).chain([Quad::of_box(Vec2::ZERO, grey.size())]).collect())
            }
            Shade::Light => (Strokes::dark(&grey.inverted()), Vec::new()),
        };
        let mut lattices = Vec::new();
        for threshold in strokes.thresholds() {
            let [ink, holes] = shapes::find(strokes.depths(), threshold, lattice::SMALLEST_CELL);
            lattices.extend(lattice::lattices(&holes));
            let large = ink.iter().filter(|shape| shape.corners.area() >= SMALLEST_GRID.pow(2) as f32);
            outlines.extend(large.take(MOST_OUTLINES).flat_map(|shape| [shape.corners, shape.bounds]));
        }
        Self { outlines, lattices, scale: *scale }
    }

    /// The likely grids of these sizes, the best lines first.
    pub fn grids(&self, picture: &Picture, sizes: &[Size]) -> Vec<Fitted> {
        let mut grids = Vec::new();
        for &size in sizes {
            let mut tried: Vec<Quad> = Vec::new();
            let lattices = self.lattices.iter().filter(|lattice| size == Size::Nine || lattice.spans(size.side()));
            for guess in
                lattices.filter_map(|lattice| lattice.corners(size.side())).chain(self.outlines.iter().copied())
            {
                let guess = Quad(guess.0.map(|corner| corner / self.scale));
                let has_room = guess.area() >= (size.side() * lattice::SMALLEST_CELL).pow(2) as f32;
                if has_room && guess.is_squarish() && !tried.iter().any(|&other| are_alike(guess, other, 0.15)) {
                    tried.push(guess);
                    grids.extend(Mesh::flat(size, guess).map(|mesh| Fitted::roughly(picture, &mesh)));
                }
            }
        }
        // Few cells a side fit too much by chance, so their lines must be clear.
        grids.retain(|grid| grid.mesh.size == Size::Nine || grid.score > CLEAR);
        let mut grids: Vec<_> = best_of(grids).into_iter().map(|grid| grid.refined(picture)).collect();
        // A bent grid can make its lines fit where it takes in a keypad, and so outdo a straight one that is a row off.
        let straight = grids.iter().position(|grid| grid.is_straight).filter(|&place| place > 0);
        let starts = grids.first().into_iter().chain(straight.map(|place| &grids[place]));
        grids.extend(starts.filter_map(|start| shift(picture, start)).collect::<Vec<_>>());
        best_of(grids)
    }
}

/// Whether the lines go on past the grid both ways, as in a table or a larger kind of Sudoku.
pub fn is_part_of_more(picture: &Picture, grid: &Fitted) -> bool {
    let goes_on = |step: Vec2| moved(picture, grid, 2.0 * step).score > 0.92 * grid.score;
    [Vec2::X, Vec2::Y].into_iter().all(|step| goes_on(step) || goes_on(-step))
}

fn moved(picture: &Picture, grid: &Fitted, cells: Vec2) -> Fitted {
    Fitted::roughly(picture, &grid.mesh.moved(|place| place + cells))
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
    // A part of a grid has lines as clear as the whole.
    let worth = |grid: &Fitted| grid.score + FOR_EACH_CELL_A_SIDE * grid.mesh.size.side() as f32;
    let mut best: Vec<Fitted> = Vec::new();
    for grid in best_first(grids, worth).into_iter().filter(Fitted::is_plausible) {
        let is_new = !best
            .iter()
            .any(|kept| kept.mesh.size == grid.mesh.size && are_alike(grid.mesh.corners(), kept.mesh.corners(), 0.3));
        if is_new && best.len() < MOST_GRIDS {
            best.push(grid);
        }
    }
    best
}

/// Whether both would read the same.
pub fn are_same(a: &Fitted, b: &Fitted) -> bool {
    (a.mesh.size, a.is_straight) == (b.mesh.size, b.is_straight) && are_alike(a.mesh.corners(), b.mesh.corners(), 0.04)
}

fn are_alike(a: Quad, b: Quad, cells: f32) -> bool {
    a.distance(b) < cells * a.area().sqrt() / 9.0
}
