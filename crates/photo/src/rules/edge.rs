//! The line between two cells: how bold it is, and how the tint changes across it.

use crate::cut::View;
use crate::ranking::{best_first, median};
use glam::{Vec2, Vec3};
use ninefold_engine::{Cell, CellSet};

/// A line is measured at so many points across it, which reach so far to each side, in cells.
const SAMPLES: usize = 15;
const REACH: f32 = 0.11;
/// Where it is measured, from its middle. A digit or a sum spoils only some of these.
const ALONG: [f32; 7] = [-0.3, -0.2, -0.1, 0.0, 0.1, 0.2, 0.3];
/// Tints are compared this near to it, where uneven light changes them little.
const BESIDE: [f32; 3] = [0.12, 0.17, 0.22];

#[derive(Clone, Copy)]
pub struct Edge {
    /// The left or the upper first.
    pub cells: [Cell; 2],
    /// How much ink it has, of either shade, as a share of what the light allows.
    pub boldness: f32,
    /// How far apart the colours on its two sides are.
    pub tint_step: f32,
}

impl Edge {
    pub fn all(view: View) -> Vec<Self> {
        let size = view.size();
        let next =
            |cell: Cell| [size.cell_at(cell.row(), cell.column() + 1), size.cell_at(cell.row() + 1, cell.column())];
        size.cells()
            .iter()
            .flat_map(|cell| next(cell).into_iter().flatten().map(move |other| Self::new(view, [cell, other])))
            .collect()
    }

    fn new(view: View, cells: [Cell; 2]) -> Self {
        let [from, to] = cells.map(|cell| Vec2::new(cell.column() as f32, cell.row() as f32) + 0.5);
        let point = |along: f32, aside: f32| {
            view.mesh.point(from.midpoint(to) + (to - from).perp() * along + (to - from) * aside)
        };
        let tints = [-1.0, 1.0].map(|way| {
            view.usual_colour(ALONG.iter().flat_map(|&along| BESIDE.map(|aside| point(along, aside * way))))
        });
        let [one, other] = tints.map(|tint| tint.dot(Vec3::new(0.3, 0.59, 0.11)));
        let level = view.picture.level_for(view.mesh.pitch(), SAMPLES as f32 / REACH / 2.0);
        let ink = |along: f32| {
            let ([start, end], mut greys) = ([-REACH, REACH].map(|aside| point(along, aside)), [0.0; SAMPLES]);
            level.add_along(start, (end - start) / (SAMPLES - 1) as f32, 1.0, &mut greys);
            let dark: f32 = greys.iter().map(|grey| (one.min(other) - grey).max(0.0)).sum();
            let light: f32 = greys.iter().map(|grey| (grey - one.max(other)).max(0.0)).sum();
            (dark / one.min(other).max(60.0)).max(light / (255.0 - one.max(other)).max(60.0))
        };
        Self { cells, boldness: median(&ALONG.map(ink)), tint_step: tints[0].distance(tints[1]) }
    }

    pub fn is_border_of(&self, cells: CellSet) -> bool {
        cells.contains(self.cells[0]) != cells.contains(self.cells[1])
    }

    pub fn is_border_among(&self, groups: &[CellSet]) -> bool {
        groups.iter().any(|&group| self.is_border_of(group))
    }
}

/// Starts with each cell alone, and goes through the edges from the weakest. `may_join` gets an edge's strength and the
/// groups on its two sides.
pub fn join(
    cells: CellSet,
    edges: &[Edge],
    strength: &dyn Fn(&Edge) -> f32,
    may_join: impl Fn(f32, [CellSet; 2]) -> bool,
) -> Vec<CellSet> {
    let mut groups: Vec<_> = cells.iter().map(CellSet::of).collect();
    for edge in best_first(edges.to_vec(), |edge| -strength(edge)) {
        let [Some(a), Some(b)] = edge.cells.map(|cell| groups.iter().position(|group| group.contains(cell))) else {
            continue;
        };
        if a != b && may_join(strength(&edge), [groups[a], groups[b]]) {
            groups[a] = groups[a] | groups[b];
            groups.remove(b);
        }
    }
    groups
}
