//! The orders in which techniques are tried.

use super::finders::{
    almost_locked, cages, chains, direct, fish, forcing, intersections, keep_easier, leftovers, rule_of_45, singles,
    strong_links, subsets, uniqueness,
};
use super::{Step, Technique, position::Position};

pub(super) type Finder = fn(&Position) -> Option<Step>;

/// Explainer's order, each finder with the lowest rating it can give, in tenths. Those for other kinds, which
/// Explainer lacks, find nothing in a classic puzzle.
pub(super) const RATING: &[(u8, Finder)] = &[
    (10, singles::last_cell),
    (11, cages::remainder),
    (12, singles::hidden),
    (17, direct::pointing),
    (19, direct::claiming),
    (20, direct::hidden_pair),
    (22, rule_of_45::one_cell),
    (23, singles::naked),
    (24, cages::combination),
    (25, direct::hidden_triple),
    (26, intersections::pointing),
    (27, cages::locked),
    (28, intersections::claiming),
    (29, intersections::common_peers),
    (29, |position| rule_of_45::one_sided(position, 1)),
    (30, |position| subsets::naked(position, 2)),
    (31, |position| rule_of_45::one_sided(position, 2)),
    (32, |position| fish::plain(position, 2)),
    (34, |position| subsets::hidden(position, 2)),
    (35, leftovers::find),
    (36, |position| subsets::naked(position, 3)),
    (38, |position| fish::plain(position, 3)),
    (39, |position| rule_of_45::difference(position, 1)),
    (39, |position| rule_of_45::difference(position, 2)),
    (40, |position| subsets::hidden(position, 3)),
    (40, |position| strong_links::find(position, 2)),
    (41, |position| rule_of_45::one_sided(position, 3)),
    (42, |position| almost_locked::wing(position, 3)),
    (45, uniqueness::unique_loop),
    (50, |position| rule_of_45::one_sided(position, 4)),
    (50, |position| subsets::naked(position, 4)),
    (51, |position| rule_of_45::difference(position, 3)),
    (52, |position| fish::plain(position, 4)),
    (53, |position| rule_of_45::difference(position, 4)),
    (54, |position| subsets::hidden(position, 4)),
    (54, |position| strong_links::find(position, 3)),
    (55, |position| almost_locked::wing(position, 4)),
    (56, uniqueness::bug),
    (62, |position| almost_locked::wing(position, 5)),
    (65, lowest_rated_chain),
    (75, forcing::nishio),
    (80, forcing::chain),
    (85, forcing::net),
];

/// What a Hard puzzle may need beyond what a Medium one does.
pub(super) const BASICS: &[Finder] = &[
    |position| rule_of_45::one_sided(position, 1),
    cages::locked,
    intersections::pointing,
    intersections::claiming,
    intersections::common_peers,
    |position| rule_of_45::one_sided(position, 2),
    |position| subsets::naked(position, 2),
    |position| subsets::hidden(position, 2),
    |position| subsets::naked(position, 3),
    |position| subsets::hidden(position, 3),
];

/// What an Easy puzzle may need, and then a Medium one.
const SIMPLE: &[Finder] =
    &[singles::last_cell, cages::remainder, singles::hidden, singles::naked, rule_of_45::one_cell, cages::combination];

const ADVANCED: &[Finder] = &[
    leftovers::find,
    |position| rule_of_45::difference(position, 1),
    |position| rule_of_45::difference(position, 2),
    |position| rule_of_45::one_sided(position, 3),
    |position| fish::plain(position, 2),
    |position| fish::plain(position, 3),
    |position| strong_links::find(position, 2).filter(|step| step.technique != Technique::GroupedTurbot),
    |position| almost_locked::wing(position, 3),
    |position| fish::finned(position, 2),
    |position| strong_links::find(position, 2),
    chains::w_wing,
    uniqueness::unique_loop,
    |position| rule_of_45::one_sided(position, 4),
    |position| rule_of_45::difference(position, 3),
    |position| subsets::naked(position, 4),
    |position| subsets::hidden(position, 4),
    |position| fish::plain(position, 4),
    |position| fish::finned(position, 3),
    |position| fish::finned(position, 4),
    |position| rule_of_45::difference(position, 4),
    uniqueness::bug,
    |position| almost_locked::wing(position, 4),
    |position| strong_links::find(position, 3),
    chains::x_chain,
    chains::xy_chain,
    |position| almost_locked::wing(position, 5),
    chains::alternating,
    almost_locked::any_pair,
    forcing::nishio,
    forcing::chain,
    forcing::net,
];

/// The order of teaching. It follows the levels, so that a hint never uses a technique from a
/// higher level than the puzzle's, and it has techniques that Explainer lacks.
pub(super) fn teaching() -> impl Iterator<Item = &'static Finder> {
    SIMPLE.iter().chain(BASICS).chain(ADVANCED)
}

pub(super) fn simplest_step(position: &Position) -> Option<Step> {
    teaching().take_while(|_| !position.is_solved()).find_map(|find| find(position))
}

fn lowest_rated_chain(position: &Position) -> Option<Step> {
    let mut best = chains::x_chain(position);
    keep_easier(&mut best, chains::xy_loop(position));
    if best.as_ref().is_none_or(|step| step.tenths > 70) {
        keep_easier(&mut best, chains::alternating(position));
    }
    best
}
