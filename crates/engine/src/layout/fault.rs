use crate::{Cell, Size};
use ninefold_text::Text;
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why no grid can be filled in a layout. It displays as a sentence.
///
/// ```
/// use ninefold_engine::{Cage, Cell, Layout};
///
/// let fault = Layout::CLASSIC.with_cage(Cage::new(18, Cell::all().take(2).collect())).unwrap_err();
/// assert_eq!(fault.to_string(), "The sum 18 at row 1 column 1 is out of reach: 2 cells add up to 3 to 17.");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LayoutFault {
    /// The regions name so many cells, which are not as many as the grid has.
    RegionCells(usize, Size),
    /// The region that starts at this cell has so many cells, and not as many as a row.
    RegionSize(Cell, usize, Size),
    /// A cage has no cell, or one that is not on the grid.
    CageOffGrid,
    /// This cell is in two cages.
    CagesOverlap(Cell),
    /// The cage that starts at this cell has so many cells, which are more than there are digits.
    CageSize(Cell, usize),
    /// No different digits in the cage's cells make its sum.
    CageSum {
        /// Its first cell.
        first: Cell,
        /// Its sum.
        sum: usize,
        /// The number of its cells.
        cells: usize,
        /// The size of the grid.
        size: Size,
    },
    /// The cages cover the grid, and add up to this, which a full grid does not.
    CageTotal(usize, Size),
}

/// The least and the most that so many different digits add up to.
pub(super) fn reach(cells: usize, size: Size) -> (usize, usize) {
    let least = cells * (cells + 1) / 2;
    (least, cells * (size.side() + 1) - least)
}

impl fmt::Display for LayoutFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::RegionCells(count, size) => {
                Text::LayoutRegionCells { count: &count, needed: &size.cell_count() }.fmt(f)
            }
            Self::RegionSize(first, count, size) => {
                Text::LayoutRegionSize { cell: &first.spelled_out(), count, needed: &size.side() }.fmt(f)
            }
            Self::CageOffGrid => Text::LayoutCageOffGrid.fmt(f),
            Self::CagesOverlap(cell) => Text::LayoutCagesOverlap { cell: &cell.spelled_out() }.fmt(f),
            Self::CageSize(first, count) => Text::LayoutCageSize { cell: &first.spelled_out(), count: &count }.fmt(f),
            Self::CageSum { first, sum, cells, size } => {
                let (least, most) = &reach(cells.min(size.side()), size);
                Text::LayoutCageSum { sum: &sum, cell: &first.spelled_out(), count: cells, least, most }.fmt(f)
            }
            Self::CageTotal(total, size) => {
                Text::LayoutCageTotal { total: &total, needed: &(size.house_sum() * size.side()) }.fmt(f)
            }
        }
    }
}

impl std::error::Error for LayoutFault {}
