//! The brief glow on what a move has completed.

use crate::state::task::Task;
use crate::words;
use gloo_timers::future::sleep;
use leptos::prelude::*;
use ninefold_engine::{CellSet, Digit, Grid, House, Layout, Symbols};
use ninefold_text::{Text, t};
use std::time::Duration;

/// No shorter than the animations in `style/board.css`.
const GLOW: Duration = Duration::from_millis(700);
const CELEBRATION: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Completed {
    House(House),
    Digit(Digit),
}

impl Completed {
    /// What is whole in `after`, with no repeated digit, and was not in `before`. The solution has no
    /// say, or a glow would give away which entries are right.
    pub fn between(layout: &Layout, before: &Grid, after: &Grid) -> Vec<Self> {
        let entered = after.filled() & after.differences(before);
        let touched = |part: &Self| !(part.cells(after) & entered).is_empty();
        let parts =
            layout.houses().iter().copied().map(Self::House).chain(layout.size().digits().iter().map(Self::Digit));
        parts.filter(|part| touched(part) && part.is_whole(layout, after)).collect()
    }

    pub fn cells(self, grid: &Grid) -> CellSet {
        match self {
            Self::House(house) => house.cells() & grid.filled(),
            Self::Digit(digit) => CellSet::ALL.iter().filter(|&cell| grid.get(cell) == Some(digit)).collect(),
        }
    }

    fn is_whole(self, layout: &Layout, grid: &Grid) -> bool {
        let cells = self.cells(grid);
        cells.len() == layout.size().side() && (cells & layout.conflicts(grid)).is_empty()
    }

    pub fn words(self, symbols: Symbols) -> String {
        match self {
            Self::House(house) => t(Text::HouseComplete { house: &house }),
            Self::Digit(digit) => t(Text::DigitComplete { digit: &words::symbol(digit, symbols) }),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Glow {
    cells: RwSignal<CellSet>,
    fading: Task,
}

impl Glow {
    pub fn new() -> Self {
        Self { cells: RwSignal::default(), fading: Task::new() }
    }

    pub fn cells(self) -> CellSet {
        self.cells.get()
    }

    pub fn start(self, cells: CellSet) {
        self.cells.set(cells);
        self.fading.start(async move {
            sleep(if cells == CellSet::ALL { CELEBRATION } else { GLOW }).await;
            self.cells.set(CellSet::EMPTY);
        });
    }

    pub fn stop(self) {
        self.fading.cancel();
        self.cells.set(CellSet::EMPTY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::{Cell, Puzzle};

    #[test]
    fn an_entry_completes_its_houses_and_its_digit_unless_it_repeats_one() {
        let solution = *Puzzle::easy(1).solution();
        let (digit, [block, row, column]) =
            (solution.get(Cell::FIRST).unwrap(), [0, 9, 18].map(|index| Layout::CLASSIC.houses()[index]));
        let with_first = |digit| {
            let mut grid = solution;
            grid.set(Cell::FIRST, digit);
            grid
        };
        let whole = [Completed::House(row), Completed::House(column), Completed::House(block), Completed::Digit(digit)];
        let found = Completed::between(&Layout::CLASSIC, &with_first(None), &solution);
        assert!(found.len() == 4 && whole.iter().all(|part| found.contains(part)));
        assert_eq!(
            Completed::between(&Layout::CLASSIC, &with_first(None), &with_first(Digit::new(digit.get() % 9 + 1))),
            []
        );
        assert_eq!(Completed::between(&Layout::CLASSIC, &solution, &with_first(None)), []);
    }
}
