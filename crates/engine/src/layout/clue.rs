use super::Layout;
use crate::{Cell, CellSet, Rule};
use ninefold_text::{Text, t};

/// One use of a rule in a grid: a cage, a line, or a rule of the whole grid that is turned on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Clue {
    /// Its rule.
    pub rule: Rule,
    /// A line's cells from its start, and any others in reading order.
    pub cells: Vec<Cell>,
    /// The number that it shows.
    pub number: Option<usize>,
}

/// Where a rule's clues lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// The rule is on or off for the whole grid. Its one clue has no cells.
    Grid,
    /// Groups of cells that do not overlap, each with a number.
    Groups,
    /// Groups of cells that cover the grid, in place of its boxes.
    Blocks,
    /// Paths of two cells or more, each beside the last or diagonally next to it.
    Lines,
}

impl Clue {
    /// The clue of a rule on these cells. [`Layout::with`] says whether it can be.
    pub fn new(rule: Rule, cells: impl IntoIterator<Item = Cell>, number: Option<usize>) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        if rule.place() != Place::Lines {
            cells.sort_unstable();
        }
        Self { rule, cells, number: number.filter(|_| rule.place() == Place::Groups) }
    }

    /// Its cells, in no order.
    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// Whether it stands in place of a box.
    pub(super) fn is_block(&self) -> bool {
        self.rule.place() == Place::Blocks
    }

    /// Why it cannot be added to a layout.
    pub(super) fn refusal(&self, layout: &Layout) -> Option<String> {
        let (cells, place) = (self.cell_set(), self.rule.place());
        if cells.is_empty() != (place == Place::Grid) || !cells.is_subset(layout.cells()) {
            return Some(place.off_grid());
        }
        let of_place = match place {
            Place::Grid | Place::Blocks => None,
            Place::Groups => {
                let taken: CellSet = layout.clues_of(self.rule).map(Self::cell_set).collect();
                let overlap = self.repeated_cell().or((cells & taken).first());
                overlap.map(|cell| t(Text::LayoutCagesOverlap { cell: &cell.spelled_out() }))
            }
            Place::Lines => {
                let gap = self.cells.windows(2).find(|step| !step[0].touches(step[1])).map(|step| step[1]);
                let slip = gap.or(self.repeated_cell()).or(cells.only());
                slip.map(|cell| t(Text::LayoutLineBroken { cell: &cell.spelled_out() }))
            }
        };
        of_place.or_else(|| (self.rule.definition().refusal)(self, layout))
    }

    fn repeated_cell(&self) -> Option<Cell> {
        let is_repeat = |&(place, cell): &(usize, &Cell)| self.cells[..place].contains(cell);
        self.cells.iter().enumerate().find(is_repeat).map(|(_, &cell)| cell)
    }
}

impl Place {
    /// What to say of a clue that has no cell, or one that the grid lacks.
    pub(crate) fn off_grid(self) -> String {
        t(if self == Self::Groups { Text::LayoutCageOffGrid } else { Text::LayoutClueOffGrid })
    }
}
