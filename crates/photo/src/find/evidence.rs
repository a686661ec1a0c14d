//! How clearly lines show near those of a mesh.

use crate::{mesh::Mesh, picture::Level};
use glam::Vec2;
use std::array::from_fn;

/// Samples across one cell.
pub const STEPS: usize = 36;
/// How many steps to each side a line is looked for.
pub const REACH: usize = 11;
pub const OFFSETS: usize = 2 * REACH + 1;
/// Half of the widest line, in steps.
const FLANK: usize = 4;
const SAMPLES: usize = OFFSETS + 2 * FLANK;
/// Where along a cell's side it is sampled: at one end, in the middle and at the other end.
const PARTS: [[f32; 2]; 3] = [[0.12, 0.2], [0.45, 0.55], [0.8, 0.88]];

/// A value for each step sideways.
pub type Profile = [f32; OFFSETS];

/// What lies along the side of one cell. Clarity is from 0 to 1.
#[derive(Default)]
pub struct Side {
    /// The clarity of a line that runs the whole way, as no digit's stroke does.
    pub solid: Profile,
    /// The clarity of a line in the middle, as some apps draw a dash.
    pub dashed: Profile,
    /// The contrast of the boldest solid line.
    pub boldness: f32,
}

/// The cells' sides along each of the lines that run down a mesh.
pub type Evidence = Vec<Vec<Side>>;

pub fn gather(level: &Level, mesh: &Mesh) -> Evidence {
    let (count, pitch) = (mesh.size.side(), mesh.pitch());
    let along = |line| (0..count).map(|row| side(level, mesh, pitch, Vec2::new(line as f32, row as f32))).collect();
    (0..=count).map(along).collect()
}

/// In cells.
pub fn offset_of(step: usize) -> f32 {
    (step as f32 - REACH as f32) / STEPS as f32
}

fn side(level: &Level, mesh: &Mesh, pitch: f32, top: Vec2) -> Side {
    let outside = level.distance_outside(mesh.point(top + Vec2::new(0.0, 0.5)));
    if outside > 0.3 * pitch {
        return Side::default();
    }
    let across = (mesh.point(top + 0.5) - mesh.point(top + Vec2::new(-0.5, 0.5))) / STEPS as f32;
    let [start, middle, end] = PARTS.map(|depths| {
        let mut greys = [0.0; SAMPLES];
        for depth in depths {
            let start = mesh.point(top + Vec2::new(0.0, depth)) - across * (SAMPLES / 2) as f32;
            level.add_along(start, across, 1.0 / depths.len() as f32, &mut greys);
        }
        contrasts(&greys)
    });
    // The ends may be a step to the side, if the mesh is askew.
    let loosely = |part: &Profile, step: usize| {
        part[step].max(0.8 * part[step.saturating_sub(1)].max(part[(step + 1).min(OFFSETS - 1)]))
    };
    let solid = from_fn(|step| middle[step].min(loosely(&start, step)).min(loosely(&end, step)));
    let boldness = solid.into_iter().fold(0.0, f32::max);
    // A dash may be far fainter than the digits beside it.
    Side { solid: clarities(solid, boldness), dashed: clarities(middle, 0.0), boldness }
}

/// How much each step looks like a line of either shade or, for less, like the edge of a tile.
fn contrasts(greys: &[f32; SAMPLES]) -> Profile {
    let mut contrasts = [0.0; OFFSETS];
    for (at, contrast) in (FLANK..).zip(&mut contrasts) {
        let ridge = |flank: usize| {
            let (left, right) = (greys[at - flank] - greys[at], greys[at + flank] - greys[at]);
            left.min(right).max(-left.max(right))
        };
        *contrast = ridge(FLANK).max(ridge(2)).max(0.25 * (greys[at - 1] - greys[at + 1]).abs());
    }
    contrasts
}

/// A faint line on a clean screen is as clear as a bold one on rough paper, unless it has a bolder `rival`.
fn clarities(contrasts: Profile, rival: f32) -> Profile {
    let clutter = *{ contrasts }.select_nth_unstable_by(REACH / 2, f32::total_cmp).1;
    contrasts.map(|contrast| (contrast - clutter).max(0.0) / (contrast.max(rival) + 4.0 * clutter + 3.0))
}
