//! A digit that, within one house, is confined to where it crosses another.

use super::Wanted;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Digit, Unit};

pub fn pointing(position: &Position, wanted: Wanted) -> Option<Step> {
    all(position, position.geometry().blocks()).find(wanted)
}

pub fn claiming(position: &Position, wanted: Wanted) -> Option<Step> {
    all(position, position.geometry().lines()).find(wanted)
}

/// With diagonals, regions or cages, a cell can see all of a digit's places in a house without a house in common.
pub fn common_peers(position: &Position, wanted: Wanted) -> Option<Step> {
    if position.geometry().layout.is_plain() {
        return None;
    }
    position.houses().find_map(|house| {
        Digit::all().find_map(|digit| {
            let places = Some(position.places(digit) & house).filter(|places| !places.is_empty())?;
            let eliminations = position.candidates(position.geometry().common_peers(places), digit);
            Step::removing(position, Technique::CommonPeer, 29, eliminations, || Proof::CommonPeers(digit, house))
                .filter(wanted)
        })
    })
}

pub(super) fn all<'a>(position: &'a Position, bases: &'a [Unit]) -> impl Iterator<Item = Step> {
    bases.iter().flat_map(move |&base| Digit::all().filter_map(move |digit| locked_in(position, base, digit)))
}

fn locked_in(position: &Position, base: Unit, digit: Digit) -> Option<Step> {
    let places = position.places(digit) & base;
    if places.only().is_some() {
        return None;
    }
    let cover = position.geometry().shared_houses(places).find(|&house| house != base)?;
    let (technique, tenths) = if base.is_block() { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
    let eliminations = position.candidates(cover.cells() - base, digit);
    Step::removing(position, technique, tenths, eliminations, || Proof::Locked { digit, base, cover })
}
