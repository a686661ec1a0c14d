//! Both long diagonals hold every digit.

use super::Definition;
use crate::layout::{Constraint, Place, Shape, Stroke};
use crate::text::Usage;
use crate::{Cell, CellSet, Size};
use ninefold_text::{Text, t};

pub(super) const DEFINITION: Definition = Definition {
    word: "diagonal",
    key: "diagonals",
    fpuzzles: "diagonal- diagonal+",
    aliases: &[(Usage::Alone, &["diagonal", "diagonale", "diagonalen", "diagonai"]), (Usage::NextToSudoku, &["x"])],
    place: Place::Grid,
    needs_digits: false,
    name: Text::KindDiagonal,
    label: Some(Text::Diagonals),
    sentence: |words| t(Text::RuleDiagonal { symbols: &words.symbols, side: &words.side }),
    describe: |_, size, cell| BOTH.iter().filter_map(|diagonal| diagonal.describe(size, cell)).collect(),
    example: &[(&[], &[])],
    #[cfg(test)]
    holds: |_, layout, grid| BOTH.iter().all(|diagonal| grid.repeats_in(diagonal.cells(layout.size())).is_empty()),
    lower: |_, layout| BOTH.map(|diagonal| diagonal.house(layout.size())).into(),
    draw: |_, layout| BOTH.map(|diagonal| diagonal.line(layout.size())).into(),
    ..Definition::PLAIN
};

#[derive(Clone, Copy)]
pub(super) struct Diagonal {
    is_rising: bool,
}

pub(super) const FALLING: Diagonal = Diagonal { is_rising: false };
pub(super) const RISING: Diagonal = Diagonal { is_rising: true };
const BOTH: [Diagonal; 2] = [FALLING, RISING];

impl Diagonal {
    pub fn cells(self, size: Size) -> CellSet {
        let column = |row| if self.is_rising { size.side() - 1 - row } else { row };
        size.cells().iter().filter(|cell| cell.column() == column(cell.row())).collect()
    }

    pub fn house(self, size: Size) -> Constraint {
        match self.is_rising {
            true => Constraint::House(self.cells(size), |_| t(Text::HouseRisingDiagonal)),
            false => Constraint::House(self.cells(size), |_| t(Text::HouseFallingDiagonal)),
        }
    }

    pub fn line(self, size: Size) -> Shape {
        let side = size.side() as i32 * Shape::CELL;
        Shape::Line(Stroke::Faint, if self.is_rising { vec![[side, 0], [0, side]] } else { vec![[0, 0], [side, side]] })
    }

    pub fn describe(self, size: Size, cell: Cell) -> Option<String> {
        let diagonal = if self.is_rising { &Text::HouseRisingDiagonal } else { &Text::HouseFallingDiagonal };
        self.cells(size).contains(cell).then(|| t(Text::CellOnDiagonal { diagonal }))
    }
}
