//! Rows that follow one another. They are read together, since each helps to explain the others.

use super::assemble::{Outcome, assemble};
use super::limits::{HELD_ROWS, LOOKAHEAD_ROWS, MOST_LINES_TO_A_GRID};
use super::row::Row;
use super::symbol::LineAndColumn;
use crate::Layout;
use std::ops::RangeInclusive;

#[derive(Default)]
pub(super) struct Block {
    rows: Vec<Row>,
    /// Whether the rows before these were faulty wherever they were cut, so that trying again would only waste time.
    is_past_mending: bool,
}

impl Block {
    pub fn push(&mut self, row: Row) {
        self.rows.push(row);
    }

    pub fn last(&mut self) -> Option<&mut Row> {
        self.rows.last_mut()
    }

    pub fn lines(&self) -> Option<RangeInclusive<usize>> {
        Some(self.rows.first()?.line()..=self.rows.last()?.line())
    }

    pub fn take_all(&mut self) -> Vec<Outcome> {
        outcomes(assemble(std::mem::take(self).rows))
    }

    pub fn is_full(&self) -> bool {
        self.rows.len() >= HELD_ROWS
    }

    /// Reads the first rows of a full block, and keeps those whose meaning may depend on what follows.
    pub fn take_settled(&mut self) -> Vec<Outcome> {
        // Labels and padding are told by the rows coming out even, so the last grid must not be cut short.
        let cuts = if self.is_past_mending { 1 } else { MOST_LINES_TO_A_GRID };
        let sound = (0..cuts).map(|left_off| self.settled(self.rows.len() - left_off)).find(|read| is_sound(read));
        self.is_past_mending = sound.is_none();
        let read = sound.unwrap_or_else(|| self.settled(self.rows.len()));
        let Some(&(_, end)) = read.last() else { return outcomes(assemble(std::mem::take(&mut self.rows))) };
        self.rows.drain(..self.rows.partition_point(|row| row.place() <= end));
        outcomes(read)
    }

    /// What the first `count` rows amount to, short of the last ones that are looked ahead to.
    fn settled(&self, count: usize) -> Vec<(Outcome, LineAndColumn)> {
        let horizon = self.rows[count - 2 * LOOKAHEAD_ROWS].place();
        assemble(self.rows[..count].to_vec()).into_iter().take_while(|&(_, end)| end < horizon).collect()
    }
}

fn outcomes(read: Vec<(Outcome, LineAndColumn)>) -> Vec<Outcome> {
    read.into_iter().map(|(outcome, _)| outcome).collect()
}

/// Rows that are out of step give mostly errors and grids with repeated digits, or nothing.
fn is_sound(read: &[(Outcome, LineAndColumn)]) -> bool {
    let keeps_rules = |outcome: &Outcome| match outcome {
        Outcome::Grid { plain, .. } => Layout::new(plain.size).conflicts(&plain.grid).is_empty(),
        _ => false,
    };
    4 * read.iter().filter(|(outcome, _)| keeps_rules(outcome)).count() > 3 * read.len()
}
