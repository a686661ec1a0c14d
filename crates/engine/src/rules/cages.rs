//! The digits in a cage add up to its number, if it has one, and do not repeat, as in a Killer.

use super::Definition;
use crate::layout::{Clue, Constraint, Numbers, Place, Shape, Sum};
use crate::text::Usage;
use crate::{Cell, CellSet, Layout, Rule, Size};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "killer",
    key: "cages",
    fpuzzles: "killercage",
    aliases: &[
        (Usage::Anywhere, &["killercage", "sumdoku"]),
        (Usage::Alone, &["killer", "cage"]),
        (Usage::NextToSudoku, &["sum", "summen", "asesino", "assassino"]),
    ],
    place: Place::Groups,
    numbers: Numbers::Optional,
    reach: |_, size| 1..=size.house_sum(),
    has_label: true,
    name: Text::KindKiller,
    label: Some(Text::Cages),
    sentence: |words| t(Text::RuleKiller { form: &words.form }),
    describe,
    example: &[(&[6], &[0, 1, 4]), (&[7], &[3, 7]), (&[9], &[6, 9, 10]), (&[5], &[14, 15])],
    refusal,
    fault,
    #[cfg(test)]
    holds: |cage, _, grid| {
        let sum: usize = grid.values(&cage.cells).iter().sum();
        grid.repeats_in(cage.cell_set()).is_empty() && cage.numbers.iter().all(|&own| own == sum)
    },
    lower: |cage, _| vec![sum_of(cage).map_or(Constraint::Differ(cage.cell_set()), Constraint::Sum)],
    draw: |cage, _| Shape::outline(cage.cell_set(), &cage.shown_numbers(), Shape::INSET),
    ..Definition::PLAIN
};

impl Clue {
    /// The cage with this sum and these cells.
    pub fn cage(sum: usize, cells: CellSet) -> Self {
        Self::new(Rule::CAGES, cells, Some(sum))
    }
}

fn sum_of(cage: &Clue) -> Option<Sum> {
    let name = |sum: &Sum| t(Text::CageAt { sum: &sum.total, cell: &sum.cells.first().unwrap_or(Cell::FIRST) });
    Some(Sum::new(*cage.numbers.first()?, cage.cell_set()).named(name))
}

fn describe(cage: &Clue, _: Size, cell: Cell) -> Vec<String> {
    let name =
        || sum_of(cage).map_or_else(|| t(Text::CageWithoutSumAt { cell: &cage.cells[0] }), |sum| sum.to_string());
    let words = || t(Text::CellInCage { cage: &name(), count: cage.cells.len() });
    cage.cells.contains(&cell).then(words).into_iter().collect()
}

pub(super) fn refusal(cage: &Clue, layout: &Layout) -> Option<String> {
    let (sum, count, side) = (cage.number(), cage.cells.len(), layout.size().side());
    let cell = || cage.cells[0].spelled_out();
    if count > side {
        return Some(t(Text::LayoutCageSize { cell: &cell(), count: &count }));
    }
    let least = count * (count + 1) / 2;
    let most = count * (side + 1) - least;
    let words = || t(Text::LayoutCageSum { sum: &sum, cell: &cell(), count, least: &least, most: &most });
    (!cage.numbers.is_empty() && !(least..=most).contains(&sum)).then(words)
}

/// Cages that cover the grid must add up to what a full grid does.
fn fault(layout: &Layout) -> Option<String> {
    let sums = || layout.clues_of(Rule::CAGES).filter_map(sum_of);
    let (caged, total): (CellSet, usize) = (sums().map(|sum| sum.cells).collect(), sums().map(|sum| sum.total).sum());
    let needed = layout.size().house_sum() * layout.size().side();
    (caged == layout.cells() && total != needed).then(|| t(Text::LayoutCageTotal { total: &total, needed: &needed }))
}
