//! Any three cells in a row on an entropic line have a low, a middle and a high digit.

use super::{Definition, looks, shared};
use crate::layout::{Hue, Place};
use crate::text::Usage;
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "entropic",
    key: "entropic-lines",
    fpuzzles: "entropicline",
    aliases: &[(Usage::Anywhere, &["entropicline"])],
    place: Place::Lines,
    name: Text::KindEntropic,
    sentence: |words| {
        let [low, middle, high] = [0, 1, 2].map(|wanted| {
            let own: Vec<_> = (1..=words.side).filter(|&value| third(value, words.side) == wanted).collect();
            own.iter().map(usize::to_string).collect::<Vec<_>>().join("/")
        });
        t(Text::RuleEntropic { low: &low, middle: &middle, high: &high })
    },
    example: &[(&[], &[12, 9, 6, 7])],
    example_digits: "......41.2..1...",
    #[cfg(test)]
    holds: |line, layout, grid| {
        let thirds: Vec<_> = grid.values(&line.cells).iter().map(|&value| third(value, layout.size().side())).collect();
        (1..thirds.len()).all(|place| !thirds[place.saturating_sub(2)..place].contains(&thirds[place]))
    },
    lower: |line, layout| shared::rotating(&line.cells, layout.size(), |value| third(value, layout.size().side())),
    draw: |line, _| looks::beads(Hue::Orange, 11, 4, &line.cells),
    ..Definition::PLAIN
};

/// Where the digits do not divide by three, the low ones are as many as the high ones.
fn third(value: usize, side: usize) -> usize {
    (6 * value - 3) / (2 * side)
}
