//! The puzzles that a date gives to everyone.

use crate::{Day, Details};
use ninefold_engine::{Level, Recipe, Rules, Size, Symmetry, Variant};

/// Names one of a date's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyPuzzle {
    /// Its date.
    pub day: Day,
    /// One of [`DailyPuzzle::VARIANTS`].
    pub variant: Variant,
    /// Its level.
    pub level: Level,
}

impl DailyPuzzle {
    /// The kinds that have a daily puzzle. A kind's place here is part of its seeds, so a new one goes at the end.
    pub const VARIANTS: [Variant; 2] = [Variant::CLASSIC, Variant::new(Rules::KILLER, Size::Nine)];

    /// The one that a game of this kind is, if any.
    pub fn of(variant: Variant, details: &Details) -> Option<Self> {
        Some(Self { day: details.daily?, variant, level: details.level? })
    }

    /// Its kind's place among [`DailyPuzzle::VARIANTS`].
    pub fn place(self) -> usize {
        Self::VARIANTS.iter().take_while(|&&variant| variant != self.variant).count()
    }

    /// The recipe and the seed whose puzzle 0 it is.
    pub fn recipe(self) -> (Recipe, u64) {
        let symmetry = if self.variant == Variant::CLASSIC { Symmetry::HalfTurn } else { Symmetry::None };
        let seed = (self.day.0 as u64) << 8 | (self.place() as u64) << 4 | self.level as u64;
        (Recipe::level(self.level).with_variant(self.variant).with_symmetry(symmetry), seed)
    }
}
