//! Single changes that make a puzzle of a grid that was copied wrongly.

use crate::{Candidate, Cell, CellSet, Digit, Grid, Layout, Level, Size, Symmetry};
use crate::{FEWEST_CLUES, logic::is_at_most, solve::classic};
use ninefold_text::{Text, t};
use serde::{Deserialize, Serialize};
use std::{cmp::Reverse, fmt};

const LOOK_ALIKES: [[u8; 2]; 11] =
    [[1, 4], [1, 7], [2, 7], [3, 5], [3, 8], [3, 9], [4, 9], [5, 6], [6, 8], [6, 9], [8, 9]];
/// How much likelier a puzzle with a symmetric pattern is than one that only nearly has it.
const SYMMETRY_ODDS: u32 = 50;
/// How much likelier a puzzle up to Expert is than a harder one, since few of those are printed.
const PRINTABLE_ODDS: u32 = 4;

/// A change to a grid's clues. It displays as an order: `Change r2c7 from 7 to 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mend {
    /// The clue should be this other digit.
    Change(Candidate, Digit),
    /// The clue belongs in this empty cell beside it.
    Move(Candidate, Cell),
    /// Two clues side by side belong in each other's place.
    Swap(Candidate, Candidate),
    /// The clue is not the puzzle's.
    Remove(Candidate),
    /// The clue was left out.
    Add(Candidate),
}

/// The single changes that leave a classic grid exactly one solution, the likeliest slip first. A puzzle has none.
///
/// A clue is only added where the pattern of the others asks for one: any other would be a guess.
pub(crate) fn all(givens: &Grid) -> Vec<Mend> {
    if givens.clue_count() + 1 < FEWEST_CLUES || classic::count(givens, 2) == 1 {
        return Vec::new();
    }
    let patterns: Vec<_> =
        Symmetry::ALL.iter().filter(|&&kind| kind != Symmetry::None).map(|kind| kind.orbits(Size::Nine)).collect();
    let is_symmetric = |clues: CellSet| {
        patterns.iter().any(|orbits| orbits.iter().all(|orbit| orbit.is_subset(clues) || !orbit.meets(clues)))
    };
    let mut mends = Vec::new();
    for mend in Size::Nine.cells().iter().flat_map(|cell| changes_at(givens, cell)) {
        let mended = mend.applied_to(givens);
        let is_symmetric = is_symmetric(mended.filled());
        if (is_symmetric || !matches!(mend, Mend::Add(_))) && classic::count(&mended, 2) == 1 {
            let for_pattern = if is_symmetric { SYMMETRY_ODDS } else { 1 };
            let for_level = if is_at_most(&Layout::CLASSIC, &mended, Level::Expert) { PRINTABLE_ODDS } else { 1 };
            let odds = Reverse(mend.odds() * for_pattern * for_level);
            mends.insert(mends.partition_point(|&(other, _)| other <= odds), (odds, mend));
        }
    }
    mends.into_iter().map(|(_, mend)| mend).collect()
}

fn changes_at(givens: &Grid, cell: Cell) -> Vec<Mend> {
    let fitting = Layout::CLASSIC.candidates(givens, cell);
    let Some(clue) = givens.get(cell).map(|digit| cell.with(digit)) else {
        return fitting.iter().map(|digit| Mend::Add(cell.with(digit))).collect();
    };
    let mut changes = vec![Mend::Remove(clue)];
    changes.extend((fitting - clue.digit).iter().map(|digit| Mend::Change(clue, digit)));
    // The end of one row is next to the start of the next, as a puzzle is typed.
    let is_next = |&other: &Cell| matches!(Size::Nine.place(other).abs_diff(Size::Nine.place(cell)), 1 | 9);
    for other in Size::Nine.cells().iter().filter(is_next) {
        match givens.get(other) {
            None => changes.push(Mend::Move(clue, other)),
            Some(digit) if other > cell => changes.push(Mend::Swap(clue, other.with(digit))),
            Some(_) => {}
        }
    }
    changes
}

impl Mend {
    /// The grid after the change.
    pub fn applied_to(self, grid: &Grid) -> Grid {
        let mut grid = *grid;
        match self {
            Self::Change(clue, digit) => grid.set(clue.cell, Some(digit)),
            Self::Move(clue, cell) => {
                grid.set(clue.cell, None);
                grid.set(cell, Some(clue.digit));
            }
            Self::Swap(first, second) => {
                grid.set(first.cell, Some(second.digit));
                grid.set(second.cell, Some(first.digit));
            }
            Self::Remove(clue) => grid.set(clue.cell, None),
            Self::Add(clue) => grid.set(clue.cell, Some(clue.digit)),
        }
        grid
    }

    /// The order, with its cells in words.
    pub fn spelled_out(self) -> String {
        self.words(Cell::spelled_out)
    }

    fn words(self, name: fn(Cell) -> String) -> String {
        match self {
            Self::Change(Candidate { cell, digit }, to) => {
                t(Text::ChangeClue { cell: &name(cell), digit: &digit, to: &to })
            }
            Self::Move(Candidate { cell, digit }, to) => {
                t(Text::MoveClue { cell: &name(cell), digit: &digit, to: &name(to) })
            }
            Self::Swap(first, second) => t(Text::SwapClues { first: &name(first.cell), second: &name(second.cell) }),
            Self::Remove(Candidate { cell, digit }) => t(Text::RemoveClue { cell: &name(cell), digit: &digit }),
            Self::Add(Candidate { cell, digit }) => t(Text::AddClue { cell: &name(cell), digit: &digit }),
        }
    }

    /// How often a person makes the slip that this undoes, beside the others. These are judgements, not counts.
    fn odds(self) -> u32 {
        match self {
            Self::Change(Candidate { digit: typed, .. }, meant) => {
                let pair = [typed.min(meant).get(), typed.max(meant).get()];
                let is_next_key = pair[1] - pair[0] == 1;
                4 + 12 * u32::from(LOOK_ALIKES.contains(&pair)) + 12 * u32::from(is_next_key)
            }
            // A puzzle is copied row by row, so a blank too many or too few moves a clue sideways.
            Self::Move(clue, cell) if clue.cell.row() == cell.row() => 18,
            Self::Swap(first, second) if first.cell.row() == second.cell.row() => 10,
            Self::Add(_) => 6,
            Self::Move(..) | Self::Remove(_) => 5,
            Self::Swap(..) => 1,
        }
    }
}

impl fmt::Display for Mend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words(|cell| cell.to_string()))
    }
}
