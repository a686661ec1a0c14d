//! All that the board is told about its cells. It draws this and knows no rules.

use crate::words;
use enumset::{EnumSet, EnumSetType};
use ninefold_engine::{
    Candidate, Cell, CellMap, CellSet, Diagram, Digit, DigitSet, Grid, Layout, Link, Role, Setup, Size, Symbols,
};
use ninefold_game::{COLOURS, TINTS};
use ninefold_text::{Text, each_of, t};
use ninefold_worker::StepView;
use strum::IntoStaticStr;

pub const COLOUR_NAMES: [Text; COLOURS as usize] =
    [Text::Yellow, Text::Green, Text::Blue, Text::Purple, Text::Orange, Text::Grey];

pub const TINT_NAMES: [Text; TINTS as usize] = [Text::Green, Text::Orange, Text::Blue, Text::Purple];
/// The tint of a note from which a link is being drawn.
pub const PICKED: u8 = TINTS + 1;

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
    /// Where a step puts its digit.
    Goal,
    /// Entered since the checkpoint.
    Trial,
    /// What a lesson's near miss turns on.
    Outlined,
    /// To be looked at again.
    Suspect,
    /// Not what the picture seemed to show.
    Repaired,
    /// Part of what a move has just completed.
    Glow,
    /// Filled by an assumption.
    Supposed,
    /// It can hold the digit that an expert is looking at.
    Spotlit,
    /// It has two candidates.
    Pair,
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
    /// For each ordinary note, 0 or its tint.
    pub tints: [u8; Digit::MOST],
    /// A step's candidates, each drawn in its own place with its role.
    pub candidates: DigitSet,
    pub roles: [Option<Role>; Digit::MOST],
    pub symbols: Symbols,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellView {
    pub marks: Marks,
    pub colour: u8,
    /// 0, or the tint of its cage.
    pub cage_tint: u8,
    pub flags: EnumSet<Flag>,
}

impl CellView {
    pub fn without_highlights(&self) -> Self {
        Self { flags: self.flags - Flag::Peer - Flag::SameDigit - Flag::Glow, ..*self }
    }

    /// What a screen reader says of a cell.
    pub fn description(&self, layout: &Layout, cell: Cell) -> String {
        let spoken_digit = |digit| words::symbol(digit, self.marks.symbols);
        let content = self.marks.digit.map_or_else(|| t(Text::CellEmpty), spoken_digit);
        let mut parts = vec![words::place(layout, cell), content];
        parts.extend(self.flags.iter().filter_map(|flag| match flag {
            Flag::Given => Some(t(Text::CellGiven)),
            Flag::Revealed => Some(t(Text::CellRevealed)),
            Flag::Conflict => Some(t(Text::CellConflict)),
            Flag::Wrong => Some(t(Text::CellWrong)),
            Flag::Suspect => Some(t(Text::CellMarked)),
            Flag::Repaired => Some(t(Text::CellRepaired)),
            Flag::Supposed => Some(t(Text::CellSupposed)),
            Flag::Trial => Some(t(Text::CellTrial)),
            Flag::Spotlit | Flag::Pair | Flag::Outlined => Some(t(Text::CellMarked)),
            _ => None,
        }));
        if self.marks.digit.is_none() {
            let spoken = |digits: DigitSet| {
                (!digits.is_empty()).then(|| digits.iter().map(spoken_digit).collect::<Vec<_>>().join(" "))
            };
            parts.extend(spoken(self.marks.corner).map(|digits| t(Text::CellCornerNotes { digits: &digits })));
            parts.extend(spoken(self.marks.centre).map(|digits| t(Text::CellCentreNotes { digits: &digits })));
            parts.extend(spoken(self.marks.candidates).map(|digits| t(Text::CellCandidates { digits: &digits })));
            parts.extend(layout.size().digits().iter().filter_map(|digit| {
                let tint = TINT_NAMES.get(usize::from(self.marks.tints[digit.index()].checked_sub(1)?))?;
                Some(t(Text::CellTintedNote { digit: &spoken_digit(digit), colour: tint }))
            }));
        }
        parts.extend(self.colour.checked_sub(1).map(|colour| t(COLOUR_NAMES[usize::from(colour)])));
        parts.extend(layout.describe(cell));
        each_of(parts)
    }
}

/// An arrow from a digit in one cell to a digit in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    pub ends: [Candidate; 2],
    pub is_strong: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardView {
    pub layout: Layout,
    pub cells: Box<CellMap<CellView>>,
    pub arrows: Vec<Arrow>,
    /// The digit to pick out among the notes.
    pub accent: Option<Digit>,
    /// Whether rows and columns show their numbers, for a text that names them.
    pub is_labelled: bool,
}

impl BoardView {
    /// Whether it shows a step's candidates.
    pub fn has_candidates(&self) -> bool {
        self.layout.cells().iter().any(|cell| !self.cells[cell].marks.candidates.is_empty())
    }

    /// A plain board of any size, from its givens in reading order.
    pub fn of_givens(givens: &str) -> Self {
        let (size, givens) = Size::parse_line(givens).unwrap_or_default();
        Self::of_setup(&Setup::new(Layout::new(size), givens))
    }

    pub fn of_setup(setup: &Setup) -> Self {
        Self::new(setup.givens(), setup)
    }

    pub fn new(digits: &Grid, setup: &Setup) -> Self {
        let cell =
            |cell| CellView { marks: Marks { digit: digits.get(cell), ..Marks::default() }, ..CellView::default() };
        let mut view = Self {
            layout: setup.layout().clone(),
            cells: Box::new(CellMap::from_fn(setup.layout().cells(), cell)),
            ..Self::default()
        };
        view.flag(setup.givens().filled(), Flag::Given);
        view
    }

    /// The position before a step, with the step drawn on it. Where digits alone show it, candidates are only clutter.
    pub fn of_step(step: &StepView, setup: &Setup) -> Self {
        let mut view = Self::new(&step.grid, setup);
        if !step.is_plain {
            view.change_all(|cell, shown| shown.marks.candidates = step.candidates[cell]);
        }
        view.flag(step.supposed, Flag::Supposed);
        view.draw(&step.diagram);
        view.is_labelled = true;
        view
    }

    pub fn draw(&mut self, diagram: &Diagram) {
        for &(candidate, role) in &diagram.marks {
            let shown = &mut self.cells[candidate.cell];
            shown.marks.candidates |= candidate.digit;
            shown.marks.roles[candidate.digit.index()] = Some(role);
            shown.flags.extend((role == Role::Placed).then_some(Flag::Goal));
        }
        self.flag(diagram.area, Flag::Area);
        self.flag(diagram.cells, Flag::Pattern);
        let arrow = |link: &Link| Arrow { ends: [link.from, link.to], is_strong: link.strong };
        self.arrows = diagram.links.iter().map(arrow).collect();
    }

    #[must_use]
    pub fn with_symbols(mut self, symbols: Symbols) -> Self {
        self.change_all(|_, shown| shown.marks.symbols = symbols);
        self
    }

    pub fn change_all(&mut self, mut change: impl FnMut(Cell, &mut CellView)) {
        self.layout.cells().iter().for_each(|cell| change(cell, &mut self.cells[cell]));
    }

    pub fn flag(&mut self, cells: CellSet, flag: Flag) {
        cells.iter().for_each(|cell| self.cells[cell].flags |= flag);
    }
}
