use ninefold_text::{Text, t};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// How hard a puzzle is, by the techniques that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Hidden singles alone solve it.
    Easy,
    /// It also needs naked singles.
    Medium,
    /// It also needs pointing, claiming, pairs or triples.
    Hard,
    /// It needs more, and is rated below 5.0.
    Expert,
    /// It is rated 5.0 to 7.5.
    Master,
    /// It is rated above 7.5. Never generated.
    Extreme,
}

impl Level {
    /// The levels that the generator makes, easiest first.
    pub const GENERATED: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// The name, with a capital.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
            Self::Expert => "Expert",
            Self::Master => "Master",
            Self::Extreme => "Extreme",
        }
    }

    /// The generated level below this one.
    pub(crate) fn easier(self) -> Option<Self> {
        Self::GENERATED.into_iter().rfind(|&other| other < self)
    }

    /// How many clues a generated classic 9×9 puzzle of this level has.
    pub const fn clue_band(self) -> Option<RangeInclusive<usize>> {
        match self {
            Self::Easy => Some(41..=46),
            Self::Medium => Some(36..=41),
            Self::Hard => Some(31..=36),
            Self::Expert => Some(26..=31),
            Self::Master => Some(22..=28),
            Self::Extreme => None,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&t(match self {
            Self::Easy => Text::LevelEasy,
            Self::Medium => Text::LevelMedium,
            Self::Hard => Text::LevelHard,
            Self::Expert => Text::LevelExpert,
            Self::Master => Text::LevelMaster,
            Self::Extreme => Text::LevelExtreme,
        }))
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let mut levels = Self::GENERATED.into_iter().chain([Self::Extreme]);
        levels.find(|level| level.name().eq_ignore_ascii_case(name)).ok_or("use easy, medium, hard, expert or master")
    }
}
