//! The digits on a double arrow add up to those in its two circles.

use super::{Definition, looks};
use crate::Layout;
use crate::layout::{Clue, Constraint, Hue, Paint, Place, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

const PAINT: Paint = Paint::Strong(Hue::Purple);

pub(super) const DEFINITION: Definition = Definition {
    word: "double-arrow",
    key: "double-arrows",
    fpuzzles: "doublearrow",
    aliases: &[(Usage::Anywhere, &["doublearrow"])],
    place: Place::Lines,
    name: Text::KindDoubleArrow,
    sentence: |_| t(Text::RuleDoubleArrow),
    example: &[(&[], &[12, 9, 6])],
    example_digits: "......3..4..1...",
    #[cfg(test)]
    holds: |line, _, grid| {
        let [first, ref inner @ .., last] = grid.values(&line.cells)[..] else { return false };
        inner.iter().sum::<usize>() == first + last
    },
    lower: |Clue { cells, .. }, _| {
        let last = cells.len() - 1;
        vec![Constraint::equal_sums(&cells[1..last], &[cells[0], cells[last]])]
    },
    draw,
    ..Definition::PLAIN
};

fn draw(Clue { cells, .. }: &Clue, _: &Layout) -> Vec<Shape> {
    let (points, last) = (looks::shortened(cells, [looks::RING; 2]), cells.len() - 1);
    let mut shapes = looks::arrow(PAINT, points.clone());
    shapes.push(looks::thread(PAINT, looks::arrow_head(points[0], points[1], looks::ARROW_HEAD)));
    shapes.extend([cells[0], cells[last]].map(|end| looks::ring(PAINT, end)));
    shapes
}
