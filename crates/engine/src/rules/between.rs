//! The digits on a between line lie strictly between those in its two circles.

use super::{Definition, looks, shared};
use crate::Technique;
use crate::layout::{Clue, ClueState, Hue, Place, Reason, Teaching};
use crate::text::Usage;
use ninefold_text::{StepText, Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "between",
    key: "between-lines",
    fpuzzles: "betweenline",
    aliases: &[(Usage::Anywhere, &["betweenline"])],
    place: Place::Lines,
    name: Text::KindBetween,
    sentence: |_| t(Text::RuleBetween),
    example: &[(&[], &[12, 9, 6, 3])],
    example_digits: "...4..3..2..1...",
    #[cfg(test)]
    holds: |line, _, grid| {
        let [first, ref inner @ .., last] = grid.values(&line.cells)[..] else { return false };
        inner.iter().all(|&value| first.min(last) < value && value < first.max(last))
    },
    lower: |line, _| vec![shared::by_ends(&line.cells, |low, high| Some(shared::digits(low + 1..=high - 1)))],
    draw: |Clue { cells, .. }, _| {
        let [first, last] = [cells[0], cells[cells.len() - 1]].map(|end| looks::ring(looks::PENCIL, end));
        vec![looks::band(Hue::Grey, 10, looks::shortened(cells, [looks::RING + 5; 2])), first, last]
    },
    ..Definition::PLAIN
};

pub(super) const TEACHING: Teaching = Teaching { technique: Technique::BetweenBounds, reasons };

/// What the circles leave the line, and what the line leaves a circle once the other's side is known.
fn reasons(state: &ClueState) -> Vec<Reason> {
    let [first, ref inner @ .., last] = state.clue().cells[..] else { return Vec::new() };
    let ends = [state.ends(first), state.ends(last)];
    let (low, high) = (ends[0][0].min(ends[1][0]), ends[0][1].max(ends[1][1]));
    let within = inner.iter().map(|&cell| (cell, shared::digits(low + 1..=high - 1)));
    let mut reasons = vec![Reason::new(within, move |_| t(StepText::BetweenCircles { low: &low, high: &high }))];
    // Some cell of the line is at most the first, and some cell at least the second.
    let at_most = inner.iter().map(|&cell| state.ends(cell)[1]).min().unwrap_or(0);
    let at_least = inner.iter().map(|&cell| state.ends(cell)[0]).max().unwrap_or(0);
    for (from, to) in [(first, last), (last, first)].into_iter().filter(|_| !inner.is_empty()) {
        let (level, limit, left) = match state.ends(from) {
            [_, most] if most <= at_least => ("low", at_least, shared::digits(at_least + 1..=state.size().side())),
            [least, _] if least >= at_most => ("high", at_most, shared::digits(1..=at_most - 1)),
            _ => continue,
        };
        let words = move |cell: &str| t(StepText::BetweenEnd { level: &level, cell: &cell, limit: &limit });
        reasons.push(Reason::new([(to, left)], words).starting_from(from));
    }
    reasons
}
