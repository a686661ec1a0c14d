//! Cells equally far from the middle of a zipper have one sum, which a middle cell holds alone.

use super::{Definition, looks, shared};
use crate::Layout;
use crate::layout::{Clue, Constraint, Hue, Place, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "zipper",
    key: "zipper-lines",
    fpuzzles: "zipperline",
    aliases: &[(Usage::Anywhere, &["zipperline"])],
    place: Place::Lines,
    name: Text::KindZipper,
    sentence: |_| t(Text::RuleZipper),
    example: &[(&[], &[12, 9, 6])],
    example_digits: "......3..4..1...",
    #[cfg(test)]
    holds: |line, _, grid| {
        let (values, last) = (grid.values(&line.cells), line.cells.len() - 1);
        let sum = |place: usize| values[place] + if 2 * place == last { 0 } else { values[last - place] };
        (0..=last).all(|place| sum(place) == sum(0))
    },
    lower,
    draw,
    ..Definition::PLAIN
};

fn lower(Clue { cells, .. }: &Clue, _: &Layout) -> Vec<Constraint> {
    let middle = &cells[(cells.len() - 1) / 2..=cells.len() / 2];
    let outer = shared::mirrored(cells).into_iter().filter(|pair| pair != middle);
    outer.map(|pair| Constraint::equal_sums(&pair, middle)).collect()
}

fn draw(Clue { cells, .. }: &Clue, _: &Layout) -> Vec<Shape> {
    let teeth = looks::steps(cells).flat_map(|step| [32, 50, 68].map(|share| looks::bar(step, share, 11)));
    let mut shapes: Vec<_> = teeth.map(|tooth| looks::band(Hue::Purple, 8, tooth)).collect();
    shapes.push(looks::band(Hue::Purple, 12, looks::centres(cells)));
    shapes.push(looks::blob(Hue::Purple, Shape::middle(&cells[(cells.len() - 1) / 2..=cells.len() / 2]), 20));
    shapes
}
