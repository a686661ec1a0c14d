//! A clue that is being drawn, and is not yet part of the sheet. Its rule's place says how taps choose its cells.

use crate::state::board_view::Press;
use ninefold_engine::{Cell, CellSet, Clue, Digit, Layout, Place, Rule, Size};
use ninefold_text::{Text, t};

/// The rules whose clues are drawn.
pub fn tools() -> Vec<Rule> {
    let mut tools: Vec<_> = Rule::ALL.iter().copied().filter(|rule| rule.place() != Place::Grid).collect();
    tools.sort_by_key(|rule| rule.place());
    tools
}

/// The rules that are only turned on or off.
pub fn switches() -> impl Iterator<Item = Rule> {
    Rule::ALL.iter().copied().filter(|rule| rule.place() == Place::Grid)
}

/// What a tool's two buttons say, and what is said after the second.
pub struct Words {
    pub finish: Text<'static>,
    pub remove: Text<'static>,
    pub removed: Text<'static>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub rule: Rule,
    /// In the order in which they were chosen.
    cells: Vec<Cell>,
    number: Option<usize>,
    /// The clue that was picked from the board, and the cell that it was picked by.
    picked: Option<(Clue, Cell)>,
    /// Whether the next digit adds to the number, and does not start it afresh.
    has_first_digit: bool,
    pub fault: Option<String>,
}

impl Drawing {
    pub fn new(rule: Rule) -> Self {
        Self { rule, cells: Vec::new(), number: None, picked: None, has_first_digit: false, fault: None }
    }

    /// The drawing in another tool. Cells that were chosen for a new clue stay chosen.
    pub fn with_rule(self, rule: Rule) -> Self {
        let Self { cells, number, .. } = if self.picked.is_some() { Self::new(rule) } else { self };
        Self { cells, number, ..Self::new(rule) }
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn has_picked(&self) -> bool {
        self.picked.is_some()
    }

    pub fn takes_number(&self) -> bool {
        self.rule.place() == Place::Groups
    }

    pub fn is_ready(&self) -> bool {
        match self.rule.place() {
            Place::Groups => !self.cells.is_empty() && self.number.is_some(),
            Place::Lines => self.cells.len() > 1,
            Place::Blocks | Place::Grid => !self.cells.is_empty(),
        }
    }

    /// What to do next.
    pub fn prompt(&self, size: Size) -> String {
        let (count, side) = (self.cells.len(), &size.side());
        t(match (self.rule.place(), &self.number) {
            (Place::Groups, Some(sum)) if count > 0 => Text::DrawnCage { sum, count },
            (Place::Groups, _) => Text::DrawCage { count },
            (Place::Lines, _) => Text::DrawLine { count },
            (Place::Blocks | Place::Grid, _) => Text::DrawRegion { count, side },
        })
    }

    pub fn words(&self) -> Words {
        let [finish, remove, removed] = match self.rule.place() {
            Place::Groups => [Text::MakeCage, Text::RemoveCage, Text::CageRemoved],
            Place::Lines => [Text::MakeLine, Text::RemoveCage, Text::LineRemoved],
            Place::Blocks | Place::Grid => [Text::MakeRegion, Text::BackToBoxes, Text::RegionsRemoved],
        };
        Words { finish, remove, removed }
    }

    pub fn press(&mut self, cell: Cell, press: Press, layout: &Layout) {
        let can_pick = |clue: &&Clue| self.rule.place() != Place::Blocks && clue.cells.contains(&cell);
        let there = layout.clues_of(self.rule).find(can_pick);
        match (press, there) {
            (Press::Focus, _) => {}
            (_, Some(clue)) if self.cells.is_empty() => self.pick(clue, cell),
            _ if self.rule.place() == Place::Lines => self.follow_line(cell, press, there),
            // A group that was only looked at gives way to the next.
            (Press::Tap, Some(clue)) if self.is_unchanged() && *clue != self.clue() => self.pick(clue, cell),
            (Press::Tap | Press::Toggle, _) if self.cells.contains(&cell) => self.cells.retain(|&other| other != cell),
            _ => self.cells.extend((!self.cells.contains(&cell)).then_some(cell)),
        }
    }

    fn pick(&mut self, clue: &Clue, by: Cell) {
        let (cells, number) = (clue.cells.clone(), clue.number);
        *self = Self { cells, number, picked: Some((clue.clone(), by)), ..Self::new(self.rule) };
    }

    /// Lines may share cells, so going on from a line that was picked starts a new one there.
    fn follow_line(&mut self, cell: Cell, press: Press, there: Option<&Clue>) {
        if let Some((_, start)) = self.picked.take() {
            match there {
                _ if start.touches(cell) => self.cells = vec![start],
                Some(clue) if cell != start => return self.pick(clue, cell),
                Some(_) => return self.cells.clear(),
                None => self.cells.clear(),
            }
        }
        match self.cells.iter().position(|&own| own == cell) {
            // Going back along the line shortens it, and a tap on its end takes that away.
            Some(place) if place + 1 == self.cells.len() && press != Press::Drag => self.cells.truncate(place),
            Some(place) => self.cells.truncate(place + 1),
            None if self.cells.last().is_none_or(|last| last.touches(cell)) => self.cells.push(cell),
            None => self.fault = Some(t(Text::LayoutLineBroken { cell: &cell.spelled_out() })),
        }
    }

    /// Takes the next digit of the number, where `None` is 0. A third digit starts again.
    pub fn type_digit(&mut self, digit: Option<Digit>) {
        let tens = self.number.filter(|_| self.has_first_digit);
        let value = tens.unwrap_or(0) * 10 + digit.map_or(0, |digit| usize::from(digit.get()));
        (self.number, self.has_first_digit) = (Some(value), tens.is_none());
    }

    pub fn erase_number(&mut self) {
        self.number = None;
    }

    fn clue(&self) -> Clue {
        Clue::new(self.rule, self.cells.iter().copied(), self.number)
    }

    fn is_unchanged(&self) -> bool {
        self.picked.as_ref().is_some_and(|(clue, _)| *clue == self.clue())
    }

    fn without_picked(&self, layout: &Layout) -> Layout {
        layout.clone().without(|clue| self.picked.as_ref().is_some_and(|(picked, _)| picked == clue))
    }

    /// The layout with the clue, after which the drawing starts afresh. If the clue cannot be, it keeps the reason.
    pub fn finish(&mut self, layout: &Layout) -> Option<Layout> {
        let outcome = self.is_ready().then(|| self.without_picked(layout).with(self.clue()))?;
        match &outcome {
            Ok(_) => *self = Self::new(self.rule),
            Err(error) => (self.fault, self.has_first_digit) = (Some(error.to_string()), false),
        }
        outcome.ok()
    }

    /// The layout without the clue that was picked, or without all blocks, if there is anything to remove.
    pub fn removed_from(&self, layout: &Layout) -> Option<Layout> {
        let is_of_blocks = self.rule.place() == Place::Blocks;
        let rest = if is_of_blocks { layout.clone().switched(self.rule, false) } else { self.without_picked(layout) };
        (rest != *layout).then_some(rest)
    }

    /// What the board shows meanwhile. Chosen cells alone would not tell which way a line runs.
    pub fn preview(&self, layout: &Layout) -> Layout {
        let with_line = (self.rule.place() == Place::Lines).then(|| layout.clone().with(self.clue()).ok());
        with_line.flatten().unwrap_or_else(|| layout.clone())
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;

    fn cells(places: &[usize]) -> Vec<Cell> {
        places.iter().filter_map(|&place| Size::Nine.cell(place)).collect()
    }

    fn tapped(mut drawing: Drawing, layout: &Layout, places: &[usize]) -> Drawing {
        cells(places).into_iter().for_each(|cell| drawing.press(cell, Press::Tap, layout));
        drawing
    }

    fn caged(layout: &Layout, places: &[usize], digits: &[u8]) -> (Drawing, Option<Layout>) {
        let mut drawing = tapped(Drawing::new(Rule::CAGES), layout, places);
        digits.iter().for_each(|&digit| drawing.type_digit(Digit::new(digit)));
        let made = drawing.finish(layout);
        (drawing, made)
    }

    fn cage(sum: usize, places: &[usize]) -> Clue {
        Clue::cage(sum, cells(places).into_iter().collect())
    }

    #[test]
    fn a_cage_is_its_tapped_cells_and_its_last_two_digits() {
        assert_eq!(caged(&Layout::CLASSIC, &[0, 1, 2, 2], &[]).1, None);
        assert_eq!(caged(&Layout::CLASSIC, &[0, 1, 2, 2], &[1, 0]).1.unwrap().clues(), [cage(10, &[0, 1])]);
        assert_eq!(caged(&Layout::CLASSIC, &[1, 0], &[9, 9, 7]).1.unwrap().clues(), [cage(7, &[0, 1])]);
    }

    #[test]
    fn a_cage_that_cannot_be_keeps_its_cells_and_takes_a_new_sum() {
        let (mut drawing, made) = caged(&Layout::CLASSIC, &[0, 1], &[2]);
        assert!(made.is_none() && drawing.fault.as_ref().unwrap().contains("2 cells add up to 3 to 17"));
        drawing.type_digit(Digit::new(5));
        assert_eq!(drawing.finish(&Layout::CLASSIC).unwrap().clues(), [cage(5, &[0, 1])]);
    }

    #[test]
    fn a_tap_picks_a_cage_to_change_or_remove_and_the_next_tap_another() {
        let layout = Layout::CLASSIC.with_all([cage(5, &[0, 1]), cage(9, &[3, 4])]).unwrap();
        assert_eq!(caged(&layout, &[0, 9], &[8]).1.unwrap().clues(), [cage(8, &[0, 1, 9]), cage(9, &[3, 4])]);
        let drawing = tapped(Drawing::new(Rule::CAGES), &layout, &[0, 4]);
        assert_eq!(drawing.removed_from(&layout).unwrap().clues(), [cage(5, &[0, 1])]);
        assert_eq!(Drawing::new(Rule::CAGES).removed_from(&layout), None);
    }

    #[test]
    fn every_tool_makes_a_clue_that_it_can_remove_again() {
        for rule in tools() {
            let mut drawing = tapped(Drawing::new(rule), &Layout::CLASSIC, &[0, 1, 10]);
            drawing.type_digit(Digit::new(9));
            let layout = drawing.finish(&Layout::CLASSIC).unwrap();
            assert!(layout.clues_of(rule).any(|clue| clue.cells == cells(&[0, 1, 10])), "{rule}");
            assert_eq!(tapped(drawing, &layout, &[1]).removed_from(&layout), Some(Layout::CLASSIC), "{rule}");
        }
    }

    #[test]
    fn a_line_goes_from_cell_to_touching_cell_and_may_branch_from_another() {
        for rule in tools().into_iter().filter(|rule| rule.place() == Place::Lines) {
            let line = |layout: &Layout, places: &[usize]| tapped(Drawing::new(rule), layout, places);
            assert_eq!(line(&Layout::CLASSIC, &[20, 10, 1, 2, 2]).cells, cells(&[20, 10, 1]));
            assert_eq!(line(&Layout::CLASSIC, &[20, 10, 1, 2, 10]).cells, cells(&[20, 10]));
            assert!(line(&Layout::CLASSIC, &[20, 22]).fault.is_some());
            let layout = line(&Layout::CLASSIC, &[20, 10, 1]).finish(&Layout::CLASSIC).unwrap();
            assert_eq!(line(&layout, &[20, 21, 22]).finish(&layout).unwrap().clues().len(), 2);
        }
    }
}
