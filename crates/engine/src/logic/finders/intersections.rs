//! A digit that, within one house, is confined to where it crosses another.

use crate::board::{Digit, House, HouseKind};
use crate::logic::{Step, Technique, position::Position, step::Proof};

pub fn pointing(position: &Position) -> Option<Step> {
    all(position, House::blocks()).next()
}

pub fn claiming(position: &Position) -> Option<Step> {
    all(position, House::lines()).next()
}

pub(super) fn all(position: &Position, bases: impl Iterator<Item = House>) -> impl Iterator<Item = Step> {
    bases.flat_map(move |base| Digit::all().filter_map(move |digit| locked_in(position, base, digit)))
}

fn locked_in(position: &Position, base: House, digit: Digit) -> Option<Step> {
    let places = position.places(digit) & base;
    if places.only().is_some() {
        return None;
    }
    let cover = places.shared_houses().find(|&house| house != base)?;
    let (technique, tenths) = match base.kind() {
        HouseKind::Box => (Technique::Pointing, 26),
        _ => (Technique::Claiming, 28),
    };
    let eliminations = position.candidates(cover.cells() - base, digit);
    Step::removing(position, technique, tenths, eliminations, || Proof::Locked { digit, base, cover })
}
