//! A renban line holds consecutive digits, in any order.

use super::{Definition, looks, shared, shared::Cases};
use crate::Layout;
use crate::layout::{Clue, Constraint, Hue, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "renban",
    key: "renban-lines",
    fpuzzles: "renban",
    aliases: &[(Usage::Anywhere, &["renban"])],
    place: Place::Lines,
    name: Text::KindRenban,
    sentence: |_| t(Text::RuleRenban),
    example: &[(&[], &[9, 5, 6])],
    example_digits: ".....42..3......",
    refusal: |line, layout| {
        let most = layout.size().side();
        (line.cell_set().len() > most)
            .then(|| t(Text::LayoutClueLength { rule: &line.rule, cell: &line.start(), most: &most }))
    },
    #[cfg(test)]
    holds: |line, _, grid| {
        let mut values = grid.values(&Vec::from_iter(line.cell_set()));
        values.sort();
        values.windows(2).all(|two| two[0] + 1 == two[1])
    },
    lower,
    draw: |line, _| vec![looks::band(Hue::Purple, 36, looks::centres(&line.cells))],
    ..Definition::PLAIN
};

fn lower(line: &Clue, layout: &Layout) -> Vec<Constraint> {
    let (cells, side) = (line.cell_set(), layout.size().side());
    let by_runs = Constraint::custom(&Vec::from_iter(cells), move |options| {
        let (count, mut cases) = (options.len(), Cases::of(options));
        for run in (count..=side).map(|highest| shared::digits(highest + 1 - count..=highest)) {
            cases.consider(run, |_| run);
        }
        cases.finish();
    });
    vec![Constraint::Differ(cells), by_runs]
}
