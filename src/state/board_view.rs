//! All that the board is told about its cells. It draws this and knows no rules.

use enumset::{EnumSet, EnumSetType};
use ninefold_engine::{Cell, CellSet, Digit, DigitSet, Grid, Link, Role, Technique};
use ninefold_game::COLOURS;
use ninefold_sheet::Shape;
use ninefold_text::{Text, each_of, t};
use ninefold_worker::StepView;
use strum::IntoStaticStr;

pub const COLOUR_NAMES: [Text; COLOURS as usize] =
    [Text::Yellow, Text::Green, Text::Blue, Text::Purple, Text::Orange, Text::Grey];

/// A state of a cell, and its CSS class.
#[derive(Debug, EnumSetType, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    /// To be looked at again.
    Suspect,
    /// Not what the picture seemed to show.
    Repaired,
    /// Part of what a move has just completed.
    Flourish,
    /// Where the keyboard is.
    Cursor,
}

/// How a cell was reached.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Press {
    Tap,
    /// A click with Shift or Ctrl.
    Toggle,
    Drag,
    Focus,
}

/// What is written in a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub digit: Option<Digit>,
    pub corner: DigitSet,
    pub centre: DigitSet,
    /// A step's candidates, each drawn in its own place with its role.
    pub candidates: DigitSet,
    pub roles: [Option<Role>; 9],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub marks: Marks,
    pub colour: u8,
    pub flags: EnumSet<Flag>,
}

impl CellView {
    pub fn without_highlights(&self) -> Self {
        Self { flags: self.flags - Flag::Peer - Flag::SameDigit - Flag::Flourish, ..*self }
    }

    /// What a screen reader says of cell number `index`.
    pub fn description(&self, shape: &Shape, index: usize) -> String {
        let [row, column, region] = &[index / shape.size(), index % shape.size(), shape.region(index)].map(|n| n + 1);
        let content = self.marks.digit.map_or_else(|| t(Text::CellEmpty), |digit| digit.to_string());
        let mut parts = vec![t(Text::CellPlace { row, column, region }), content];
        parts.extend(self.flags.iter().filter_map(|flag| match flag {
            Flag::Given => Some(t(Text::CellGiven)),
            Flag::Revealed => Some(t(Text::CellRevealed)),
            Flag::Conflict => Some(t(Text::CellConflict)),
            Flag::Wrong => Some(t(Text::CellWrong)),
            Flag::Suspect => Some(t(Text::CellMarked)),
            Flag::Repaired => Some(t(Text::CellRepaired)),
            _ => None,
        }));
        if self.marks.digit.is_none() {
            let spoken = |digits: DigitSet| {
                (!digits.is_empty()).then(|| digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(" "))
            };
            parts.extend(spoken(self.marks.corner).map(|digits| t(Text::CellCornerNotes { digits: &digits })));
            parts.extend(spoken(self.marks.centre).map(|digits| t(Text::CellCentreNotes { digits: &digits })));
            parts.extend(spoken(self.marks.candidates).map(|digits| t(Text::CellCandidates { digits: &digits })));
        }
        parts.extend(self.colour.checked_sub(1).map(|colour| t(COLOUR_NAMES[usize::from(colour)])));
        each_of(parts)
    }
}

/// An arrow from a digit in one cell to a digit in another. Cells are numbered in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub ends: [(usize, Digit); 2],
    pub is_strong: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardView {
    /// In reading order.
    pub cells: Vec<CellView>,
    pub arrows: Vec<Arrow>,
    /// The digit to pick out among the notes.
    pub accent: Option<Digit>,
    /// Whether rows and columns show their numbers, for a text that names them.
    pub is_labelled: bool,
}

impl BoardView {
    /// A board of any size, from its givens in reading order. Any other character is an empty cell.
    pub fn of_givens(givens: &str) -> Self {
        let cell = |character| {
            let digit = Digit::from_char(character);
            let flags = digit.map(|_| Flag::Given).into_iter().collect();
            CellView { marks: Marks { digit, ..Marks::default() }, flags, ..CellView::default() }
        };
        Self { cells: givens.chars().map(cell).collect(), ..Self::default() }
    }

    pub fn new(digits: &Grid, givens: &Grid) -> Self {
        let cell =
            |cell| CellView { marks: Marks { digit: digits.get(cell), ..Marks::default() }, ..CellView::default() };
        let mut view = Self { cells: Cell::all().map(cell).collect(), ..Self::default() };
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
            view.cells.iter_mut().zip(&step.candidates).for_each(|(cell, &digits)| cell.marks.candidates = digits);
        }
        for &(candidate, role) in &step.diagram.marks {
            let marks = &mut view.cells[candidate.cell.index()].marks;
            marks.candidates |= candidate.digit;
            marks.roles[candidate.digit.index()] = Some(role);
        }
        view.flag(step.diagram.area, Flag::Area);
        view.flag(step.diagram.cells, Flag::Pattern);
        let arrow = |link: &Link| Arrow {
            ends: [link.from, link.to].map(|end| (end.cell.index(), end.digit)),
            is_strong: link.strong,
        };
        view.arrows = step.diagram.links.iter().map(arrow).collect();
        view.is_labelled = true;
        view
    }

    pub fn flag(&mut self, cells: CellSet, flag: Flag) {
        cells.iter().for_each(|cell| self.cells[cell.index()].flags |= flag);
    }
}
