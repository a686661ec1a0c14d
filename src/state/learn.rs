//! The course: its chapters, and each lesson's text and example.

use super::query::Query;
use crate::platform::worker::Worker;
use ninefold_engine::{Puzzle, Technique, Technique::*};
use ninefold_text::{Text, lesson_by_id, t};
use ninefold_worker::{Practise, StepView};

const EXAMPLE_SEED: u64 = 0;

pub struct Chapter {
    pub title: Text<'static>,
    pub summary: Text<'static>,
    pub techniques: &'static [Technique],
}

pub const CHAPTERS: &[Chapter] = &[
    Chapter {
        title: Text::ChapterSingles,
        summary: Text::ChapterSinglesSummary,
        techniques: &[LastCell, HiddenSingle, NakedSingle],
    },
    Chapter {
        title: Text::ChapterSubsets,
        summary: Text::ChapterSubsetsSummary,
        techniques: &[Pointing, Claiming, NakedPair, HiddenPair, NakedTriple, HiddenTriple],
    },
    Chapter {
        title: Text::ChapterWings,
        summary: Text::ChapterWingsSummary,
        techniques: &[
            XWing,
            Swordfish,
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
        title: Text::ChapterPatterns,
        summary: Text::ChapterPatternsSummary,
        techniques: &[NakedQuad, HiddenQuad, Jellyfish, FinnedSwordfish, FinnedJellyfish, Bug, WxyzWing, VwxyzWing],
    },
    Chapter {
        title: Text::ChapterChains,
        summary: Text::ChapterChainsSummary,
        techniques: &[XChain, XyChain, AlternatingChain, AlsXz, Nishio, ForcingChain, ForcingNet],
    },
    Chapter {
        title: Text::ChapterRegions,
        summary: Text::ChapterRegionsSummary,
        techniques: &[CommonPeer, LawOfLeftovers],
    },
    Chapter {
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
    lesson_by_id(&format!("lesson-of-{}-idea", technique.slug()))
}

pub fn how_to_spot(technique: Technique) -> Option<String> {
    lesson_by_id(&format!("lesson-of-{}-spotting", technique.slug()))
}

pub fn example(technique: Technique) -> Query<(Puzzle, StepView)> {
    Query::new(move || async move {
        let found = Worker::QUICK.run(Practise { technique, seed: EXAMPLE_SEED }).await?;
        Ok(Some(found.ok_or_else(|| t(Text::NoExample))?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_taught_technique_has_one_lesson() {
        let mut covered: Vec<_> = lessons().filter(|&lesson| idea(lesson).and(how_to_spot(lesson)).is_some()).collect();
        covered.sort();
        assert_eq!(covered, Technique::taught().chain(Technique::taught_for_kinds()).collect::<Vec<_>>());
    }
}
