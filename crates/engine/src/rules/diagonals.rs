//! Both long diagonals hold every digit.

use super::Definition;
use crate::layout::{Clue, Constraint, Place, Shape, Stroke};
use crate::text::Usage;
use crate::{Cell, CellSet, Size};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "diagonal",
    key: "diagonals",
    aliases: &[(Usage::Alone, &["diagonal", "diagonale", "diagonalen", "diagonai"]), (Usage::NextToSudoku, &["x"])],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindDiagonal,
    label: Text::Diagonals,
    sentence: |symbols, side| t(Text::RuleDiagonal { symbols, side }),
    describe,
    example: &[(None, &[])],
    refusal: |_, _| None,
    fault: |_| None,
    check: |_, layout, grid| grid.repeats_in(falling(layout.size())) | grid.repeats_in(rising(layout.size())),
    lower: |_, layout| {
        vec![
            Constraint::House(falling(layout.size()), |_| t(Text::HouseFallingDiagonal)),
            Constraint::House(rising(layout.size()), |_| t(Text::HouseRisingDiagonal)),
        ]
    },
    draw: |_, size| {
        let side = size.side() as i32 * Shape::CELL;
        [[[0, 0], [side, side]], [[side, 0], [0, side]]].map(|ends| Shape::Line(Stroke::Faint, ends.into())).into()
    },
};

fn falling(size: Size) -> CellSet {
    size.cells().iter().filter(|cell| cell.row() == cell.column()).collect()
}

fn rising(size: Size) -> CellSet {
    size.cells().iter().filter(|cell| cell.row() + cell.column() + 1 == size.side()).collect()
}

fn describe(_: &Clue, size: Size, cell: Cell) -> Vec<String> {
    let diagonals = [(falling(size), Text::HouseFallingDiagonal), (rising(size), Text::HouseRisingDiagonal)];
    let own = diagonals.iter().filter(|(cells, _)| cells.contains(cell));
    own.map(|(_, diagonal)| t(Text::CellOnDiagonal { diagonal })).collect()
}
