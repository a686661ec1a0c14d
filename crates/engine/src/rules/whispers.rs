//! Neighbours on a whisper line differ by at least its number.

use super::{Definition, looks, shared};
use crate::layout::{ClueState, Constraint, Hue, Numbers, Place, Reason, Teaching};
use crate::text::Usage;
use crate::{Cell, Technique};
use ninefold_text::{StepText, Text, any_of, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "whispers",
    key: "whispers",
    fpuzzles: "whispers",
    aliases: &[(Usage::Anywhere, &["germanwhisper", "dutchwhisper"]), (Usage::Alone, &["whisper"])],
    place: Place::Lines,
    numbers: Numbers::Usually(|size| size.side().div_ceil(2)),
    reach: |_, size| 1..=size.side() - 1,
    name: Text::KindWhispers,
    sentence: |words| t(Text::RuleWhispers { form: &words.form, number: &words.number }),
    example: &[(&[], &[12, 9, 5, 2, 3])],
    example_digits: "..42.1...3..1...",
    #[cfg(test)]
    holds: |line, _, grid| grid.values(&line.cells).windows(2).all(|two| two[0].abs_diff(two[1]) >= line.number()),
    lower: |line, layout| {
        Constraint::pairs(shared::apart(&line.cells, 1), layout.size(), &|a, b| a.abs_diff(b) >= line.number())
    },
    draw: |line, layout| {
        let band = looks::band(Hue::Green, 18, looks::centres(&line.cells));
        [vec![band], looks::tag(line, !line.has_usual_number(layout.size()))].concat()
    },
    ..Definition::PLAIN
};

pub(super) const TEACHING: Teaching = Teaching { technique: Technique::HighsAndLows, reasons };

/// Where neighbours differ by half the side, no two of them are on the same side of the middle.
fn reasons(state: &ClueState) -> Vec<Reason> {
    let (line, side) = (state.clue(), state.size().side());
    let ways = shared::apart(&line.cells, 1).into_iter().flat_map(|[one, other]| [[one, other], [other, one]]);
    let by_side = |[from, to]: [Cell; 2]| {
        let (own, [least, most]) = (state.held[from], state.ends(from));
        let (level, left) = match (most * 2 <= side, least * 2 > side + 1) {
            (true, _) => ("low", shared::digits(least + line.number()..=side)),
            (_, true) => ("high", shared::digits(1..=most.saturating_sub(line.number()))),
            _ => return None,
        };
        let words = move |cell: &str| {
            t(StepText::WhisperSide { level: &level, cell: &cell, digits: &any_of(own), left: &any_of(left) })
        };
        Some(Reason::new([(to, left)], words).starting_from(from))
    };
    state.unpartnered().into_iter().chain(ways.filter(|_| line.number() * 2 >= side).filter_map(by_side)).collect()
}
