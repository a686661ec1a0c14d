//! Alternating inference chains, shortest first, and the kinds that have names of their own.

use super::Wanted;
use super::implications::{Implications, Links, Rules, length_surcharge};
use super::{keep_easier, refutations::Refutations};
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Candidate, Cell, CellSet, DigitSet};

pub fn x_chain(position: &Position, wanted: Wanted) -> Option<Step> {
    shortest(position, Links::OneDigit, wanted)
}

pub fn xy_chain(position: &Position, wanted: Wanted) -> Option<Step> {
    shortest(position, Links::TwoCandidateCells, wanted)
}

/// An XY-chain whose ends see each other. Explainer rates it below a shorter, open one.
pub fn xy_loop(position: &Position, wanted: Wanted) -> Option<Step> {
    let links = Links::TwoCandidateCells;
    let mut search = Implications::new(position, Rules { links, remembers: false });
    let mut best = None;
    for start in position.candidates(cells_on_loops(position), DigitSet::ALL) {
        search.assume(start, false, u8::MAX);
        for end in (search.cells(start.digit, true) & position.peers(start.cell)).iter() {
            let proof = search.proof_of(&[(end.with(start.digit), true)]);
            let nodes = proof.iter().map(|inference| inference.candidate).collect();
            keep_easier(&mut best, step(position, links, nodes, true, proof.len()).filter(wanted));
        }
    }
    best
}

/// The cells with two candidates that are left when each must see another of them for both of its digits.
fn cells_on_loops(position: &Position) -> CellSet {
    let mut cells: CellSet = position.two_candidate_cells().collect();
    loop {
        let is_linked = |&cell: &Cell| {
            position.options(cell).iter().all(|digit| position.places(digit).meets(position.peers(cell) & cells))
        };
        let kept = cells.iter().filter(is_linked).collect();
        if std::mem::replace(&mut cells, kept) == kept {
            return kept;
        }
    }
}

pub fn alternating(position: &Position, wanted: Wanted) -> Option<Step> {
    shortest(position, Links::All, wanted)
}

/// An alternating chain whose weak links may pass through clues. A Killer that needs one is rated beyond Master, since
/// seeds depend on which Killers are of that level.
pub fn through_clues(position: &Position, wanted: Wanted) -> Option<Step> {
    let geometry = Some(position.geometry()).filter(|geometry| !geometry.has_only_peers())?;
    let least = if geometry.limits.is_empty() { 76 } else { 0 };
    let renamed =
        |step: &Step| Step { technique: Technique::ClueChain, tenths: step.tenths.max(least), ..step.clone() };
    alternating(&position.with_clue_links(), &|step| passes_a_clue(step) && wanted(&renamed(step)))
        .as_ref()
        .map(renamed)
}

fn passes_a_clue(step: &Step) -> bool {
    let Proof::Chain { nodes, .. } = &step.proof else { return false };
    let mut linked = nodes.iter().flat_map(|&node| step.position.linked_rivals(node));
    linked.any(|rival| nodes.contains(rival) || step.eliminations.contains(rival))
}

/// Two cells with the same two candidates, joined by a strong link on one of them.
pub fn w_wing(position: &Position, wanted: Wanted) -> Option<Step> {
    let tips = position.two_candidate_cells();
    let mut pairs = tips.clone().flat_map(|first| tips.clone().map(move |second| (first, second)));
    pairs.find_map(|(first, second)| {
        let digits = position.options(first);
        if first == second || position.options(second) != digits {
            return None;
        }
        digits.iter().find_map(|linking| {
            let other = (digits - linking).only()?;
            let (near, far) = position.houses().find_map(|house| {
                let places = position.places(linking) & house;
                let near = (places & position.peers(first)).only()?;
                let far = (places - near).only()?;
                (position.peers(far).contains(second) && near != second && far != first).then_some((near, far))
            })?;
            let middle = [first, near, far, second].map(|cell| cell.with(linking));
            let nodes = [&[first.with(other)], &middle[..], &[second.with(other)]].concat();
            let eliminations = position.candidates(position.peers(first) & position.peers(second), other);
            Step::removing(position, Technique::WWing, 0, eliminations, || Proof::Chain { nodes, closed: false })
                .filter(wanted)
        })
    })
}

/// Of two equally short ones, that which refutes the earlier candidate.
fn shortest(position: &Position, links: Links, wanted: Wanted) -> Option<Step> {
    let digits = if links == Links::OneDigit { position.focus.digits } else { DigitSet::ALL };
    let mut search = Implications::new(position, Rules { links, remembers: false });
    let mut best: Option<(_, Step)> = None;
    for (assumptions, least_length) in Refutations::new(position, links, digits).zip((2..).step_by(2)) {
        for (start, holds) in assumptions {
            let rank = |length| (length, start.digit, start.cell, !holds);
            let is_better = |length| best.as_ref().is_none_or(|(best, _)| rank(length) < *best);
            if !is_better(least_length) {
                continue;
            }
            let Some((nodes, closed, length)) = trace(position, &mut search, start, holds) else { continue };
            if is_better(length) {
                best = step(position, links, nodes, closed, length)
                    .filter(wanted)
                    .map(|step| (rank(length), step))
                    .or(best);
            }
        }
        if best.as_ref().is_some_and(|((length, ..), _)| *length < least_length + 2) {
            break;
        }
    }
    best.map(|(_, step)| step)
}

/// The chain that refutes an assumption, whether it is closed, and its length as Explainer counts it.
fn trace(
    position: &Position,
    search: &mut Implications,
    start: Candidate,
    holds: bool,
) -> Option<(Vec<Candidate>, bool, usize)> {
    // A chain from a candidate to its own negation meets its mirror image half way.
    let middle = search.refute(start, holds)?;
    let (out, back) = (search.proof_of(&[(middle, true)]), search.proof_of(&[(middle, false)]));
    let mut nodes: Vec<_> = out.iter().chain(back.iter().rev().skip(1)).map(|inference| inference.candidate).collect();
    if holds {
        nodes.pop();
        nodes.remove(0);
    }
    let closed = holds && nodes.len() >= 4 && are_rivals(position, nodes[0], nodes[nodes.len() - 1]);
    // The refuted candidate counts at both ends of an open chain.
    let length = if holds && !closed { nodes.len() + 2 } else { nodes.len() };
    Some((nodes, closed, length))
}

fn step(position: &Position, links: Links, nodes: Vec<Candidate>, closed: bool, length: usize) -> Option<Step> {
    let (technique, base) = match links {
        Links::OneDigit => (Technique::XChain, 66 - u8::from(closed)),
        Links::TwoCandidateCells => (Technique::XyChain, if closed { 65 } else { 70 }),
        Links::All => (Technique::AlternatingChain, 70),
    };
    let tenths = base + length_surcharge(length);
    let (first, last) = (*nodes.first()?, *nodes.last()?);
    if first == last {
        return Some(Step::placing(position, technique, tenths, first, Proof::Chain { nodes, closed: false }));
    }
    let mut eliminations = common_rivals(position, first, last);
    // In a loop, one end of every weak link is true.
    if closed {
        for weak in nodes[1..].chunks_exact(2) {
            eliminations.extend(common_rivals(position, weak[0], weak[1]));
        }
    }
    Step::removing(position, technique, tenths, eliminations, || Proof::Chain { nodes, closed })
}

fn are_rivals(position: &Position, one: Candidate, other: Candidate) -> bool {
    let by_rules =
        if one.digit == other.digit { position.peers(one.cell).contains(other.cell) } else { one.cell == other.cell };
    by_rules || position.linked_rivals(one).contains(&other)
}

fn common_rivals(position: &Position, first: Candidate, second: Candidate) -> Vec<Candidate> {
    if first.digit == second.digit && [first, second].iter().all(|&end| position.linked_rivals(end).is_empty()) {
        return position.candidates(position.peers(first.cell) & position.peers(second.cell), first.digit);
    }
    let mut rivals = position.rivals(first);
    rivals.retain(|&rival| are_rivals(position, rival, second));
    rivals
}
