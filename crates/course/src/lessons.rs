//! The chapters, and each lesson's text.

use ninefold_engine::{Technique, Technique::*};
use ninefold_text::{Text, by_id, t};
use std::fmt;

/// The chapters of other kinds build on so many of the classic ones.
const BASIC_CHAPTERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Technique(Technique),
    /// What many techniques are made of. It has no exercise.
    StrongLinks,
}

impl Lesson {
    pub fn technique(self) -> Option<Technique> {
        let Self::Technique(technique) = self else { return None };
        Some(technique)
    }

    pub fn slug(self) -> String {
        self.technique().map_or_else(|| "strong-links".to_owned(), Technique::slug)
    }

    /// What its figure shows, why its near miss fails, and how to spot it.
    pub fn texts(self) -> [Option<String>; 3] {
        ["idea", "miss", "spotting"].map(|part| by_id(&format!("lesson-of-{}-{part}", self.slug())))
    }

    /// The lessons before and after it.
    pub fn neighbours(self) -> [Option<Self>; 2] {
        let is_other = |other: &Self| *other != self;
        [lessons().take_while(is_other).last(), lessons().skip_while(is_other).nth(1)]
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.technique().map_or_else(|| t(Text::StrongLinks), |technique| technique.to_string()))
    }
}

pub struct Chapter {
    pub slug: &'static str,
    pub title: Text<'static>,
    pub summary: Text<'static>,
    pub techniques: &'static [Technique],
}

impl Chapter {
    pub fn lessons(&self) -> impl Iterator<Item = Lesson> {
        let with_groundwork =
            |&technique| [(technique == Skyscraper).then_some(Lesson::StrongLinks), Some(Lesson::Technique(technique))];
        self.techniques.iter().flat_map(with_groundwork).flatten()
    }

    /// The techniques whose positions have no simpler step.
    pub fn drilled(&self) -> impl Iterator<Item = Technique> {
        self.techniques.iter().copied().filter(|technique| !technique.is_beyond_generating())
    }

    /// Its own techniques, and those that it builds on.
    pub fn taught_so_far(&self) -> Vec<Technique> {
        let is_of_kinds = Technique::taught_for_kinds().any(|technique| self.techniques.contains(&technique));
        let before = CHAPTERS.iter().take_while(|chapter| chapter.slug != self.slug);
        let before = before.take(if is_of_kinds { BASIC_CHAPTERS } else { CHAPTERS.len() });
        before.chain([self]).flat_map(|chapter| chapter.techniques).copied().collect()
    }
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        slug: "singles",
        title: Text::ChapterSingles,
        summary: Text::ChapterSinglesSummary,
        techniques: &[LastCell, HiddenSingle, NakedSingle],
    },
    Chapter {
        slug: "subsets",
        title: Text::ChapterSubsets,
        summary: Text::ChapterSubsetsSummary,
        techniques: &[Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple],
    },
    Chapter {
        slug: "wings",
        title: Text::ChapterWings,
        summary: Text::ChapterWingsSummary,
        techniques: &[
            XWing,
            Swordfish,
            RemotePair,
            Skyscraper,
            TwoStringKite,
            TurbotFish,
            EmptyRectangle,
            XyWing,
            XyzWing,
            FinnedXWing,
            GroupedTurbot,
            WWing,
            UniqueRectangle,
            UniqueLoop,
        ],
    },
    Chapter {
        slug: "patterns",
        title: Text::ChapterPatterns,
        summary: Text::ChapterPatternsSummary,
        techniques: &[
            AvoidableRectangle,
            SimpleColouring,
            NakedQuad,
            HiddenQuad,
            Jellyfish,
            FinnedSwordfish,
            FinnedJellyfish,
            Bug,
            HiddenRectangle,
            SueDeCoq,
            WxyzWing,
            VwxyzWing,
        ],
    },
    Chapter {
        slug: "chains",
        title: Text::ChapterChains,
        summary: Text::ChapterChainsSummary,
        techniques: &[XChain, XyChain, AlternatingChain, GroupedChain, AlsXz, AlsXyWing],
    },
    Chapter {
        slug: "nets",
        title: Text::ChapterNets,
        summary: Text::ChapterNetsSummary,
        techniques: &[Nishio, ForcingChain, ForcingNet, PatternNet, NestedNet],
    },
    Chapter {
        slug: "regions",
        title: Text::ChapterRegions,
        summary: Text::ChapterRegionsSummary,
        techniques: &[CommonPeer, LawOfLeftovers],
    },
    Chapter {
        slug: "killer",
        title: Text::ChapterKiller,
        summary: Text::ChapterKillerSummary,
        techniques: &[CageRemainder, CageCombination, RuleOf45, LockedInCage, InniesAndOuties, InnieOutieDifference],
    },
    Chapter {
        slug: "variants",
        title: Text::ChapterVariants,
        summary: Text::ChapterVariantsSummary,
        techniques: &[
            ClueSingle,
            PartnerDigits,
            ThermoBounds,
            SumBounds,
            HighsAndLows,
            RenbanRuns,
            BetweenBounds,
            QuadrupleDigits,
            SandwichRoom,
            ClueLimits,
            RequiredDigit,
            ClueTrial,
            ClueChain,
        ],
    },
];

/// The lessons, in the order of the course.
pub fn lessons() -> impl Iterator<Item = Lesson> {
    CHAPTERS.iter().flat_map(Chapter::lessons)
}

pub fn techniques() -> impl Iterator<Item = Technique> {
    lessons().filter_map(Lesson::technique)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_taught_technique_has_one_lesson() {
        assert!(lessons().all(|lesson| lesson.texts().iter().all(Option::is_some)));
        let mut covered: Vec<_> = techniques().collect();
        covered.sort();
        let mut taught: Vec<_> = Technique::taught().chain(Technique::taught_for_kinds()).collect();
        taught.sort();
        assert_eq!(covered, taught);
    }
}
