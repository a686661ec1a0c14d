//! Alternating inference chains, shortest first, and the kinds that have names of their own.

use super::Wanted;
use super::implications::{Implications, Links, Rules, length_surcharge};
use super::keep_easier;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Candidate, CellSet, DigitSet};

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
    for start in position.candidates(position.two_candidate_cells().collect::<CellSet>(), DigitSet::ALL) {
        search.assume(start, false, u8::MAX);
        for end in (search.cells(start.digit, true) & position.peers(start.cell)).iter() {
            let proof = search.proof_of(&[(end.with(start.digit), true)]);
            let nodes = proof.iter().map(|inference| inference.candidate).collect();
            keep_easier(&mut best, step(position, links, nodes, true, proof.len()).filter(wanted));
        }
    }
    best
}

pub fn alternating(position: &Position, wanted: Wanted) -> Option<Step> {
    shortest(position, Links::All, wanted)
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

fn shortest(position: &Position, links: Links, wanted: Wanted) -> Option<Step> {
    let mut search = Implications::new(position, Rules { links, remembers: false });
    let mut best: Option<(usize, Step)> = None;
    for start in position.candidates(CellSet::ALL, DigitSet::ALL) {
        for holds in [true, false] {
            // A chain from a candidate to its own negation meets its mirror image half way.
            let reach = best.as_ref().map_or(u8::MAX, |(length, _)| (length / 2 + 1) as u8);
            let Some(middle) = search.refute(start, holds, reach) else { continue };
            let out = search.proof_of(&[(middle, true)]);
            let back = search.proof_of(&[(middle, false)]);
            let mut nodes: Vec<_> =
                out.iter().chain(back.iter().rev().skip(1)).map(|inference| inference.candidate).collect();
            if holds {
                nodes.pop();
                nodes.remove(0);
            }
            let closed = holds && nodes.len() >= 4 && position.rivals(nodes[0]).contains(&nodes[nodes.len() - 1]);
            // Explainer counts the refuted candidate at both ends of an open chain.
            let length = if holds && !closed { nodes.len() + 2 } else { nodes.len() };
            if best.as_ref().is_none_or(|(shortest, _)| length < *shortest) {
                best = step(position, links, nodes, closed, length).filter(wanted).map(|step| (length, step)).or(best);
            }
        }
    }
    best.map(|(_, step)| step)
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

fn common_rivals(position: &Position, first: Candidate, second: Candidate) -> Vec<Candidate> {
    let (mut rivals, others) = (position.rivals(first), position.rivals(second));
    rivals.retain(|rival| others.contains(rival));
    rivals
}
