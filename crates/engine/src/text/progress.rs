//! The entries and notes that a saved game holds beside its givens.

use super::{Scanned, scanned::Plain, symbol::Symbol};
use crate::{Candidate, Grid, Size, Worksheet};
use std::collections::VecDeque;

/// Kept apart from the puzzles, since a puzzle is passed on before the lines that hold its state are read.
#[derive(Default)]
pub(super) struct Progress(VecDeque<(Plain, Worksheet)>);

/// All that 81 cells hold, if that is more than givens.
pub(super) fn worksheet(givens: &Grid, cells: &[Symbol]) -> Option<Box<Worksheet>> {
    let mut sheet = None;
    let cells = cells.get(..81)?;
    for (cell, symbol) in
        Size::Nine.cells().iter().zip(cells).filter(|(_, symbol)| symbol.entry.is_some() || !symbol.notes.is_empty())
    {
        let sheet: &mut Box<_> = sheet.get_or_insert_with(|| Box::new(Worksheet::new(*givens)));
        if symbol.entry.is_some() { sheet.enter(cell, symbol.entry) } else { sheet.note(cell, symbol.notes) }
    }
    sheet
}

impl Progress {
    /// Takes a later state of a puzzle, in which entries may stand as if they were givens.
    pub fn update(&mut self, puzzle: Plain, state: &Worksheet) {
        let sheet = self.of(puzzle);
        for cell in Size::Nine.cells().iter().filter(|&cell| puzzle.grid.get(cell).is_none()) {
            match state.digits().get(cell) {
                None => sheet.note(cell, state.notes(cell)),
                digit => sheet.enter(cell, digit),
            }
        }
    }

    pub fn enter(&mut self, puzzle: Plain, Candidate { cell, digit }: Candidate) {
        if puzzle.grid.get(cell).is_none() {
            self.of(puzzle).enter(cell, Some(digit));
        }
    }

    fn of(&mut self, puzzle: Plain) -> &mut Worksheet {
        if self.0.back().is_none_or(|(last, _)| *last != puzzle) {
            self.0.push_back((puzzle, Scanned::from(puzzle).setup().into()));
        }
        let last = self.0.len() - 1;
        &mut self.0[last].1
    }

    /// Gives each puzzle's sheet, when asked for them in order.
    pub fn take_sheet(&mut self, scanned: &Scanned) -> Worksheet {
        // A puzzle may have been refused since, or given further rules.
        self.0.drain(..self.0.partition_point(|(puzzle, _)| puzzle.line < scanned.line));
        let is_begun = self.0.front().is_some_and(|(puzzle, _)| puzzle.is(scanned));
        let Some((_, mut sheet)) = is_begun.then(|| self.0.pop_front()).flatten() else {
            return scanned.setup().into();
        };
        sheet.set_layout(scanned.layout().clone());
        sheet
    }
}
