//! A cage that shares cells with another. The rule of 45 leaves these out, so that it counts no cell twice.

use super::{Definition, looks};
use crate::Layout;
use crate::layout::{Clue, Constraint, Figure, Layer, Numbers, Paint, Place, Shape};
use ninefold_text::{Text, t};

const INSET: i32 = 2 * Shape::INSET;

pub(super) const DEFINITION: Definition = Definition {
    word: "inner-cages",
    key: "inner-cages",
    fpuzzles: "killercage",
    place: Place::Sets,
    numbers: Numbers::Optional,
    reach: |_, size| 1..=size.house_sum(),
    name: Text::KindInnerCage,
    sentence: |words| t(Text::RuleInnerCage { form: &words.form }),
    example: &[(&[7], &[5, 6]), (&[], &[10, 11, 15])],
    example_digits: ".....34.........",
    refusal: super::cages::refusal,
    #[cfg(test)]
    holds: |cage, _, grid| {
        grid.repeats_in(cage.cell_set()).is_empty()
            && cage.numbers.iter().all(|&sum| sum == grid.values(&cage.cells).iter().sum::<usize>())
    },
    lower: |cage, _| {
        let sum = cage.numbers.iter().map(|&sum| Constraint::total(&cage.cells, sum));
        sum.chain([Constraint::Differ(cage.cell_set())]).collect()
    },
    draw,
    ..Definition::PLAIN
};

/// Its sum stands in its last cell, clear of any other cage's.
fn draw(cage: &Clue, _: &Layout) -> Vec<Shape> {
    let [x, y] = Shape::centre(cage.cells[cage.cells.len() - 1]).map(|place| place + Shape::CELL / 2 - INSET);
    let ground = Shape::Figure(Layer::Top, Paint::Paper, Figure::Disc([x, y], 14));
    let sum =
        cage.numbers.iter().flat_map(|sum| [ground.clone(), looks::text(Paint::Ink, [x, y], 22, sum.to_string())]);
    Shape::outline(cage.cell_set(), "", INSET).into_iter().chain(sum).collect()
}
