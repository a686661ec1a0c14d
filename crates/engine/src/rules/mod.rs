//! The rules beyond the classic ones. Each is one file with a [`Definition`], and one line in the list below.

use crate::layout::{Clue, Constraint, Place, Shape};
use crate::text::Usage;
use crate::{Cell, CellSet, Grid, Layout, Size};
use ninefold_text::{Text, Value};

/// One of the rules that a puzzle can have beyond the classic ones. It displays as its name: `Killer`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rule(pub(crate) u8);

macro_rules! rules {
    ($($number:literal $name:ident in $file:ident,)*) => {
        $(mod $file;)*

        impl Rule {
            $(
                #[doc = concat!("The rule of `rules/", stringify!($file), ".rs`.")]
                pub const $name: Self = Self($number);
            )*

            /// Every rule.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub(crate) fn definition(self) -> &'static Definition {
                match self.0 {
                    $($number => &$file::DEFINITION,)*
                    _ => unreachable!("only this list makes rules"),
                }
            }
        }
    };
}

// Links and saves hold the numbers, so a new rule takes the next one.
rules! {
    0 DIAGONALS in diagonals,
    1 REGIONS in regions,
    2 CAGES in cages,
    3 ANTI_KNIGHT in anti_knight,
    4 THERMOMETER in thermometer,
}

/// All that Ninefold knows of a rule.
pub(crate) struct Definition {
    /// What stands for it in `--kind` and in records: `killer`.
    pub word: &'static str,
    /// Its field in JSON: `cages`.
    pub key: &'static str,
    /// What other people's texts call it: in lower case, in the singular, and with nothing between the words.
    pub aliases: &'static [(Usage, &'static [&'static str])],
    /// Where its clues lie, which gives it its codes, its JSON and its tool in the editor.
    pub place: Place,
    /// Whether it matters which digit is which, so that shapes cannot stand for them.
    pub needs_digits: bool,
    /// What a puzzle with it is called: `Killer`.
    pub name: Text<'static>,
    /// What the editor calls its clues: `Cages`.
    pub label: Text<'static>,
    /// The rule in a line, given whether the grid takes `digits` or `shapes`, and how many.
    pub sentence: fn(Value, Value) -> String,
    /// What a screen reader says of a clue at a cell, if anything.
    pub describe: fn(&Clue, Size, Cell) -> Vec<String>,
    /// Clues that show the rule in a 4×4 grid, each as its number and the places of its cells.
    pub example: &'static [(Option<usize>, &'static [usize])],
    /// Why a clue cannot be added to a layout. Its cells are known to suit the rule's place.
    pub refusal: fn(&Clue, &Layout) -> Option<String>,
    /// What is wrong with all of its clues together. That may hold for a while as they are drawn.
    pub fault: fn(&Layout) -> Option<String>,
    /// The filled cells that break a clue, whatever the empty ones come to hold.
    pub check: fn(&Clue, &Layout, &Grid) -> CellSet,
    /// A clue as the constraints that the solver, the finders and automatic notes know.
    pub lower: fn(&Clue, &Layout) -> Vec<Constraint>,
    /// What shows a clue, on screen and on paper.
    pub draw: fn(&Clue, Size) -> Vec<Shape>,
}
