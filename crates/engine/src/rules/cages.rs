//! The digits in a cage add up to its number, and do not repeat, as in a Killer.

use super::Definition;
use crate::layout::{Clue, Constraint, Place, Shape, Sum};
use crate::text::Usage;
use crate::{Cell, CellSet, Grid, Layout, Rule, Size};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "killer",
    key: "cages",
    aliases: &[
        (Usage::Anywhere, &["killercage", "sumdoku"]),
        (Usage::Alone, &["killer", "cage"]),
        (Usage::NextToSudoku, &["sum", "summen", "asesino", "assassino"]),
    ],
    place: Place::Groups,
    needs_digits: true,
    name: Text::KindKiller,
    label: Text::Cages,
    sentence: |_, _| t(Text::RuleKiller),
    describe,
    example: &[(Some(6), &[0, 1, 4]), (Some(7), &[3, 7]), (Some(9), &[6, 9, 10]), (Some(5), &[14, 15])],
    refusal,
    fault,
    check,
    lower: |cage, _| vec![Constraint::Sum(sum_of(cage))],
    draw: |cage, _| Shape::outline(cage.cell_set(), &sum_of(cage).total.to_string()),
};

impl Clue {
    /// The cage with this sum and these cells.
    pub fn cage(sum: usize, cells: CellSet) -> Self {
        Self::new(Rule::CAGES, cells, Some(sum))
    }
}

fn sum_of(cage: &Clue) -> Sum {
    let name = |sum: &Sum| t(Text::CageAt { sum: &sum.total, cell: &sum.cells.first().unwrap_or(Cell::FIRST) });
    Sum::new(cage.number.unwrap_or(0), cage.cell_set()).named(name)
}

fn describe(cage: &Clue, _: Size, cell: Cell) -> Vec<String> {
    let words = || t(Text::CellInCage { cage: &sum_of(cage), count: cage.cells.len() });
    cage.cells.contains(&cell).then(words).into_iter().collect()
}

fn refusal(cage: &Clue, layout: &Layout) -> Option<String> {
    let (sum, count, side) = (sum_of(cage).total, cage.cells.len(), layout.size().side());
    let cell = || cage.cells[0].spelled_out();
    if count > side {
        return Some(t(Text::LayoutCageSize { cell: &cell(), count: &count }));
    }
    let least = count * (count + 1) / 2;
    let most = count * (side + 1) - least;
    let words = || t(Text::LayoutCageSum { sum: &sum, cell: &cell(), count, least: &least, most: &most });
    (!(least..=most).contains(&sum)).then(words)
}

/// Cages that cover the grid must add up to what a full grid does.
fn fault(layout: &Layout) -> Option<String> {
    let sums = || layout.clues_of(Rule::CAGES).map(sum_of);
    let (caged, total): (CellSet, usize) = (sums().map(|sum| sum.cells).collect(), sums().map(|sum| sum.total).sum());
    let needed = layout.size().house_sum() * layout.size().side();
    (caged == layout.cells() && total != needed).then(|| t(Text::LayoutCageTotal { total: &total, needed: &needed }))
}

fn check(cage: &Clue, layout: &Layout, grid: &Grid) -> CellSet {
    let sum = sum_of(cage);
    if sum.is_out_of_reach(layout.size(), grid) { sum.cells & grid.filled() } else { grid.repeats_in(sum.cells) }
}
