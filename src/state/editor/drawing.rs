//! Giving the grid its size, diagonals, regions and cages. Cells are chosen first, and then made a region or a cage.

use super::{Editor, Paper};
use crate::platform::keyboard::Keystroke;
use crate::state::board_view::Press;
use crate::state::keys::{Command, moved};
use leptos::prelude::*;
use ninefold_engine::{Cage, Cell, CellSet, Digit, Layout, LayoutFault, Size};
use ninefold_text::{Text, t};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Cages,
    Regions,
}

/// What is being drawn, and is not yet part of the sheet.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Drawing {
    pub tool: Tool,
    pub cells: CellSet,
    pub sum: Option<usize>,
    /// The cage that is being changed.
    pub original: Option<Cage>,
    /// Whether the next digit adds to the sum, and does not start it afresh.
    has_first_digit: bool,
    fault: Option<LayoutFault>,
    /// Whether the drawing was to end before this cage had a sum.
    lacks_sum: bool,
}

impl Drawing {
    fn afresh(self) -> Self {
        Self { tool: self.tool, ..Self::default() }
    }

    pub fn fault(self) -> Option<String> {
        self.fault.map(|fault| fault.to_string()).or_else(|| self.lacks_sum.then(|| t(Text::CageNeedsSum)))
    }

    /// What to do next.
    pub fn prompt(self, size: Size) -> String {
        let (count, side) = (self.cells.len(), &size.side());
        t(match (self.tool, &self.sum) {
            (Tool::Regions, _) => Text::DrawRegion { count, side },
            (Tool::Cages, Some(sum)) if count > 0 => Text::DrawnCage { sum, count },
            (Tool::Cages, _) => Text::DrawCage { count },
        })
    }

    pub fn is_ready(self) -> bool {
        !self.cells.is_empty() && (self.tool == Tool::Regions || self.sum.is_some())
    }
}

impl Editor {
    pub fn layout(self) -> Layout {
        *self.sheet().layout()
    }

    /// `None` while the keys write digits.
    pub fn drawing(self) -> Option<Drawing> {
        self.drawing.get()
    }

    pub fn start_drawing(self) {
        let tool = if self.layout().has_regions() && !self.layout().has_cages() { Tool::Regions } else { Tool::Cages };
        self.choose_tool(tool);
    }

    /// Cells that were chosen for a new shape stay chosen.
    pub fn choose_tool(self, tool: Tool) {
        let new_shape = self.drawing().filter(|drawing| drawing.original.is_none()).unwrap_or_default();
        self.drawing.set(Some(Drawing { tool, cells: new_shape.cells, sum: new_shape.sum, ..Drawing::default() }));
    }

    /// Cells that were chosen are meant to be kept.
    pub fn stop_drawing(self) {
        self.finish_shape();
        if self.drawing().is_some_and(|drawing| !drawing.cells.is_empty() && !drawing.is_ready()) {
            self.redraw(|drawing| drawing.lacks_sum = true);
        } else if self.drawing().is_none_or(|drawing| drawing.fault.is_none()) {
            self.drawing.set(None);
            self.move_to(Cell::FIRST);
        }
    }

    pub fn drop_drawing(self) {
        self.drawing.set(None);
    }

    fn redraw(self, change: impl FnOnce(&mut Drawing)) {
        if let Some(drawing) = &mut *self.drawing.write() {
            (drawing.fault, drawing.lacks_sum) = (None, false);
            change(drawing);
        }
    }

    pub(super) fn set_layout(self, layout: Layout) {
        self.edit(|sheet| sheet.set_layout(layout));
    }

    /// Regions, cages and a picture fit only the size that they were made for.
    pub fn set_size(self, size: Size) {
        if size == self.layout().size() {
            return;
        }
        // A toast would lie over the cells that are drawn on next, and the panel has its own Undo.
        self.notices.withdraw_undo();
        self.notices.say(t(Text::SizeChanged { size: &size }));
        self.resize(|mut sheet| {
            if size != sheet.layout().size() {
                sheet.set_layout(Layout::new(size).with_diagonals(sheet.layout().has_diagonals()));
                self.photo.forget();
                self.paper.update(|paper| *paper = Paper { sheet, review: None, ..*paper });
            }
        });
        self.move_to(Cell::FIRST);
    }

    pub fn toggle_diagonals(self) {
        self.set_layout(self.layout().with_diagonals(!self.layout().has_diagonals()));
    }

    pub fn press(self, cell: Cell, press: Press) {
        self.move_to(cell);
        let cage = self.layout().cage_of(cell);
        self.redraw(|drawing| match (press, cage) {
            (Press::Focus, _) => {}
            (_, Some(cage)) if drawing.tool == Tool::Cages && drawing.cells.is_empty() => {
                *drawing = Drawing { cells: cage.cells, sum: Some(cage.sum), original: Some(cage), ..drawing.afresh() };
            }
            // A cage that was only looked at gives way to the next.
            (Press::Tap, Some(cage))
                if drawing.original.is_some_and(|original| original != cage && is_unchanged(drawing, original)) =>
            {
                *drawing = Drawing { cells: cage.cells, sum: Some(cage.sum), original: Some(cage), ..drawing.afresh() };
            }
            (Press::Tap | Press::Toggle, _) if drawing.cells.contains(cell) => drawing.cells -= cell,
            _ => drawing.cells |= cell,
        });
    }

    /// Takes the next digit of a sum, where `None` is 0. A third digit starts again.
    pub fn type_sum(self, digit: Option<Digit>) {
        let value = digit.map_or(0, |digit| digit.get().into());
        self.redraw(|drawing| {
            let tens = drawing.sum.filter(|_| drawing.has_first_digit);
            (drawing.sum, drawing.has_first_digit) = (Some(tens.unwrap_or(0) * 10 + value), tens.is_none());
        });
    }

    /// Makes the chosen cells a region or a cage.
    pub fn finish_shape(self) {
        let Some(drawing) = self.drawing().filter(|drawing| drawing.is_ready()) else { return };
        let others = self.layout().without_cages(drawing.original.map_or(CellSet::EMPTY, |cage| cage.cells));
        let drawn = match drawing.tool {
            Tool::Regions => Ok(self.layout().with_region(drawing.cells)),
            Tool::Cages => others.with_cage(Cage::new(drawing.sum.unwrap_or(0), drawing.cells)),
        };
        match drawn {
            Ok(layout) => {
                self.notices.withdraw_undo();
                self.set_layout(layout);
                self.redraw(|drawing| *drawing = drawing.afresh());
            }
            Err(fault) => self.redraw(|drawing| (drawing.fault, drawing.has_first_digit) = (Some(fault), false)),
        }
    }

    pub fn deselect(self) {
        self.redraw(|drawing| *drawing = drawing.afresh());
    }

    pub fn remove_cage(self) {
        if let Some(cage) = self.drawing().and_then(|drawing| drawing.original) {
            self.notices.offer_undo(Text::CageRemoved, self.way_back());
            self.set_layout(self.layout().without_cages(cage.cells));
        }
        self.deselect();
    }

    pub fn remove_regions(self) {
        self.notices.offer_undo(Text::RegionsRemoved, self.way_back());
        self.set_layout(self.layout().with_boxes());
        self.deselect();
    }

    pub(super) fn take_drawing_key(self, stroke: &Keystroke) -> bool {
        match Command::of(stroke) {
            _ if stroke.key == "Enter" => self.finish_shape(),
            Some(Command::Digit(digit, _)) => self.type_sum(Some(digit)),
            Some(Command::Erase) if stroke.key == "Backspace" => self.redraw(|drawing| drawing.sum = None),
            Some(Command::Erase) if stroke.key == "Delete" => self.remove_cage(),
            Some(Command::Erase) => self.type_sum(None),
            Some(Command::NextMode) => self.press(self.cursor(), Press::Tap),
            Some(Command::Escape) => self.deselect(),
            Some(Command::Move { rows, columns, extend }) => {
                let next = moved(self.cursor(), rows, columns, self.layout().size());
                let path = if extend { &[self.cursor(), next][..] } else { &[] };
                path.iter().for_each(|&cell| self.press(cell, Press::Drag));
                self.move_to(next);
            }
            _ => return false,
        }
        true
    }
}

fn is_unchanged(drawing: &Drawing, original: Cage) -> bool {
    (drawing.cells, drawing.sum) == (original.cells, Some(original.sum))
}

/// Whether nothing has been copied: a size and diagonals are choices, and no work.
pub fn is_blank(setup: &ninefold_engine::Setup) -> bool {
    setup.clues().clue_count() == 0 && !setup.layout().has_regions() && !setup.layout().has_cages()
}
