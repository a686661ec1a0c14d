//! The last resort: an assumption that is followed with patterns as well as singles and, where that is not enough,
//! split into cases.
//!
//! Where no pattern or forcing net helps, a step assumes a candidate and follows singles, clues, locked candidates and
//! pairs to a contradiction. If they run out, it takes an either-or whose two sides both remove much, refutes one side
//! in the same way as an inner case, and goes on.
//!
//! The search allows 0, 3, 8, 20, 60 and then 200 inner cases, and stops at the first allowance that gives a proof.
//! Inner cases are tried for the 100 most promising candidates. Deductions that the contradiction does not rest on are
//! dropped, and the proof that is shortest for what it gains is chosen. The weights are tuned to `hardest-1106.txt`.
//!
//! With cages or other clues, two candidates that would break one clue together are a weak link, and a net also follows
//! each sum of the rule of 45 that has up to five open cells. The search then ends after 250,000 assumptions, and the
//! hint says that logic has stopped and offers a digit.

mod trial;

use super::Wanted;
use crate::Candidate;
use crate::logic::case::{Case, Deduction};
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use std::{cmp::Reverse, collections::HashMap};
use trial::Trial;

/// Inner cases are tried for so many of the most promising assumptions.
const MOST_TARGETS: usize = 100;
/// The most inner cases that a proof may have, in the order that they are tried.
const BUDGETS: [usize; 6] = [0, 3, 8, 20, 60, 200];
/// Where clues are followed too, the search ends after so many assumptions, which take one to ten seconds.
const MOST_ASSUMPTIONS: usize = 250_000;
/// There it also takes the best of the first so many refutations with inner cases.
const ENOUGH_REFUTATIONS: usize = 3;

/// The refutation that is shortest for what it gains.
pub fn find(position: &Position, wanted: Wanted) -> Option<Step> {
    let start = Trial::new(position);
    let mut targets: Vec<_> = position.all_candidates().iter().collect();
    targets.sort_by_cached_key(|&target| Reverse(reach(&start, target) / rivals_left(position, target)));
    BUDGETS.into_iter().find_map(|budget| {
        let (mut best, mut count): (Option<(usize, Step)>, _) = (None, 0);
        for &target in targets.iter().take(if budget == 0 { usize::MAX } else { MOST_TARGETS }) {
            let has_enough = start.assumptions.get() > MOST_ASSUMPTIONS || (budget > 0 && count >= ENOUGH_REFUTATIONS);
            if has_enough && !position.geometry().has_only_peers() {
                break;
            }
            let Some(case) = refutation(&start, target, budget) else { continue };
            count += usize::from(best.is_some());
            let cost = case.length() * rivals_left(position, target).pow(2);
            if best.as_ref().is_none_or(|(lowest, _)| cost < *lowest) {
                best = step(position, case).filter(wanted).map(|step| (cost, step)).or(best);
            }
        }
        best.map(|(_, step)| step)
    })
}

/// The simplest net that removes this very candidate.
pub fn against(position: &Position, target: Candidate) -> Option<Step> {
    let start = Trial::new(position);
    step(position, BUDGETS.into_iter().find_map(|budget| refutation(&start, target, budget))?)
}

fn step(position: &Position, case: Case) -> Option<Step> {
    let technique = match case.inner_count() {
        0 if case.deductions.iter().all(|deduction| matches!(deduction, Deduction::Single(..))) => {
            Technique::ForcingNet
        }
        0 => Technique::PatternNet,
        _ => Technique::NestedNet,
    };
    Step::removing(position, technique, 0, vec![case.assumed], || Proof::Net(case))
}

/// How many removals, this one included, it takes at least to leave its cell or one of its houses a single.
fn rivals_left(position: &Position, Candidate { cell, digit }: Candidate) -> usize {
    let in_houses = position.geometry().houses_of(cell).map(|house| (position.places(digit) & house).len());
    in_houses.fold(position.options(cell).len(), usize::min).max(2) - 1
}

/// How many candidates an assumption removes: all of them, if it fails.
fn reach(trial: &Trial, assumed: Candidate) -> usize {
    let mut inner = trial.assuming(assumed);
    let left = inner.settle().map_or(0, |()| inner.position.all_candidates().len());
    trial.position.all_candidates().len() - left
}

fn refutation(start: &Trial, target: Candidate, mut budget: usize) -> Option<Case> {
    let mut case = refute(start, target, &mut budget)?;
    case.trim(&start.position, &start.position);
    Some(case)
}

fn refute(outer: &Trial, assumed: Candidate, budget: &mut usize) -> Option<Case> {
    let mut trial = outer.assuming(assumed);
    loop {
        if let Err(dead_end) = trial.settle() {
            return Some(Case { assumed, deductions: trial.deductions, dead_end });
        }
        *budget = budget.checked_sub(1)?;
        let inner = refute(&trial, next_assumption(&trial)?, budget)?;
        trial.deduce(Deduction::Refuted(Box::new(inner)));
    }
}

/// Of the either-or whose two sides both reach far, the side that reaches further.
fn next_assumption(trial: &Trial) -> Option<Candidate> {
    let mut known = HashMap::new();
    let mut reach = |side: Candidate| *known.entry(side).or_insert_with(|| reach(trial, side));
    let weighed = trial.either_ors().into_iter().map(|sides| sides.map(|side| (reach(side), side)));
    let best = weighed.max_by_key(|[(one, _), (other, _)]| one * other).map(|[one, other]| one.max(other).1);
    best.or_else(|| trial.position.all_candidates().iter().max_by_key(|&candidate| reach(candidate)))
}
