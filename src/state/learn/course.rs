//! The course: its chapters, and each lesson's text.

use ninefold_engine::{Technique, Technique::*};
use ninefold_text::{Text, by_id};

/// The chapters of other kinds build on so many of the classic ones.
const BASIC_CHAPTERS: usize = 2;

pub struct Chapter {
    pub slug: &'static str,
    pub title: Text<'static>,
    pub summary: Text<'static>,
    pub techniques: &'static [Technique],
}

impl Chapter {
    /// The techniques whose positions have no simpler step.
    pub fn drilled(&self) -> impl Iterator<Item = Technique> {
        self.techniques.iter().copied().filter(|technique| !matches!(technique, PatternNet | NestedNet))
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
];

/// The lessons, in the order of the course.
pub fn lessons() -> impl Iterator<Item = Technique> {
    CHAPTERS.iter().flat_map(|chapter| chapter.techniques).copied()
}

/// The lessons before and after a technique's.
pub fn neighbours(technique: Technique) -> (Option<Technique>, Option<Technique>) {
    let is_other = |other: &Technique| *other != technique;
    (lessons().take_while(is_other).last(), lessons().skip_while(is_other).nth(1))
}

pub fn idea(technique: Technique) -> Option<String> {
    by_id(&format!("lesson-of-{}-idea", technique.slug()))
}

pub fn how_to_spot(technique: Technique) -> Option<String> {
    by_id(&format!("lesson-of-{}-spotting", technique.slug()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_taught_technique_has_one_lesson() {
        let mut covered: Vec<_> = lessons().filter(|&lesson| idea(lesson).and(how_to_spot(lesson)).is_some()).collect();
        covered.sort();
        let mut taught: Vec<_> = Technique::taught().chain(Technique::taught_for_kinds()).collect();
        taught.sort();
        assert_eq!(covered, taught);
    }
}
