//! What is likely a slip of the hand in drawing a layout, though it may be meant.

use super::{Clue, Layout, Place};
use crate::{CellSet, Rule};
use ninefold_text::{Text, t};

/// Cages that leave out no more cells than this were meant to cover the grid.
const MOST_LEFT_OUT: usize = 3;

impl Layout {
    /// The cells of the first such slip, and a sentence on it.
    ///
    /// ```
    /// use ninefold_engine::{Clue, Layout, Size};
    ///
    /// let cells = [0, 1, 5].into_iter().filter_map(|place| Size::Nine.cell(place)).collect();
    /// let (detached, _) = Layout::CLASSIC.with(Clue::cage(9, cells))?.slip().unwrap();
    /// assert_eq!(detached.only(), Size::Nine.cell(5));
    /// # Ok::<(), ninefold_engine::NotAPuzzle>(())
    /// ```
    pub fn slip(&self) -> Option<(CellSet, String)> {
        self.region_of_wrong_size().or_else(|| self.detached_cells()).or_else(|| self.cells_left_out())
    }

    /// Blocks are drawn one after another, and the cells that are left over are no slip until they are few.
    fn region_of_wrong_size(&self) -> Option<(CellSet, String)> {
        let needed = self.size().side();
        let is_wrong = |block: &CellSet| block.len() != needed && block.len() < 2 * needed - 1;
        let block = self.blocks().into_iter().filter(is_wrong).min_by_key(|block| block.len())?;
        let cell = &block.first()?.spelled_out();
        Some((block, t(Text::LayoutRegionSize { cell, count: block.len(), needed: &needed })))
    }

    fn detached_cells(&self) -> Option<(CellSet, String)> {
        let is_drawn_whole = |clue: &&Clue| match clue.rule.place() {
            Place::Blocks => clue.cells.len() == self.size().side(),
            place => place == Place::Groups,
        };
        self.clues().iter().filter(is_drawn_whole).find_map(|clue| {
            let cells = clue.cell_set();
            let detached = cells - cells.iter().map(|cell| cells.part_with(cell)).max_by_key(|part| part.len())?;
            let (cell, place) = (&detached.first()?.spelled_out(), if clue.is_block() { "region" } else { "cage" });
            Some((detached, t(Text::SlipDetached { cell, place: &place })))
        })
    }

    fn cells_left_out(&self) -> Option<(CellSet, String)> {
        let left_out = self.cells() - self.clues_of(Rule::CAGES).map(Clue::cell_set).collect::<CellSet>();
        let count = Some(left_out.len()).filter(|count| (1..=MOST_LEFT_OUT).contains(count))?;
        Some((left_out, t(Text::SlipLeftOut { count })))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Clue, Layout, Level, Recipe, Rule, Rules, Size, Variant};

    #[test]
    fn a_generated_layout_has_no_slip_until_a_cell_is_left_out() {
        for rules in [Rules::KILLER, Rules::JIGSAW] {
            let puzzle =
                Recipe::level(Level::Hard).with_variant(Variant::new(rules, Size::Nine)).generate(1, 0).unwrap();
            let layout = puzzle.layout().clone();
            assert_eq!(layout.slip(), None);
            let clue = layout.clues().iter().min_by_key(|clue| clue.cells.len()).unwrap().clone();
            let (changed, marked) = match rules {
                Rules::KILLER => (layout.without(|other| *other == clue), clue.cell_set()),
                _ => {
                    let eight = Clue::new(Rule::REGIONS, clue.cells[1..].to_vec(), None);
                    (Layout::CLASSIC.with(eight.clone()).unwrap(), eight.cell_set())
                }
            };
            assert_eq!(changed.slip().unwrap().0, marked);
        }
    }
}
