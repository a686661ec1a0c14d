//! The rules beyond the classic ones. Each is one file with a [`Definition`], and one line in the list below.

pub(crate) mod looks;
mod shared;
#[cfg(test)]
mod tests;

use crate::layout::{Clue, Constraint, Numbers, Place, Shape, Teaching, Wording};
use crate::text::Usage;
use crate::{Cell, Layout, Size};
use ninefold_text::Text;
use std::ops::RangeInclusive;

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
    5 ARROW in arrow,
    6 DIFFERENCE in difference,
    7 RATIO in ratio,
    8 SLOW_THERMOMETER in slow_thermometer,
    9 FALLING_DIAGONAL in falling_diagonal,
    10 RISING_DIAGONAL in rising_diagonal,
    11 WHISPERS in whispers,
    12 RENBAN in renban,
    13 LITTLE_KILLER in little_killer,
    14 XV in xv,
    15 ANTI_KING in anti_king,
    16 ODD in odd,
    17 EVEN in even,
    18 QUADRUPLE in quadruple,
    19 REGION_SUM in region_sum,
    20 BETWEEN in between,
    21 PALINDROME in palindrome,
    22 NON_CONSECUTIVE in non_consecutive,
    23 NEGATIVE_RATIO in negative_ratio,
    24 NEGATIVE_XV in negative_xv,
    25 MINIMUM in minimum,
    26 MAXIMUM in maximum,
    27 ENTROPIC in entropic,
    28 MODULAR in modular,
    29 EXTRA_REGION in extra_region,
    30 DISJOINT_GROUPS in disjoint_groups,
    31 SANDWICH in sandwich,
    32 X_SUM in x_sum,
    33 SKYSCRAPER in skyscraper,
    34 LOCKOUT in lockout,
    35 ZIPPER in zipper,
    36 NABNER in nabner,
    37 DOUBLE_ARROW in double_arrow,
    38 CLONE in clone,
    39 COLUMN_INDEXER in column_indexer,
    40 ROW_INDEXER in row_indexer,
    41 BOX_INDEXER in box_indexer,
    42 CANDIDATES in candidates,
    43 INNER_CAGES in inner_cages,
    44 WINDOKU in windoku,
}

/// Hints are reached apart from a rule's definition, so that a page can draw and check a puzzle without linking them.
impl Rule {
    /// The deductions that people use with it, if those of its constraints are not all.
    pub(crate) fn teaching(self) -> Option<&'static Teaching> {
        match self {
            Self::THERMOMETER => Some(&thermometer::TEACHING),
            Self::SLOW_THERMOMETER => Some(&slow_thermometer::TEACHING),
            Self::WHISPERS => Some(&whispers::TEACHING),
            Self::RENBAN => Some(&renban::TEACHING),
            Self::QUADRUPLE => Some(&quadruple::TEACHING),
            Self::BETWEEN => Some(&between::TEACHING),
            Self::SANDWICH => Some(&sandwich::TEACHING),
            _ => None,
        }
    }
}

/// All that Ninefold knows of a rule.
pub(crate) struct Definition {
    /// What stands for it in `--kind` and in records: `killer`.
    pub word: &'static str,
    /// Its field in JSON: `cages`.
    pub key: &'static str,
    /// Its key in the JSON of f-puzzles, in lower case.
    pub fpuzzles: &'static str,
    /// What other people's texts call it: in lower case, in the singular, and with nothing between the words.
    pub aliases: &'static [(Usage, &'static [&'static str])],
    /// Where its clues lie, and what they show. That gives it its codes, its JSON and its tool in the editor.
    pub place: Place,
    pub numbers: Numbers,
    /// What a clue's number can be or, if it shows digits, how many.
    pub reach: fn(&Clue, Size) -> RangeInclusive<usize>,
    /// Whether its numbers stand at the top of a cell, so that digits and notes must keep clear.
    pub has_label: bool,
    /// Whether it matters which digit is which, so that shapes cannot stand for them.
    pub needs_digits: bool,
    /// What a puzzle with it is called: `Killer`.
    pub name: Text<'static>,
    /// What the editor calls its clues, if not that: `Cages`.
    pub label: Option<Text<'static>>,
    /// The rule in a line.
    pub sentence: fn(&Wording) -> String,
    /// What a screen reader says of a clue at a cell, if anything.
    pub describe: fn(&Clue, Size, Cell) -> Vec<String>,
    /// Clues that show the rule in a 4×4 grid, each as its numbers and the places of its cells.
    pub example: &'static [(&'static [usize], &'static [usize])],
    /// What its picture has in that grid's cells: a digit, a `×` where that cannot go, or a dot.
    pub example_digits: &'static str,
    /// Why a clue cannot be added to a layout. Its cells are known to suit the rule's place.
    pub refusal: fn(&Clue, &Layout) -> Option<String>,
    /// What is wrong with all of its clues together. That may hold for a while as they are drawn.
    pub fault: fn(&Layout) -> Option<String>,
    /// The rule stated plainly, for a full grid. The tests hold its constraints to this.
    #[cfg(test)]
    pub holds: fn(&Clue, &Layout, &crate::Grid) -> bool,
    /// A clue as the constraints that the solver, the finders, conflicts and automatic notes know.
    pub lower: fn(&Clue, &Layout) -> Vec<Constraint>,
    /// What shows a clue, on screen and on paper.
    pub draw: fn(&Clue, &Layout) -> Vec<Shape>,
}

impl Definition {
    /// What a rule has unless it says otherwise. The tests fail for one that leaves out what it needs.
    const PLAIN: Self = Self {
        word: "",
        key: "",
        fpuzzles: "",
        aliases: &[],
        place: Place::Grid,
        numbers: Numbers::None,
        reach: |_, _| 0..=0,
        has_label: false,
        needs_digits: true,
        name: Text::KindClassic,
        label: None,
        sentence: |_| String::new(),
        describe: Clue::describe_by_place,
        example: &[],
        example_digits: "",
        refusal: |_, _| None,
        fault: |_| None,
        #[cfg(test)]
        holds: |_, _, _| true,
        lower: |_, _| Vec::new(),
        draw: |_, _| Vec::new(),
    };
}
