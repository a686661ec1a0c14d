//! No digit repeats a knight's move away.

use super::Definition;
use crate::layout::{Clue, Constraint, Place};
use crate::text::Usage;
use crate::{Cell, CellSet, Grid, Layout, Size};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "anti-knight",
    key: "anti-knight",
    aliases: &[
        (Usage::Anywhere, &["antiknight", "knightsmove", "antispringer", "anticaballo", "anticavalier", "anticavalo"]),
        (Usage::NextToSudoku, &["knight"]),
    ],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindAntiKnight,
    label: Text::KindAntiKnight,
    sentence: |symbols, _| t(Text::RuleAntiKnight { symbols }),
    describe: |_, _, _| Vec::new(),
    example: &[(None, &[])],
    refusal: |_, _| None,
    fault: |_| None,
    check,
    lower: |_, layout| moves(layout.size()).map(|ends| Constraint::Differ(ends.into_iter().collect())).collect(),
    // Setters mark it nowhere in the grid, so its name and its sentence show it.
    draw: |_, _| Vec::new(),
};

/// Each once, from its upper end.
fn moves(size: Size) -> impl Iterator<Item = [Cell; 2]> {
    let from = |cell: Cell| {
        [[1, -2], [1, 2], [2, -1], [2, 1]].map(|[rows, columns]| Some([cell, cell.offset(rows, columns)?]))
    };
    size.cells().iter().flat_map(from).flatten().filter(move |&[_, to]| size.cells().contains(to))
}

fn check(_: &Clue, _: &Layout, grid: &Grid) -> CellSet {
    let is_a_move =
        |one: Cell, other: Cell| one.row().abs_diff(other.row()) * one.column().abs_diff(other.column()) == 2;
    let filled = grid.filled();
    filled
        .iter()
        .filter(|&cell| filled.iter().any(|other| grid.get(cell) == grid.get(other) && is_a_move(cell, other)))
        .collect()
}

#[cfg(test)]
mod tests {
    use crate::{Cell, Rule, Setup, Size, text};

    #[test]
    fn a_title_turns_it_on_and_its_code_stays_the_same() {
        let setup = text::scan("Anti-Knight\n1...\n....\n....\n....").remove(0).unwrap().setup();
        assert_eq!("BBgDAgAI".parse::<Setup>().as_ref(), Ok(&setup), "{setup}");
        let further = setup.layout().peers(Cell::FIRST)
            - setup.layout().clone().switched(Rule::ANTI_KNIGHT, false).peers(Cell::FIRST);
        assert_eq!(further.iter().map(|cell| Size::Four.place(cell)).collect::<Vec<_>>(), [6, 9]);
    }
}
