//! The kinds of puzzle that are generated. Each has one file, with its levels and the way to make a fresh layout for it.

mod classic;
mod diagonal;
mod jigsaw;
mod killer;

use crate::{Grid, Layout, Level, Rule, Rules, Size, Variant, random::Random, solve::Solver};
use std::ops::RangeInclusive;

/// A layout that takes more guesses to fill most likely cannot be filled.
const GUESSES_TO_FILL: u64 = 300;

/// The levels that a kind reaches in one size, each with the number of clues that its puzzles get.
type Bands = &'static [(Level, RangeInclusive<usize>)];
type Sizes = &'static [(Size, Bands)];

/// A kind's sizes and its generator are reached apart, so that a page can list kinds without linking their generators.
macro_rules! kinds {
    ($($(#[$about:meta])* $name:ident = $rules:expr, in $file:ident;)*) => {
        impl Rules {
            $($(#[$about])* pub const $name: Self = $rules;)*

            /// The rules of each kind that a [`crate::Recipe`] makes. Sheet codes hold their places in this list.
            pub const GENERATED: &[Self] = &[Self::CLASSIC, $(Self::$name,)*];

            fn sizes(self) -> Sizes {
                match self {
                    Self::CLASSIC => classic::SIZES,
                    $(Self::$name => $file::SIZES,)*
                    _ => &[],
                }
            }
        }

        impl Variant {
            /// A fresh layout that suits a level, and a full grid for it. `None` is one attempt that failed.
            pub(super) fn lay_out(self, level: Level, random: &mut Random) -> Option<(Layout, Grid)> {
                match self.rules {
                    Rules::CLASSIC => filled(Layout::new(self.size), random),
                    $(Rules::$name => $file::lay_out(self.size, level, random),)*
                    _ => None,
                }
            }
        }
    };
}

kinds! {
    /// The two long diagonals too.
    DIAGONAL = Self::of(Rule::DIAGONALS), in diagonal;
    /// Regions of any shape in place of boxes.
    JIGSAW = Self::of(Rule::REGIONS), in jigsaw;
    /// Cages with sums.
    KILLER = Self::of(Rule::CAGES), in killer;
}

impl Variant {
    /// The variants that a [`crate::Recipe`] makes, by kind, and the largest first.
    ///
    /// ```
    /// use ninefold_engine::{Level, Recipe, Rules, Size, Variant};
    ///
    /// let variant = Variant::new(Rules::KILLER, Size::Six);
    /// assert!(Variant::generated().any(|other| other == variant));
    /// let puzzle = Recipe::level(Level::Hard).with_variant(variant).generate(1, 0)?;
    /// assert_eq!((puzzle.layout().variant(), puzzle.givens().clue_count()), (variant, 0));
    /// # Ok::<(), ninefold_engine::GenerateError>(())
    /// ```
    pub fn generated() -> impl Iterator<Item = Self> + Clone {
        Rules::GENERATED.iter().flat_map(|&rules| rules.sizes().iter().map(move |&(size, _)| Self::new(rules, size)))
    }

    /// This one if it is generated. Else the last kind whose rules it has, in the next size that is.
    #[must_use]
    pub fn nearest_generated(self) -> Self {
        let kind = Rules::GENERATED.iter().rfind(|kind| kind.iter().all(|rule| self.rules.contains(rule)));
        let fitting = Self::generated().filter(|other| Some(&other.rules) == kind && other.size >= self.size);
        fitting.min().unwrap_or(Self::CLASSIC)
    }

    fn bands(self) -> Bands {
        self.rules.sizes().iter().find(|(size, _)| *size == self.size).map_or(&[], |(_, bands)| bands)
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
}

/// The layout with a random full grid, if one is soon found.
fn filled(layout: Layout, random: &mut Random) -> Option<(Layout, Grid)> {
    let grid = Solver::of(&layout).fill(GUESSES_TO_FILL, random)?;
    Some((layout, grid))
}
