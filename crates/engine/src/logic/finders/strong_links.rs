//! Short chains on one digit, whose ends may be groups of cells: Skyscraper, Kite, turbot,
//! Empty Rectangle, and the same with a third link.

use super::Wanted;
use super::keep_easier;
use crate::logic::proof::{Proof, StrongLink};
use crate::logic::{Step, Technique, position::Position};
use crate::{CellSet, Digit, HouseKind};

/// Two groups of three. Links of larger groups are not looked for.
const MOST_PLACES: usize = 6;

/// The lowest-rated chain of `length` strong links that removes something.
pub fn find(position: &Position, length: usize, wanted: Wanted) -> Option<Step> {
    let (mut best, mut chain) = (None, Vec::new());
    for digit in position.focus.digits {
        let mut links = links_of(position, digit);
        // An end that nothing sees can neither continue a chain nor remove a candidate.
        links.retain(|link| link.seeing.iter().all(|cells| !cells.is_empty()));
        for &first in &links {
            chain.push(first);
            Search { position, digit, links: &links, length, wanted, best: &mut best }.extend(&mut chain);
            chain.pop();
        }
    }
    best
}

/// A link in one direction, with the digit's places that see the whole of each end.
#[derive(Clone, Copy)]
pub(super) struct Directed {
    pub link: StrongLink,
    seeing: [CellSet; 2],
}

pub(super) fn links_of(position: &Position, digit: Digit) -> Vec<Directed> {
    let places = position.places(digit);
    let mut links: Vec<Directed> = Vec::new();
    for house in position.houses() {
        let inside = places & house;
        if !(2..=MOST_PLACES).contains(&inside.len()) {
            continue;
        }
        let crossing =
            inside.iter().flat_map(|cell| position.geometry().houses_of(cell)).filter(|&other| other != house);
        let first_of_house = links.len();
        for other in crossing {
            let ends = [inside & other, inside - other];
            let is_group = position.geometry().shared_houses(ends[1]).any(|shared| shared != house);
            for ends in [ends, [ends[1], ends[0]]] {
                if is_group && links[first_of_house..].iter().all(|known| known.link.ends != ends) {
                    let seeing = ends.map(|end| (position.geometry().common_peers(end) & places) - inside);
                    links.push(Directed { link: StrongLink { house, ends }, seeing });
                }
            }
        }
    }
    links
}

struct Search<'a> {
    position: &'a Position,
    digit: Digit,
    links: &'a [Directed],
    length: usize,
    wanted: Wanted<'a>,
    best: &'a mut Option<Step>,
}

impl Search<'_> {
    fn extend(&mut self, chain: &mut Vec<Directed>) {
        let last = chain[chain.len() - 1];
        let used: CellSet = chain.iter().flat_map(|directed| directed.link.ends).collect();
        for next in self.links.iter().filter(|next| next.link.ends[0].is_subset(last.seeing[1])) {
            let cells = next.link.ends[0] | next.link.ends[1];
            let targets = (chain[0].seeing[0] & next.seeing[1]) - used;
            let is_last = chain.len() + 1 == self.length;
            if used.meets(cells) || (is_last && targets.is_empty()) {
                continue;
            }
            chain.push(*next);
            if is_last {
                let step = self.step(chain.iter().map(|directed| directed.link).collect(), targets);
                keep_easier(self.best, step.filter(self.wanted));
            } else {
                self.extend(chain);
            }
            chain.pop();
        }
    }

    fn step(&self, links: Vec<StrongLink>, targets: CellSet) -> Option<Step> {
        let (technique, tenths) = name(&links);
        let eliminations = self.position.candidates(targets, self.digit);
        Step::removing(self.position, technique, tenths, eliminations, || Proof::StrongLinks {
            digit: self.digit,
            links,
        })
    }
}

fn name(links: &[StrongLink]) -> (Technique, u8) {
    let is_grouped = |link: &StrongLink| (link.ends[0] | link.ends[1]).len() > 2;
    let in_box = |link: &StrongLink| !matches!(link.house.kind(), HouseKind::Row | HouseKind::Column);
    let (grouped, boxed) = (links.iter().any(is_grouped), links.iter().any(in_box));
    let parallel = !boxed && links.iter().all(|link| link.house.kind() == links[0].house.kind());
    let shape = match (grouped, boxed, parallel) {
        (true, ..) => 3,
        (_, true, _) => 2,
        (.., false) => 1,
        _ => 0,
    };
    if links.len() > 2 {
        return (Technique::XChain, 54 + shape);
    }
    let technique = match shape {
        0 => Technique::Skyscraper,
        1 => Technique::TwoStringKite,
        2 => Technique::TurbotFish,
        _ if links.iter().all(|link| is_grouped(link) == in_box(link)) => Technique::EmptyRectangle,
        _ => Technique::GroupedTurbot,
    };
    (technique, 40 + shape)
}
