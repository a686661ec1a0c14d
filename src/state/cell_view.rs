//! All that the board component is told about a cell. It draws this and knows no rules.

use ninefold_engine::{Cell, CellSet, Digit, DigitSet, Grid, Role, Technique};
use ninefold_worker::StepView;
use std::ops::{Deref, DerefMut};

pub const COLOUR_NAMES: [&str; ninefold_game::COLOURS as usize] =
    ["yellow", "green", "blue", "purple", "orange", "grey"];

/// A state of a cell. Its name in lower case is its CSS class.
#[derive(Clone, Copy)]
pub enum Flag {
    Given,
    Selected,
    Peer,
    SameDigit,
    Conflict,
    Wrong,
    Revealed,
    /// In the house or region that a step is about.
    Area,
    /// Part of a step's pattern.
    Pattern,
    /// Named by a diagnosis.
    Suspect,
    /// Where the keyboard is. It has no class.
    Cursor,
}

const CLASSES: [&str; 10] =
    ["given", "selected", "peer", "same-digit", "conflict", "wrong", "revealed", "area", "pattern", "suspect"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub digit: Option<Digit>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// A step's candidates, each drawn in its own place with its role.
    pub candidates: DigitSet,
    pub roles: [Option<Role>; 9],
    /// The note to pick out.
    pub accent: Option<Digit>,
    pub colour: u8,
    flags: u16,
}

impl CellView {
    pub fn has(&self, flag: Flag) -> bool {
        self.flags >> flag as u16 & 1 == 1
    }

    pub fn without_highlights(&self) -> Self {
        Self { accent: None, flags: self.flags & !(1 << Flag::Peer as u16 | 1 << Flag::SameDigit as u16), ..*self }
    }

    pub fn classes(&self) -> String {
        let classes = CLASSES.iter().enumerate().filter(|(bit, _)| self.flags >> bit & 1 == 1);
        let start = format!("cell colour-{} accent-{}", self.colour, self.accent.map_or(0, Digit::get));
        classes.fold(start, |all, (_, class)| all + " " + class)
    }

    /// What a screen reader says.
    pub fn description(&self, cell: Cell) -> String {
        let mut words = format!("Row {}, column {}, box {}, ", cell.row() + 1, cell.column() + 1, cell.block() + 1);
        words += &self.digit.map_or("empty".to_owned(), |digit| digit.to_string());
        let flags = [
            (Flag::Given, "given"),
            (Flag::Revealed, "from the solution"),
            (Flag::Conflict, "conflict"),
            (Flag::Wrong, "wrong"),
            (Flag::Suspect, "marked"),
        ];
        flags.iter().filter(|(flag, _)| self.has(*flag)).for_each(|(_, word)| words.extend([", ", word]));
        for (name, digits) in
            [("corner notes", self.corner), ("centre notes", self.centre), ("candidates", self.candidates)]
        {
            if self.digit.is_none() && !digits.is_empty() {
                words.extend([", ", name]);
                digits.iter().for_each(|digit| words += &format!(" {digit}"));
            }
        }
        if let Some(name) = COLOUR_NAMES.get(usize::from(self.colour).wrapping_sub(1)) {
            words.extend([", ", name]);
        }
        words
    }
}

/// The 81 cells in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardView(Vec<CellView>);

impl BoardView {
    pub fn new(digits: &Grid, givens: &Grid) -> Self {
        let mut view =
            Self(Cell::all().map(|cell| CellView { digit: digits.get(cell), ..CellView::default() }).collect());
        view.flag(givens.filled(), Flag::Given);
        view
    }

    /// The position before a step, with the step drawn on it.
    pub fn of_step(step: &StepView, givens: &Grid) -> Self {
        let mut view = Self::new(&step.grid, givens);
        // Where the digits alone show a single, candidates are only clutter.
        let open = CellSet::ALL - step.grid.filled();
        let is_plain = step.technique <= Technique::NakedSingle
            && open.iter().all(|cell| step.candidates[cell.index()] == step.grid.candidates(cell));
        if !is_plain {
            view.iter_mut().zip(&step.candidates).for_each(|(cell, &candidates)| cell.candidates = candidates);
        }
        for &(candidate, role) in &step.diagram.marks {
            let cell = &mut view[candidate.cell.index()];
            cell.candidates |= candidate.digit;
            cell.roles[candidate.digit.index()] = Some(role);
        }
        view.flag(step.diagram.area, Flag::Area);
        view.flag(step.diagram.cells, Flag::Pattern);
        view
    }

    pub fn flag(&mut self, cells: CellSet, flag: Flag) {
        cells.iter().for_each(|cell| self[cell.index()].flags |= 1 << flag as u16);
    }
}

impl Deref for BoardView {
    type Target = [CellView];

    fn deref(&self) -> &[CellView] {
        &self.0
    }
}

impl DerefMut for BoardView {
    fn deref_mut(&mut self) -> &mut [CellView] {
        &mut self.0
    }
}
