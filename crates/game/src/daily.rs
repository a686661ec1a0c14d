//! The puzzles that a date gives to everyone.

use crate::{Day, Details};
use ninefold_engine::{Level, Recipe, Rules, Size, Symmetry, Variant};

/// The run of [`Rules::GENERATED`] that takes turns. A date keeps its puzzle, so later kinds do not join it.
const FIRST_MODERN: usize = 4;
const MODERN_KINDS: i32 = 17;

/// Names one of a date's puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct DailyPuzzle {
    /// Its date.
    pub day: Day,
    /// One of [`DailyPuzzle::variants`].
    pub variant: Variant,
    /// Its level.
    pub level: Level,
}

impl DailyPuzzle {
    /// The kinds of a date's puzzles: classic, Killer, and the modern kind whose turn it is. A kind's place here is part
    /// of its seeds.
    pub fn variants(day: Day) -> [Variant; 3] {
        let modern = Rules::GENERATED[FIRST_MODERN + day.0.rem_euclid(MODERN_KINDS) as usize];
        [Rules::CLASSIC, Rules::KILLER, modern].map(|rules| Variant::new(rules, Size::Nine))
    }

    /// Whether its date has a puzzle of its kind and level.
    pub fn exists(self) -> bool {
        Self::variants(self.day).contains(&self.variant) && self.variant.clue_band(self.level).is_some()
    }

    /// The one that a game of this kind is, if any.
    pub fn of(variant: Variant, details: &Details) -> Option<Self> {
        Some(Self { day: details.daily?, variant, level: details.level? })
    }

    /// Its kind's place among [`DailyPuzzle::variants`].
    pub fn place(self) -> usize {
        Self::variants(self.day).iter().take_while(|&&variant| variant != self.variant).count()
    }

    /// The recipe and the seed whose puzzle 0 it is.
    pub fn recipe(self) -> (Recipe, u64) {
        let symmetry = if self.variant == Variant::CLASSIC { Symmetry::HalfTurn } else { Symmetry::None };
        let seed = (self.day.0 as u64) << 8 | (self.place() as u64) << 4 | self.level as u64;
        (Recipe::level(self.level).with_variant(self.variant).with_symmetry(symmetry), seed)
    }
}
