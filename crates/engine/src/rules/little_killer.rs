//! A diagonal adds up to the number outside the grid. Its digits may repeat.

use super::{Definition, looks};
use crate::Layout;
use crate::layout::{Clue, Constraint, Figure, Layer, Numbers, Paint, Place, Point, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "little-killer",
    key: "little-killers",
    fpuzzles: "littlekillersum",
    aliases: &[(Usage::Anywhere, &["littlekiller"])],
    place: Place::Slants,
    numbers: Numbers::Needed,
    reach: |clue, size| clue.cells.len()..=clue.cells.len() * size.side(),
    name: Text::KindLittleKiller,
    sentence: |_| t(Text::RuleLittleKiller),
    example: &[(&[6], &[1, 6, 11])],
    example_digits: ".1....3....2....",
    #[cfg(test)]
    holds: |clue, _, grid| grid.values(&clue.cells).iter().sum::<usize>() == clue.number(),
    lower: |clue, _| vec![Constraint::total(&clue.cells, clue.number())],
    draw,
    ..Definition::PLAIN
};

/// Where another number has its place, it is smaller, and stands at the corner that it points through.
fn draw(clue: &Clue, layout: &Layout) -> Vec<Shape> {
    let way @ [[x, y], first] = [clue.mark().unwrap_or_default(), Shape::centre(clue.cells[0])];
    let mut others = layout.clues().iter().filter(|&other| other != clue).filter_map(Clue::mark);
    let stroke = |points| Shape::Figure(Layer::Top, Paint::Ink, Figure::Path(Shape::THREAD, points));
    let arrow = |[tail, tip]: [Point; 2]| [stroke(vec![tail, tip]), stroke(looks::arrow_head(tip, tail, 12))];
    if !others.any(|other| (other[0] - x).abs().max((other[1] - y).abs()) < Shape::CELL / 4) {
        return [looks::outside_number(clue, 90)]
            .into_iter()
            .chain(arrow([22, 44].map(|share| looks::along(way, share))))
            .collect();
    }
    let (corner, is_above_or_below) =
        (looks::along(way, 50), !(0..layout.size().side() as i32 * Shape::CELL).contains(&y));
    let [across, down] = [(first[0] - x).signum(), (first[1] - y).signum()];
    let centre =
        if is_above_or_below { [corner[0], corner[1] - 46 * down] } else { [corner[0] - 46 * across, corner[1]] };
    let number = looks::text(Paint::Ink, centre, 27, clue.shown_numbers());
    [number].into_iter().chain(arrow([26, 45].map(|share| looks::along(way, share + 2)))).collect()
}
