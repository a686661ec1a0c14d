use crate::{Cell, CellSet, Size};
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// The pattern that a generated puzzle's clues keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Symmetry {
    /// No pattern.
    #[default]
    None,
    /// Unchanged by turning the grid by 180°.
    HalfTurn,
    /// Unchanged by turning the grid by 90°.
    QuarterTurn,
    /// The left half mirrors the right.
    Mirror,
    /// Mirrored in the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[Self::None, Self::HalfTurn, Self::QuarterTurn, Self::Mirror, Self::Diagonal];

    /// The name, with a capital: `Half turn`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::None => "None",
            Self::HalfTurn => "Half turn",
            Self::QuarterTurn => "Quarter turn",
            Self::Mirror => "Mirror",
            Self::Diagonal => "Diagonal",
        }
    }

    pub(super) fn image(self, cell: Cell, size: Size) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size.side() - 1);
        let (row, column) = match self {
            Self::None => (row, column),
            Self::HalfTurn => (last - row, last - column),
            Self::QuarterTurn => (column, last - row),
            Self::Mirror => (row, last - column),
            Self::Diagonal => (column, row),
        };
        size.cell_at(row, column).unwrap_or(cell)
    }

    /// The groups of cells that are clues or blanks together.
    pub(crate) fn orbits(self, size: Size) -> Vec<CellSet> {
        let orbit =
            |cell| std::iter::successors(Some(cell), |&cell| Some(self.image(cell, size))).take(4).collect::<CellSet>();
        size.cells().iter().filter_map(|cell| Some(orbit(cell)).filter(|orbit| orbit.first() == Some(cell))).collect()
    }

    /// A quarter turn moves clues in fours, apart from the centre, if there is one.
    pub(super) fn allows(self, clues: usize, size: Size) -> bool {
        self != Self::QuarterTurn || clues % 4 <= size.side() % 2
    }
}

impl FromStr for Symmetry {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let name = name.replace(['-', '_'], " ");
        let found = Self::ALL.iter().find(|symmetry| symmetry.name().eq_ignore_ascii_case(&name));
        found.copied().ok_or("use none, half-turn, quarter-turn, mirror or diagonal")
    }
}
