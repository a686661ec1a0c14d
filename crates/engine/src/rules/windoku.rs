//! The shaded windows, which are shaped like boxes and lie one cell apart, hold every digit.

use super::{Definition, looks};
use crate::layout::{Constraint, Hue, Place};
use crate::text::Usage;
use crate::{CellSet, Size};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "windoku",
    key: "windoku",
    fpuzzles: "windoku",
    aliases: &[(Usage::Anywhere, &["windoku"]), (Usage::Alone, &["hyper"]), (Usage::NextToSudoku, &["window"])],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindWindoku,
    sentence: |words| t(Text::RuleWindoku { symbols: &words.symbols, side: &words.side }),
    describe: |_, size, cell| {
        size.windows().iter().filter(|window| window.contains(cell)).map(|&window| name(window)).collect()
    },
    example: &[(&[], &[])],
    example_digits: ".....21..43.....",
    #[cfg(test)]
    holds: |_, layout, grid| layout.size().windows().into_iter().all(|window| grid.repeats_in(window).is_empty()),
    lower: |_, layout| {
        layout
            .size()
            .windows()
            .into_iter()
            .map(|window| Constraint::House(window, |house| name(house.cells())))
            .collect()
    },
    draw: |_, layout| layout.size().windows().into_iter().flat_map(|window| looks::shade(Hue::Blue, window)).collect(),
    ..Definition::PLAIN
};

fn name(window: CellSet) -> String {
    window.first().map(|cell| t(Text::HouseExtraRegion { cell: &cell })).unwrap_or_default()
}

impl Size {
    /// The windows of a Windoku.
    pub(crate) fn windows(self) -> Vec<CellSet> {
        let (height, width) = (self.box_height(), self.box_width());
        let starts = |length: usize| (1..=self.side() - length).step_by(length + 1);
        starts(height)
            .flat_map(|top| starts(width).map(move |left| CellSet::rectangle(top, left, height, width)))
            .collect()
    }
}
