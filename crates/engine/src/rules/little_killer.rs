//! A diagonal adds up to the number outside the grid. Its digits may repeat.

use super::{Definition, looks};
use crate::Layout;
use crate::layout::{Clue, Constraint, Figure, Layer, Numbers, Paint, Place, Shape};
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

fn draw(clue: &Clue, _: &Layout) -> Vec<Shape> {
    let way = [clue.mark().unwrap_or_default(), Shape::centre(clue.cells[0])];
    let [tail, tip] = [22, 44].map(|share| looks::along(way, share));
    let stroke = |points| Shape::Figure(Layer::Top, Paint::Ink, Figure::Path(Shape::THREAD, points));
    vec![looks::outside_number(clue, 90), stroke(vec![tail, tip]), stroke(looks::arrow_head(tip, tail, 12))]
}
