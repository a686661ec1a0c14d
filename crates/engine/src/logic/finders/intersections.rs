//! A digit that, within one house, is confined to where it crosses another.

use super::Wanted;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{Digit, House};

pub fn pointing(position: &Position, wanted: Wanted) -> Option<Step> {
    first(position, position.geometry().blocks(), wanted)
}

pub fn claiming(position: &Position, wanted: Wanted) -> Option<Step> {
    first(position, position.geometry().lines(), wanted)
}

fn first(position: &Position, bases: &[House], wanted: Wanted) -> Option<Step> {
    all(position, bases.iter().filter(|base| base.cells().meets(position.focus.cells))).find(wanted)
}

/// With further rules, a cell can see all of a digit's places in a house without a house in common.
pub fn common_peers(position: &Position, wanted: Wanted) -> Option<Step> {
    if position.layout().is_plain() {
        return None;
    }
    position.houses().find_map(|house| {
        position.digits().iter().find_map(|digit| {
            let places = Some(position.places(digit) & house).filter(|places| !places.is_empty())?;
            let eliminations = position.candidates(position.geometry().common_peers(places), digit);
            Step::removing(position, Technique::CommonPeer, 29, eliminations, || Proof::CommonPeers(digit, house))
                .filter(wanted)
        })
    })
}

pub(super) fn all<'a>(
    position: &'a Position,
    bases: impl IntoIterator<Item = &'a House>,
) -> impl Iterator<Item = Step> {
    let locked_in = move |base: &'a House| {
        position.focus.digits.iter().filter_map(move |digit| Some((digit, base, cover(position, base, digit)?)))
    };
    bases.into_iter().flat_map(locked_in).filter_map(|(digit, base, cover)| {
        let (technique, tenths) = if base.is_block() { (Technique::Pointing, 26) } else { (Technique::Claiming, 28) };
        let eliminations = position.candidates(cover.cells() - base.cells(), digit);
        Step::removing(position, technique, tenths, eliminations, || Proof::Locked {
            digit,
            base: *base,
            cover: *cover,
        })
    })
}

/// Another house that has all of a digit's several places in `base`, and more besides.
fn cover<'a>(position: &'a Position, base: &House, digit: Digit) -> Option<&'a House> {
    let places = position.places(digit);
    let cover = position.geometry().crossing(base, places & base.cells())?;
    places.meets(cover.cells() - base.cells()).then_some(cover)
}
