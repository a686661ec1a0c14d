//! The kinds of Sudoku. Each has one file, with its levels and the way to make a fresh layout for it.

mod classic;
mod diagonal;
mod jigsaw;
mod killer;

use crate::layout::SharedGeometry;
use crate::solve::general::Solver;
use crate::{Grid, Layout, LayoutFault, Level, Size, Symbols, random::Random};
use ninefold_text::{Text, Value, t};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// A layout that takes more guesses to fill most likely cannot be filled.
const GUESSES_TO_FILL: u64 = 300;

/// The levels that a kind reaches in one size, each with the number of clues that its puzzles get.
type Bands = &'static [(Level, RangeInclusive<usize>)];

/// All that the engine knows of a kind, apart from how to make it. A page can then name kinds without their generators.
struct Definition {
    word: &'static str,
    name: Text<'static>,
    /// Its rule in a line, given whether the grid takes `digits` or `shapes`, and how many.
    rule: fn(Value, Value) -> String,
    applies_to: fn(&Layout) -> bool,
    /// Gives a plain 4×4 layout the look of the kind.
    example: fn(Layout) -> Result<Layout, LayoutFault>,
    sizes: &'static [(Size, Bands)],
}

macro_rules! kinds {
    ($($(#[$about:meta])* $kind:ident in $file:ident,)*) => {
        /// A family of rules. It displays as its name.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Kind {
            $($(#[$about])* $kind,)*
        }

        impl Kind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            const fn definition(self) -> &'static Definition {
                match self { $(Self::$kind => &$file::DEFINITION,)* }
            }

            /// A fresh layout that suits a level, and a full grid for it. `None` is one attempt that failed.
            pub(crate) fn lay_out(self, size: Size, level: Level, random: &mut Random) -> Option<(Layout, Grid)> {
                match self { $(Self::$kind => $file::lay_out(size, level, random),)* }
            }
        }
    };
}

kinds! {
    /// Rows, columns and boxes.
    #[default]
    Classic in classic,
    /// The two long diagonals too.
    Diagonal in diagonal,
    /// Regions of any shape in place of boxes.
    Jigsaw in jigsaw,
    /// Cages with sums.
    Killer in killer,
}

impl Kind {
    /// The word that parses as this kind: `killer`.
    pub const fn word(self) -> &'static str {
        self.definition().word
    }

    /// A small layout that shows what the kind looks like.
    pub fn example(self) -> Layout {
        (self.definition().example)(Layout::new(Size::Four)).unwrap_or_default()
    }

    pub(crate) fn applies_to(self, layout: &Layout) -> bool {
        (self.definition().applies_to)(layout)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&t(self.definition().name))
    }
}

impl FromStr for Kind {
    type Err = &'static str;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let found = Self::ALL.iter().find(|kind| kind.word().eq_ignore_ascii_case(word));
        found.copied().ok_or("use classic, diagonal, jigsaw or killer")
    }
}

/// A kind in a size. It displays as `Killer 6×6`.
///
/// ```
/// use ninefold_engine::{Kind, Level, Recipe, Size, Variant};
///
/// let variant = Variant::new(Kind::Killer, Size::Six);
/// assert!(variant.levels().any(|level| level == Level::Hard));
/// let puzzle = Recipe::level(Level::Hard).with_variant(variant).generate(1, 0)?;
/// assert_eq!((puzzle.layout().variant(), puzzle.clues().clue_count()), (variant, 0));
/// # Ok::<(), ninefold_engine::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Variant {
    /// Its rules.
    pub kind: Kind,
    /// Its size.
    pub size: Size,
}

impl Variant {
    /// Classic 9×9.
    pub const CLASSIC: Self = Self::new(Kind::Classic, Size::Nine);

    /// The kind in that size, whether or not it is generated.
    pub const fn new(kind: Kind, size: Size) -> Self {
        Self { kind, size }
    }

    /// The variants that a [`crate::Recipe`] makes, by kind, and the largest first.
    pub fn generated() -> impl Iterator<Item = Self> + Clone {
        Kind::ALL.iter().flat_map(|&kind| kind.definition().sizes.iter().map(move |&(size, _)| Self::new(kind, size)))
    }

    /// This one if it is generated, and else its kind in the next size that is.
    #[must_use]
    pub fn nearest_generated(self) -> Self {
        Self::generated()
            .filter(|other| other.kind == self.kind && other.size >= self.size)
            .min()
            .unwrap_or(Self::CLASSIC)
    }

    fn bands(self) -> Bands {
        self.kind.definition().sizes.iter().find(|(size, _)| *size == self.size).map_or(&[], |(_, bands)| bands)
    }

    /// The levels at which it is generated, the easiest first.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = Level> + Clone {
        self.bands().iter().map(|(level, _)| *level)
    }

    /// The hardest of its levels that is no harder than `level`.
    pub fn level_up_to(self, level: Level) -> Level {
        self.levels().rfind(|&own| own <= level).unwrap_or(Level::Easy)
    }

    /// How many clues a generated puzzle of a level has.
    pub fn clue_band(self, level: Level) -> Option<RangeInclusive<usize>> {
        self.bands().iter().find(|(own, _)| *own == level).map(|(_, band)| band.clone())
    }

    /// The rule that sets it apart, in a line.
    pub fn rule(self, symbols: Symbols) -> String {
        let symbols = if symbols == Symbols::Shapes { "shapes" } else { "digits" };
        (self.kind.definition().rule)(&symbols, &self.size.side())
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&t(Text::KindAndSize { kind: &self.kind, size: &self.size }))
    }
}

impl Layout {
    /// All of its rules, in a sentence or a few.
    pub fn rules(&self, symbols: Symbols) -> String {
        let first = if self.has_regions() { Kind::Jigsaw } else { Kind::Classic };
        let is_further = |kind: &Kind| ![first, Kind::Classic].contains(kind) && kind.applies_to(self);
        let kinds = [first].into_iter().chain(Kind::ALL.iter().copied().filter(is_further));
        kinds.map(|kind| Variant::new(kind, self.size()).rule(symbols.in_layout(self))).collect::<Vec<_>>().join(" ")
    }
}

/// The layout with a random full grid, if one is soon found.
fn filled(layout: Layout, random: &mut Random) -> Option<(Layout, Grid)> {
    Some((layout, Solver::new(&SharedGeometry::of(&layout)).fill(GUESSES_TO_FILL, random)?))
}
