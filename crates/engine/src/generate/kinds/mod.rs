//! The kinds of puzzle that are generated. Each traditional one has a file, with its levels and the way to make a fresh
//! layout for it. The modern ones, and all mixes, share theirs.

mod classic;
mod diagonal;
mod jigsaw;
mod killer;
mod modern;

use super::{GenerateError, Symmetry};
use crate::{Grid, Layout, Level, Rule, Rules, Size, Variant, random::Random, solve::Solver};
use std::ops::RangeInclusive;

/// A layout that takes more guesses to fill most likely cannot be filled.
const GUESSES_TO_FILL: u64 = 300;

/// The levels that a kind reaches in one size, each with the number of clues that its puzzles get.
type Bands = &'static [(Level, RangeInclusive<usize>)];
type Sizes = &'static [(Size, Bands)];

/// A modern kind is given with how many more digits its puzzles need than those of the strongest rules: in 9×9, and in
/// 6×6 if it comes in that.
macro_rules! kinds {
    (
        traditional { $($(#[$about:meta])* $name:ident = $rules:expr, in $file:ident;)* }
        modern { $($own:expr, $nine:expr, $six:expr;)* }
    ) => {
        impl Rules {
            $($(#[$about])* pub const $name: Self = $rules;)*

            /// The rules of each kind that a [`crate::Recipe`] makes. Sheet codes hold their places in this list.
            pub const GENERATED: &[Self] = &[Self::CLASSIC, $(Self::$name,)* $($own,)*];

            /// Reached apart from the generators, so that a page can list kinds without linking those.
            fn traditional_sizes(self) -> Option<Sizes> {
                match self {
                    Self::CLASSIC => Some(classic::SIZES),
                    $(Self::$name => Some($file::SIZES),)*
                    _ => None,
                }
            }
        }

        const MODERN: &[(Rules, usize, Option<usize>)] = &[$(($own, $nine, $six),)*];

        impl Variant {
            /// A fresh layout that suits a level, and a full grid for it. `None` is one attempt that failed.
            pub(super) fn lay_out(self, level: Level, symmetry: Symmetry, random: &mut Random) -> Option<(Layout, Grid)> {
                match self.rules {
                    Rules::CLASSIC => filled(Layout::new(self.size), random),
                    $(Rules::$name => $file::lay_out(self.size, level, random),)*
                    _ => modern::lay_out(self, level, symmetry, random),
                }
            }
        }
    };
}

kinds! {
    traditional {
        /// The two long diagonals too.
        DIAGONAL = Self::of(Rule::DIAGONALS), in diagonal;
        /// Regions of any shape in place of boxes.
        JIGSAW = Self::of(Rule::REGIONS), in jigsaw;
        /// Cages with sums.
        KILLER = Self::of(Rule::CAGES), in killer;
    }
    modern {
        Rules::of(Rule::THERMOMETER), 0, Some(0);
        Rules::of(Rule::ARROW), 0, Some(0);
        Rules::KROPKI, 0, Some(0);
        Rules::of(Rule::XV), 0, Some(0);
        Rules::of(Rule::WHISPERS), 0, Some(0);
        Rules::of(Rule::RENBAN), 0, Some(0);
        Rules::of(Rule::REGION_SUM), 0, Some(0);
        Rules::of(Rule::BETWEEN), 0, Some(0);
        Rules::of(Rule::PALINDROME), 0, Some(0);
        Rules::ODD_EVEN, 2, Some(0);
        Rules::of(Rule::QUADRUPLE), 0, Some(0);
        Rules::of(Rule::LITTLE_KILLER), 0, Some(0);
        Rules::of(Rule::SANDWICH), 0, Some(0);
        Rules::of(Rule::ANTI_KNIGHT), 0, Some(0);
        Rules::of(Rule::ANTI_KING), 6, Some(0);
        Rules::of(Rule::NON_CONSECUTIVE), 0, Some(0);
        Rules::of(Rule::WINDOKU), 4, None;
    }
}

impl Rules {
    /// White and black dots.
    pub const KROPKI: Self = Self::of(Rule::DIFFERENCE).and(Self::of(Rule::RATIO));
    /// Odd and even cells.
    pub const ODD_EVEN: Self = Self::of(Rule::ODD).and(Self::of(Rule::EVEN));

    /// Whether they are those of a classic, a diagonal, a jigsaw or a Killer puzzle.
    pub fn is_traditional(self) -> bool {
        self.traditional_sizes().is_some()
    }
}

impl Variant {
    /// The variants of one kind that a [`crate::Recipe`] makes, the largest first, but the large ones last. It makes mixes of them too.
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
        let sizes = |&rules: &Rules| Size::GENERATED.iter().rev().map(move |&size| Self::new(rules, size));
        let all = Rules::GENERATED.iter().flat_map(sizes).filter(|variant| variant.refusal().is_none());
        all.clone().filter(|variant| !variant.size.is_large()).chain(all.filter(|variant| variant.size.is_large()))
    }

    /// Why no such puzzles are made, at any level.
    pub fn refusal(self) -> Option<GenerateError> {
        if !self.rules.kinds().iter().all(|kind| Rules::GENERATED.contains(kind)) {
            return Some(GenerateError::Rules(self.rules));
        }
        modern::refusal(self).or_else(|| self.bands().is_empty().then_some(GenerateError::Size(self)))
    }

    /// This one if it is generated. Else the same, or the last kind whose rules it has, in the next size that is.
    #[must_use]
    pub fn nearest_generated(self) -> Self {
        let kinds = Rules::GENERATED.iter().copied().filter(|&kind| self.rules.include(kind)).chain([self.rules]).rev();
        let sizes = |rules| {
            Size::GENERATED.iter().filter(move |&&size| size >= self.size).map(move |&size| Self::new(rules, size))
        };
        kinds.flat_map(sizes).find(|other| other.refusal().is_none()).unwrap_or(Self::CLASSIC)
    }

    fn bands(self) -> Vec<(Level, RangeInclusive<usize>)> {
        match self.rules.traditional_sizes() {
            Some(sizes) => {
                sizes.iter().find(|(size, _)| *size == self.size).map_or(Vec::new(), |(_, bands)| bands.to_vec())
            }
            None => modern::bands(self).unwrap_or_default(),
        }
    }

    /// The levels at which it is generated, the easiest first.
    pub fn levels(self) -> impl DoubleEndedIterator<Item = Level> + Clone {
        self.bands().into_iter().map(|(level, _)| level)
    }

    /// The hardest of its levels that is no harder than `level`.
    pub fn level_up_to(self, level: Level) -> Level {
        self.levels().rfind(|&own| own <= level).unwrap_or(Level::Easy)
    }

    /// How many clues a generated puzzle of a level has.
    pub fn clue_band(self, level: Level) -> Option<RangeInclusive<usize>> {
        self.bands().into_iter().find(|(own, _)| *own == level).map(|(_, band)| band)
    }
}

/// The layout with a random full grid, if one is soon found.
fn filled(layout: Layout, random: &mut Random) -> Option<(Layout, Grid)> {
    let grid = Solver::of(&layout).fill(GUESSES_TO_FILL, random)?;
    Some((layout, grid))
}
