//! Alternating chains in which a node may be a group: a digit's places where two houses cross.

use super::{Wanted, strong_links};
use crate::logic::proof::{Group, GroupLink, Proof};
use crate::logic::{Step, Technique, candidates::Candidates, position::Position};
use std::collections::VecDeque;

/// The shortest chain that has a group and removes something.
pub fn find(position: &Position, wanted: Wanted) -> Option<Step> {
    let links = strong_links_of(position);
    let rivals: Vec<_> = links.iter().map(|link| link.ends.map(|end| rivals_of(position, end))).collect();
    let follows = |before: usize, next: &usize| {
        let Group { cells, digit } = links[*next].ends[0];
        cells.is_subset(rivals[before][1].of(digit))
    };
    let onward: Vec<Vec<usize>> =
        (0..links.len()).map(|link| (0..links.len()).filter(|next| follows(link, next)).collect()).collect();
    let mut best: Option<(usize, Step)> = None;
    for first in 0..links.len() {
        let (mut came_from, mut queue) = (vec![None; links.len()], VecDeque::from([(first, 1)]));
        while let Some((last, length)) = queue.pop_front() {
            if best.as_ref().is_some_and(|(shortest, _)| length >= *shortest) {
                break;
            }
            let targets = rivals[first][0] & rivals[last][1];
            if length > 1 && !targets.is_empty() {
                let back = std::iter::successors(Some(last), |&link| came_from[link]).map(|link| links[link]);
                best = step(position, back.collect(), targets).filter(wanted).map(|step| (length, step)).or(best);
            }
            for &next in &onward[last] {
                if next != first && came_from[next].is_none() {
                    came_from[next] = Some(last);
                    queue.push_back((next, length + 1));
                }
            }
        }
    }
    best.map(|(_, step)| step)
}

/// The links come last one first.
fn step(position: &Position, mut links: Vec<GroupLink>, targets: Candidates) -> Option<Step> {
    links.iter().flat_map(|link| link.ends).find(|end| end.cells.len() > 1)?;
    links.reverse();
    Step::removing(position, Technique::GroupedChain, 0, targets.iter().collect(), || Proof::Grouped(links))
}

/// Each in both directions.
fn strong_links_of(position: &Position) -> Vec<GroupLink> {
    let in_houses = position.digits().iter().flat_map(|digit| {
        strong_links::links_of(position, digit).into_iter().map(move |directed| GroupLink {
            house: Some(directed.link.house),
            ends: directed.link.ends.map(|cells| Group { cells, digit }),
        })
    });
    let in_cells = position.two_candidate_cells().flat_map(|cell| {
        position.options(cell).iter().filter_map(move |digit| {
            let digits = [digit, (position.options(cell) - digit).only()?];
            Some(GroupLink { house: None, ends: digits.map(|digit| Group { cells: cell.into(), digit }) })
        })
    });
    in_cells.chain(in_houses).collect()
}

/// The candidates that are false if the group is true.
fn rivals_of(position: &Position, Group { cells, digit }: Group) -> Candidates {
    match cells.only() {
        Some(cell) => position.rivals(cell.with(digit)).into_iter().collect(),
        None => position.candidates(position.geometry().common_peers(cells), digit).into_iter().collect(),
    }
}
