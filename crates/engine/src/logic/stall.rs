//! A puzzle that singles do not finish, kept at the point where they run out.

use super::{finders::singles, position::Position};
use crate::{CellSet, Grid, Layout, Level};

/// Singles reach the same end in any order, so a further clue can be tried from there and not from the start.
pub(crate) struct Stall {
    position: Position,
    fill: fn(&mut Position),
}

impl Stall {
    /// Nothing if the level takes more than singles.
    pub fn at(level: Level, layout: &Layout, clues: &Grid) -> Option<Self> {
        let fill = match level {
            _ if !layout.geometry().has_only_peers() => return None,
            Level::Easy => singles::fill_hidden,
            Level::Medium => singles::fill_all,
            _ => return None,
        };
        let mut position = Position::new(layout, clues);
        fill(&mut position);
        Some(Self { position, fill })
    }

    /// Whether the singles have finished the puzzle after all.
    pub fn is_over(&self) -> bool {
        self.position.is_solved()
    }

    /// Takes the digits that `clues` has in `cells`, and tells so, unless singles would then finish the puzzle.
    pub fn add_if_still_stuck(&mut self, cells: CellSet, clues: &Grid) -> bool {
        let cells = cells & self.position.open();
        if cells.is_empty() {
            return true;
        }
        let mut further = self.position.clone();
        cells.iter().filter_map(|cell| Some(cell.with(clues.get(cell)?))).for_each(|clue| further.place(clue));
        (self.fill)(&mut further);
        if further.is_solved() {
            return false;
        }
        self.position = further;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Puzzle, logic::is_at_most};

    #[test]
    fn going_on_from_a_stall_agrees_with_starting_again() {
        let (classic, mut outcomes) = (Layout::CLASSIC, [0; 2]);
        for (seed, level) in (0..60).zip([Level::Easy, Level::Medium].into_iter().cycle()) {
            let puzzle = Puzzle::minimal(seed);
            let mut clues = *puzzle.givens();
            let mut stall = Stall::at(level, &classic, &clues).unwrap();
            assert_eq!(stall.is_over(), is_at_most(&classic, &clues, level));
            if stall.is_over() {
                continue;
            }
            for cell in classic.cells() - clues.filled() {
                let mut fuller = clues;
                fuller.set(cell, puzzle.solution().get(cell));
                let is_stuck = stall.add_if_still_stuck(cell.into(), &fuller);
                assert_eq!(is_stuck, !is_at_most(&classic, &fuller, level), "{fuller}");
                outcomes[usize::from(is_stuck)] += 1;
                if is_stuck {
                    clues = fuller;
                }
            }
        }
        assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
    }
}
