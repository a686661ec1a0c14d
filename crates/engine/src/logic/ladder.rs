//! The orders in which techniques are tried.

use super::Technique::{self, *};
use super::finders::{
    ANY, Wanted, almost_locked, almost_locked_trios, chains, clue_trials, colouring, direct, fish, forcing, grouped,
    intersections, keep_easier, leftovers, limits, nets, rectangles, rule_of_45, singles, strong_links, subsets, sums,
    uniqueness,
};
use super::{Step, position::Position};
use crate::Level;

pub(super) type Finder = fn(&Position, Wanted) -> Option<Step>;

/// A finder, after the techniques that it is tried for.
pub(super) type Rung = (&'static [Technique], Finder);

/// Explainer's order, each finder with the lowest rating it can give, in tenths. Those for other kinds, which
/// Explainer lacks, find nothing in a classic puzzle.
pub(super) const RATING: &[(u8, Finder)] = &[
    (10, singles::last_cell),
    (11, sums::remainder),
    (12, singles::hidden),
    (16, limits::single),
    (17, direct::pointing),
    (19, direct::claiming),
    (20, direct::hidden_pair),
    (22, rule_of_45::one_cell),
    (23, singles::naked),
    (24, limits::with_reason),
    (24, limits::any),
    (24, sums::combination),
    (25, direct::hidden_triple),
    (26, intersections::pointing),
    (27, sums::locked),
    (28, intersections::claiming),
    (28, clue_trials::required_digit),
    (29, intersections::common_peers),
    (29, |at, wanted| rule_of_45::one_sided(at, 1, wanted)),
    (30, |at, wanted| subsets::naked(at, 2, wanted)),
    (31, |at, wanted| rule_of_45::one_sided(at, 2, wanted)),
    (32, |at, wanted| fish::plain(at, 2, wanted)),
    (34, |at, wanted| subsets::hidden(at, 2, wanted)),
    (35, leftovers::find),
    (36, |at, wanted| subsets::naked(at, 3, wanted)),
    (37, clue_trials::breaking),
    (38, |at, wanted| fish::plain(at, 3, wanted)),
    (39, |at, wanted| rule_of_45::difference(at, 1, wanted)),
    (39, |at, wanted| rule_of_45::difference(at, 2, wanted)),
    (40, |at, wanted| subsets::hidden(at, 3, wanted)),
    (40, |at, wanted| strong_links::find(at, 2, wanted)),
    (41, |at, wanted| rule_of_45::one_sided(at, 3, wanted)),
    (42, |at, wanted| almost_locked::wing(at, 3, wanted)),
    (45, uniqueness::unique_loop),
    (50, |at, wanted| rule_of_45::one_sided(at, 4, wanted)),
    (50, |at, wanted| subsets::naked(at, 4, wanted)),
    (51, |at, wanted| rule_of_45::difference(at, 3, wanted)),
    (52, |at, wanted| fish::plain(at, 4, wanted)),
    (53, |at, wanted| rule_of_45::difference(at, 4, wanted)),
    (54, |at, wanted| subsets::hidden(at, 4, wanted)),
    (54, |at, wanted| strong_links::find(at, 3, wanted)),
    (55, |at, wanted| almost_locked::wing(at, 4, wanted)),
    (56, uniqueness::bug),
    (62, |at, wanted| almost_locked::wing(at, 5, wanted)),
    (65, lowest_rated_chain),
    (75, forcing::nishio),
    (75, chains::through_clues),
    (80, forcing::chain),
    (85, forcing::net),
];

/// What an Easy puzzle may need, and then a Medium one.
const SIMPLE: &[Rung] = &[
    (&[LastCell], singles::last_cell),
    (&[CageRemainder], sums::remainder),
    (&[HiddenSingle], singles::hidden),
    (&[ClueSingle], limits::single),
    (&[NakedSingle], singles::naked),
    (
        &[
            ThermoBounds,
            HighsAndLows,
            RenbanRuns,
            BetweenBounds,
            QuadrupleDigits,
            SandwichRoom,
            PartnerDigits,
            SumBounds,
        ],
        limits::with_reason,
    ),
    (&[ClueLimits], limits::any),
    (&[RuleOf45], rule_of_45::one_cell),
    (&[CageCombination], sums::combination),
];

/// What a Hard puzzle may need beyond what a Medium one does.
pub(super) const BASICS: &[Rung] = &[
    (&[InniesAndOuties], |at, wanted| rule_of_45::one_sided(at, 1, wanted)),
    (&[LockedInCage], sums::locked),
    (&[Pointing], intersections::pointing),
    (&[Claiming], intersections::claiming),
    (&[RequiredDigit], clue_trials::required_digit),
    (&[CommonPeer], intersections::common_peers),
    (&[InniesAndOuties], |at, wanted| rule_of_45::one_sided(at, 2, wanted)),
    (&[NakedPair], |at, wanted| subsets::naked(at, 2, wanted)),
    (&[HiddenPair], |at, wanted| subsets::hidden(at, 2, wanted)),
    (&[NakedTriple], |at, wanted| subsets::naked(at, 3, wanted)),
    (&[HiddenTriple], |at, wanted| subsets::hidden(at, 3, wanted)),
];

const ADVANCED: &[Rung] = &[
    (&[LawOfLeftovers], leftovers::find),
    (&[ClueTrial], clue_trials::breaking),
    (&[InnieOutieDifference], |at, wanted| rule_of_45::difference(at, 1, wanted)),
    (&[InnieOutieDifference], |at, wanted| rule_of_45::difference(at, 2, wanted)),
    (&[InniesAndOuties], |at, wanted| rule_of_45::one_sided(at, 3, wanted)),
    (&[XWing], |at, wanted| fish::plain(at, 2, wanted)),
    (&[Swordfish], |at, wanted| fish::plain(at, 3, wanted)),
    (&[RemotePair], colouring::remote_pair),
    (&[Skyscraper, TwoStringKite, TurbotFish, EmptyRectangle], |at, wanted| {
        strong_links::find(at, 2, wanted).filter(|step| step.technique != GroupedTurbot)
    }),
    (&[XyWing, XyzWing], |at, wanted| almost_locked::wing(at, 3, wanted)),
    (&[FinnedXWing], |at, wanted| fish::finned(at, 2, wanted)),
    (&[GroupedTurbot], |at, wanted| strong_links::find(at, 2, wanted)),
    (&[WWing], chains::w_wing),
    (&[UniqueRectangle, UniqueLoop], uniqueness::unique_loop),
    (&[AvoidableRectangle], rectangles::avoidable),
    (&[SimpleColouring], colouring::simple),
    (&[InniesAndOuties], |at, wanted| rule_of_45::one_sided(at, 4, wanted)),
    (&[InnieOutieDifference], |at, wanted| rule_of_45::difference(at, 3, wanted)),
    (&[NakedQuad], |at, wanted| subsets::naked(at, 4, wanted)),
    (&[HiddenQuad], |at, wanted| subsets::hidden(at, 4, wanted)),
    (&[Jellyfish], |at, wanted| fish::plain(at, 4, wanted)),
    (&[FinnedSwordfish], |at, wanted| fish::finned(at, 3, wanted)),
    (&[FinnedJellyfish], |at, wanted| fish::finned(at, 4, wanted)),
    (&[InnieOutieDifference], |at, wanted| rule_of_45::difference(at, 4, wanted)),
    (&[Bug], uniqueness::bug),
    (&[HiddenRectangle], rectangles::hidden),
    (&[SueDeCoq], almost_locked_trios::sue_de_coq),
    (&[WxyzWing], |at, wanted| almost_locked::wing(at, 4, wanted)),
    (&[XChain], |at, wanted| strong_links::find(at, 3, wanted)),
    (&[XChain], chains::x_chain),
    (&[XyChain], chains::xy_chain),
    (&[VwxyzWing], |at, wanted| almost_locked::wing(at, 5, wanted)),
    (&[AlternatingChain], chains::alternating),
    (&[GroupedChain], grouped::find),
    (&[AlsXz], almost_locked::any_pair),
    (&[AlsXyWing], almost_locked_trios::xy_wing),
];

/// What follows an assumption wherever it leads, and is no pattern to look for.
pub(super) const LAST_RESORTS: &[Rung] = &[
    (&[Nishio], forcing::nishio),
    (&[ClueChain], chains::through_clues),
    (&[ForcingChain], forcing::chain),
    (&[ForcingNet], forcing::net),
    (&[PatternNet, NestedNet], nets::find),
];

pub(super) fn patterns() -> impl Iterator<Item = &'static Rung> + Clone {
    SIMPLE.iter().chain(BASICS).chain(ADVANCED)
}

/// The order of teaching. It follows the levels, so that a hint never uses a technique from a
/// higher level than the puzzle's, and it has techniques that Explainer lacks.
pub(super) fn teaching() -> impl Iterator<Item = &'static Rung> + Clone {
    patterns().chain(LAST_RESORTS)
}

/// That order as far as a level's techniques go. A naked single is fair in an Easy puzzle too.
pub(super) fn of_level(level: Level) -> impl Iterator<Item = &'static Rung> + Clone {
    up_to(match level {
        Level::Easy | Level::Medium => CageCombination,
        Level::Hard => HiddenTriple,
        Level::Expert => UniqueLoop,
        Level::Master => ClueChain,
        Level::Extreme => ForcingNet,
    })
}

/// That order as far as a technique, and at least to the hidden single.
pub(super) fn up_to(technique: Technique) -> impl Iterator<Item = &'static Rung> + Clone {
    let places =
        teaching().enumerate().filter(|(_, (given, _))| given.contains(&technique) || given == &[HiddenSingle]);
    teaching().take(places.map(|(place, _)| place + 1).max().unwrap_or_default())
}

/// Makes the move of the first rung that has one.
pub(super) fn take_step(position: &mut Position, mut rungs: impl Iterator<Item = &'static Rung>) -> Option<Step> {
    if position.is_solved() {
        return None;
    }
    rungs.find_map(|(_, find)| find(position, ANY)).inspect(|step| step.apply(position))
}

fn lowest_rated_chain(position: &Position, wanted: Wanted) -> Option<Step> {
    let mut best = chains::x_chain(position, wanted);
    keep_easier(&mut best, chains::xy_loop(position, wanted));
    if best.as_ref().is_none_or(|step| step.tenths > 70) {
        keep_easier(&mut best, chains::alternating(position, wanted));
    }
    best
}
