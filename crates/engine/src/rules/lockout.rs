//! The diamonds of a lockout line differ by at least its number, and its other digits lie outside their range.

use super::{Definition, looks, shared};
use crate::layout::{Clue, Hue, Numbers, Paint, Place, Point, Shape};
use crate::text::Usage;
use crate::{DigitSet, Layout};
use ninefold_text::{Text, t};

/// From the middle of a diamond to its corners.
const DIAMOND: i32 = 45;

pub(super) const DEFINITION: Definition = Definition {
    word: "lockout",
    key: "lockout-lines",
    fpuzzles: "lockout",
    aliases: &[(Usage::Anywhere, &["lockoutline"])],
    place: Place::Lines,
    numbers: Numbers::Usually(|size| size.side() / 2),
    reach: |_, size| 1..=size.side() - 1,
    name: Text::KindLockout,
    sentence: |words| t(Text::RuleLockout { number: &words.number }),
    example: &[(&[], &[12, 9, 6])],
    example_digits: "......3..4..1...",
    #[cfg(test)]
    holds: |line, _, grid| {
        let [first, ref inner @ .., last] = grid.values(&line.cells)[..] else { return false };
        first.abs_diff(last) >= line.number()
            && inner.iter().all(|&value| value < first.min(last) || value > first.max(last))
    },
    lower: |line, _| {
        let least = line.number();
        let outside = move |low, high| (high - low >= least).then(|| DigitSet::ALL - shared::digits(low..=high));
        vec![shared::by_ends(&line.cells, outside)]
    },
    draw,
    ..Definition::PLAIN
};

fn draw(line: &Clue, layout: &Layout) -> Vec<Shape> {
    let diamond = |[x, y]: Point| vec![[x, y - DIAMOND], [x + DIAMOND, y], [x, y + DIAMOND], [x - DIAMOND, y]];
    let ends = [line.cells[0], line.cells[line.cells.len() - 1]].map(|end| looks::closed(diamond(Shape::centre(end))));
    let mut shapes = looks::tag(line, !line.has_usual_number(layout.size()));
    shapes.push(looks::band(Hue::Blue, 12, looks::shortened(&line.cells, [DIAMOND - 5; 2])));
    shapes.extend(ends.map(|corners| looks::thread(Paint::Strong(Hue::Blue), corners)));
    shapes
}
