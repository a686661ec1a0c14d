//! A palindrome reads the same both ways.

use super::{Definition, looks, shared};
use crate::Layout;
use crate::layout::{Clue, Constraint, Hue, Place, Shape};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "palindrome",
    key: "palindromes",
    fpuzzles: "palindrome",
    aliases: &[(Usage::Alone, &["palindrome"])],
    place: Place::Lines,
    needs_digits: false,
    name: Text::KindPalindrome,
    sentence: |_| t(Text::RulePalindrome),
    example: &[(&[], &[8, 5, 2])],
    example_digits: "..3..1..3.......",
    #[cfg(test)]
    holds: |line, _, grid| grid.values(&line.cells).iter().eq(grid.values(&line.cells).iter().rev()),
    lower: |line, layout| Constraint::pairs(shared::mirrored(&line.cells), layout.size(), &|a, b| a == b),
    draw,
    ..Definition::PLAIN
};

fn draw(Clue { cells, .. }: &Clue, _: &Layout) -> Vec<Shape> {
    let (points, last) = (looks::centres(cells), cells.len() - 1);
    let bars = [[points[0], points[1]], [points[last], points[last - 1]]].map(|step| looks::bar(step, 0, 16));
    [(20, points)]
        .into_iter()
        .chain(bars.map(|bar| (16, bar)))
        .map(|(width, points)| looks::band(Hue::Grey, width, points))
        .collect()
}
