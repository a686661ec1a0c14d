//! A setter's puzzle that has a rule which Ninefold has not. It is never called faulty, and can be played as drawn.

use crate::{About, Clue, Layout, Place, Puzzle, Rule, Setup, Size, Solutions, Stroke};
use ninefold_text::{ReadText, Text, all_of, t};

const MOST_NAMED: usize = 8;

impl Setup {
    /// The puzzle to play, if its setter names an unknown rule, or has words or drawings that must hold one: by the
    /// outcome of a search, the known rules leave no one solution.
    pub(crate) fn as_drawn(&self, outcome: Option<Solutions>) -> Option<Puzzle> {
        let (layout, about) = (self.layout(), self.layout().about()?);
        let falls_short = matches!(outcome, Some(Solutions::None | Solutions::Several(..)));
        if about.unknown_rules.is_empty() && !(falls_short && about.may_add_rule()) {
            return None;
        }
        let lines = Layout::without_boxes(layout.size());
        let solution = about.solution.filter(|grid| {
            grid.filled() == layout.cells() && grid.extends(self.givens()) && lines.conflicts(grid).is_empty()
        });
        // The unknown rule may change what a clue means, and it must not show conflicts that are none.
        let is_only_drawn = |place: usize| match &solution {
            Some(solution) => !layout.cells_breaking(place, solution).is_empty(),
            // A rule of the whole grid has no drawing that could stand for it.
            None => outcome == Some(Solutions::None) && layout.clues()[place].rule.place() != Place::Grid,
        };
        let repeats_in_block = |block| !solution.unwrap_or(*self.givens()).repeats_in(block).is_empty();
        let mut about = About { solution, ..about.clone() };
        let mut played = layout.clone().without(|clue| clue.rule.place() != Place::Blocks);
        if !layout.has_even_blocks() || layout.blocks().into_iter().any(repeats_in_block) {
            about.drawing.extend(layout.edges(Stroke::Heavy));
            played = lines;
        }
        for (place, clue) in layout.clues().iter().enumerate().filter(|(_, clue)| clue.rule.place() != Place::Blocks) {
            match is_only_drawn(place) {
                true => about.drawing.extend(layout.drawing_of(clue)),
                false => played = played.with(clue.clone()).ok()?,
            }
        }
        Some(Puzzle::unproved(&Self::new(played.with_about(about).ok()?, *self.givens())))
    }
}

impl Layout {
    /// A grid in which only rows and columns count.
    pub(crate) fn without_boxes(size: Size) -> Self {
        let rows = (0..size.side()).map(|row| Clue::new(Rule::REGIONS, size.row(row), None));
        Self::new(size).with_all(rows).unwrap_or_default()
    }

    pub(crate) fn has_even_blocks(&self) -> bool {
        self.blocks().iter().all(|block| block.len() == self.size().side())
    }
}

impl Puzzle {
    /// Why hints and solving are off for a puzzle that is [not proved](Puzzle::is_proved).
    pub fn why_unproved(&self) -> String {
        let names = self.layout().about().map_or(&[][..], |about| &about.unknown_rules);
        let quoted = names.iter().take(MOST_NAMED).map(|words| t(ReadText::Quoted { words }));
        if names.is_empty() { t(Text::FlawRuleInProse) } else { t(Text::FlawUnknownRule { names: &all_of(quoted) }) }
    }
}
