//! Boxes, or a jigsaw's regions, from bold lines or else from tints.

use super::TINT_GAP;
use super::edge::{Edge, join};
use crate::ranking::ranked;
use ninefold_engine::{CellSet, Layout, Rule, Size};

/// Nearly all borders are so many times stronger than nearly all other lines.
const STRONGER: f32 = 1.2;

/// The layout with the blocks that the grid shows, if it shows any.
pub fn read(size: Size, edges: &[Edge]) -> Option<Layout> {
    let by = |strength: &dyn Fn(&Edge) -> f32, least: f32| {
        let blocks = join(size.cells(), edges, strength, |_, [a, b]| (a | b).len() <= size.side());
        let of = |wanted| {
            edges.iter().filter(|edge| edge.is_border_among(&blocks) == wanted).map(strength).collect::<Vec<_>>()
        };
        let (borders, others) = (of(true), of(false));
        let (weak, strong) =
            (ranked(borders.clone(), borders.len() * 9 / 10), ranked(others.clone(), others.len() / 12));
        // Stripes are a decoration.
        let is_stripe = |block: &CellSet| {
            block.iter().all(|a| block.iter().all(|b| a.row() == b.row() || a.column() == b.column()))
        };
        (blocks.len() == size.side() && weak > least.max(STRONGER * strong) && !blocks.iter().all(is_stripe))
            .then_some(blocks)
    };
    let blocks = by(&|edge| edge.boldness, 0.0).or_else(|| by(&|edge| edge.tint_step, TINT_GAP))?;
    let labels: Vec<_> = size.cells().iter().map(|cell| blocks.iter().position(|block| block.contains(cell))).collect();
    Layout::new(size).with_map(Rule::REGIONS, &labels).ok()
}
