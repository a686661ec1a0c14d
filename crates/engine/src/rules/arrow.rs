//! The digits along an arrow add up to its bulb. A clue's number is that of the bulb's cells, which come first, and are
//! read as one number. Arrows that share a bulb are a clue each.

use super::{Definition, looks};
use crate::layout::{Clue, Constraint, Figure, Layer, Numbers, Paint, Place, Shape};
use crate::text::Usage;
use crate::{Cell, Layout};
use ninefold_text::{Text, t};

const LONGEST_BULB: usize = 3;
/// From the middle of its last cell on to its tip.
const TIP: i32 = 12;

pub(super) const DEFINITION: Definition = Definition {
    word: "arrow",
    key: "arrows",
    fpuzzles: "arrow",
    aliases: &[(Usage::Alone, &["arrow"])],
    place: Place::Lines,
    numbers: Numbers::Usually(|_| 1),
    reach: |arrow, _| 1..=LONGEST_BULB.min(arrow.cells.len() - 1),
    name: Text::KindArrow,
    sentence: |words| t(Text::RuleArrow { form: &words.form }),
    example: &[(&[], &[12, 9, 6])],
    example_digits: "......2..1..3...",
    #[cfg(test)]
    holds: |arrow, _, grid| {
        let values = grid.values(&arrow.cells);
        let (bulb, shaft) = values.split_at(arrow.number());
        bulb.iter().fold(0, |number, digit| number * 10 + digit) == shaft.iter().sum::<usize>()
    },
    lower,
    draw,
    ..Definition::PLAIN
};

fn lower(arrow: &Clue, _: &Layout) -> Vec<Constraint> {
    let (bulb, shaft) = arrow.cells.split_at(arrow.number());
    let places = bulb.iter().rev().zip([-1, -10, -100]).map(|(&cell, weight)| (cell, weight));
    vec![Constraint::Total(shaft.iter().map(|&cell| (cell, 1)).chain(places).collect(), 0)]
}

fn draw(arrow: &Clue, _: &Layout) -> Vec<Shape> {
    let (bulb, shaft) = arrow.cells.split_at(arrow.number());
    let distance = |cell: &&Cell| cell.row().abs_diff(shaft[0].row()) + cell.column().abs_diff(shaft[0].column());
    let line: Vec<_> = bulb.iter().min_by_key(distance).into_iter().chain(shaft).copied().collect();
    let mut shapes = looks::arrow(looks::PENCIL, looks::shortened(&line, [looks::RING, -TIP]));
    let tube =
        |paint, width| Shape::Figure(Layer::Shade, paint, Figure::Path(2 * looks::RING + width, looks::centres(bulb)));
    match *bulb {
        [cell] => shapes.push(looks::ring(looks::PENCIL, cell)),
        _ => shapes.extend([tube(looks::PENCIL, Shape::THREAD), tube(Paint::Paper, -Shape::THREAD)]),
    }
    shapes
}
