//! The borders of boxes cut a region sum line into pieces with equal sums.

use super::{Definition, looks};
use crate::layout::{Clue, Constraint, Hue, Place, Shape, sort_by};
use crate::text::Usage;
use crate::{Cell, Layout};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "region-sum",
    key: "region-sum-lines",
    fpuzzles: "regionsumline",
    aliases: &[(Usage::Anywhere, &["regionsum", "regionsumline"])],
    place: Place::Lines,
    name: Text::KindRegionSum,
    sentence: |_| t(Text::RuleRegionSum),
    example: &[(&[], &[0, 5, 6])],
    example_digits: "1....23.........",
    #[cfg(test)]
    holds: |line, layout, grid| {
        let sums: Vec<usize> = pieces(line, layout).iter().map(|piece| grid.values(piece).iter().sum()).collect();
        sums.iter().all(|&sum| sum == sums[0])
    },
    lower,
    draw,
    ..Definition::PLAIN
};

/// A line that ends where it starts has no cut there.
fn pieces(line: &Clue, layout: &Layout) -> Vec<Vec<Cell>> {
    let blocks = layout.blocks();
    let share_block =
        |one: &Cell, other: &Cell| blocks.iter().any(|block| block.contains(*one) && block.contains(*other));
    let mut pieces: Vec<_> = line.cells.chunk_by(share_block).map(<[Cell]>::to_vec).collect();
    if pieces.len() > 1 && line.cells.first() == line.cells.last() {
        let last = pieces.pop().unwrap_or_default();
        pieces[0].extend(&last[..last.len() - 1]);
    }
    pieces
}

/// The shortest piece says most of any other.
fn lower(line: &Clue, layout: &Layout) -> Vec<Constraint> {
    let mut pieces = pieces(line, layout);
    sort_by(&mut pieces, |one, other| one.len() < other.len());
    pieces[1..].iter().map(|piece| Constraint::equal_sums(piece, &pieces[0])).collect()
}

fn draw(Clue { cells, .. }: &Clue, _: &Layout) -> Vec<Shape> {
    let ends = [cells[0], cells[cells.len() - 1]].map(|end| looks::blob(Hue::Blue, Shape::centre(end), 18));
    [looks::band(Hue::Blue, 14, looks::centres(cells))].into_iter().chain(ends).collect()
}
