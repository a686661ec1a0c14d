//! Neighbours on a whisper line differ by at least its number.

use super::{Definition, looks, shared};
use crate::layout::{Constraint, Hue, Numbers, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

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
