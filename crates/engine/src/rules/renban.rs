//! A renban line holds consecutive digits, in any order.

use super::{Definition, looks, shared, shared::Cases};
use crate::layout::{Clue, ClueState, Constraint, Hue, Place, Reason, Teaching};
use crate::text::Usage;
use crate::{CellSet, Digit, DigitSet, Layout, Technique};
use ninefold_text::{StepText, Text, any_of, t};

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

pub(super) const TEACHING: Teaching = Teaching { technique: Technique::RenbanRuns, reasons };

/// The runs that its cells can still make, and a digit of all those that has one place.
fn reasons(state: &ClueState) -> Vec<Reason> {
    let (cells, held) = (state.clue().cell_set(), &state.held);
    let places = |digits: DigitSet| cells.iter().filter(|&cell| held[cell].meets(digits)).collect::<CellSet>();
    let fits = |run: DigitSet| places(run) == cells && run.iter().all(|digit| !places(digit.into()).is_empty());
    let digits = |&[low, high]: &[usize; 2]| shared::digits(low..=high);
    let runs: Vec<_> =
        (1..).zip(cells.len()..=state.size().side()).map(<[_; 2]>::from).filter(|run| fits(digits(run))).collect();
    let (possible, required): (DigitSet, _) =
        (runs.iter().map(digits).collect(), runs.iter().map(digits).fold(DigitSet::ALL, |all, run| all & run));
    let ways =
        move || t(StepText::RenbanRuns { runs: &any_of(runs.iter().map(|[low, high]| format!("{low}–{high}"))) });
    let lone = |digit: Digit| {
        let (cell, ways) = (places(digit.into()).only()?, ways.clone());
        let words =
            move |cell: &str| format!("{} {}", ways(), t(StepText::OnlyPlaceInClue { cell: &cell, digit: &digit }));
        Some(Reason::new([(cell, digit.into())], words).starting_from(cell))
    };
    let of_digits: Vec<_> = required.iter().filter_map(lone).collect();
    [Reason::new(cells.iter().map(|cell| (cell, possible)), move |_| ways())].into_iter().chain(of_digits).collect()
}
