//! Two almost locked sets (n cells of a house with n + 1 candidates) joined by a digit that only
//! one of them can hold. When one set is a single cell, the pair is a wing.

use super::Wanted;
use super::combinations::{cells_at, count, find_narrow_rows, options_by_position};
use super::keep_easier;
use crate::logic::{Step, Technique, position::Position, proof::Proof};
use crate::{CellSet, Digit, DigitSet, House};

#[derive(Clone, Copy)]
pub(super) struct AlmostLocked {
    pub cells: CellSet,
    pub digits: DigitSet,
    /// For each digit, its places outside the set that see all of its places inside.
    pub seeing: [CellSet; Digit::MOST],
}

impl AlmostLocked {
    fn new(position: &Position, cells: CellSet, digits: DigitSet) -> Self {
        let mut seeing = [CellSet::EMPTY; Digit::MOST];
        for digit in digits.iter() {
            let places = position.places(digit);
            seeing[digit.index()] = position.geometry().common_peers(places & cells) & places;
        }
        Self { cells, digits, seeing }
    }

    /// The digits that this set and the other both have, and that only one of them can hold.
    pub fn linking(&self, other: &Self, position: &Position) -> DigitSet {
        let is_exclusive =
            |digit: &Digit| (position.places(*digit) & other.cells).is_subset(self.seeing[digit.index()]);
        (self.digits & other.digits).iter().filter(is_exclusive).collect()
    }
}

/// A wing of `size` cells in all: three for XY and XYZ, four for WXYZ, five for VWXYZ.
pub fn wing(position: &Position, size: usize, wanted: Wanted) -> Option<Step> {
    let (tips, focus) = (sets_of(position, 1), position.focus.cells);
    let (mut best, mut near) = (None, Vec::<&AlmostLocked>::new());
    for house in position.houses() {
        // A wing is new only if one of its own cells has changed.
        let is_near = |tip: &&AlmostLocked| {
            let is_seen = || tip.digits.iter().any(|digit| tip.seeing[digit.index()].meets(house.cells()));
            focus.meets(tip.cells | house) && !tip.cells.meets(house.cells()) && is_seen()
        };
        near.clear();
        near.extend(tips.iter().filter(is_near));
        if near.is_empty() {
            continue;
        }
        for_each_set(position, house, size - 1, &mut |cells, digits| {
            let is_linked = |tip: &AlmostLocked| {
                tip.digits.iter().any(|digit| (position.places(digit) & cells).is_subset(tip.seeing[digit.index()]))
            };
            for tip in near.iter().filter(|tip| tip.digits.is_subset(digits) && is_linked(tip)) {
                if is_first_house(position, house, cells) {
                    keep_easier(
                        &mut best,
                        join(position, &AlmostLocked::new(position, cells, digits), tip).filter(wanted),
                    );
                }
            }
        });
    }
    best
}

/// The smallest pair of sets that removes something.
pub fn any_pair(position: &Position, wanted: Wanted) -> Option<Step> {
    const LARGEST: usize = 5;
    let sets: Vec<_> = (1..=LARGEST).map(|size| sets_of(position, size)).collect();
    let sizes = (4..=2 * LARGEST).flat_map(|total| (1..=total / 2).map(move |small| (total - small, small)));
    sizes.filter(|&(large, _)| large <= LARGEST).find_map(|(large, small)| {
        sets[large - 1]
            .iter()
            .find_map(|first| sets[small - 1].iter().find_map(|second| join(position, first, second).filter(wanted)))
    })
}

pub(super) fn sets_of(position: &Position, size: usize) -> Vec<AlmostLocked> {
    let mut sets = Vec::new();
    for house in position.houses() {
        for_each_set(position, house, size, &mut |cells, digits| {
            if is_first_house(position, house, cells) {
                sets.push(AlmostLocked::new(position, cells, digits));
            }
        });
    }
    sets
}

fn for_each_set(position: &Position, house: House, size: usize, visit: &mut impl FnMut(CellSet, DigitSet)) {
    find_narrow_rows(options_by_position(position, house), size, size + 1, &mut |positions, digits| {
        if count(digits) == size + 1 {
            visit(cells_at(house, positions), DigitSet::from_bits(digits));
        }
        None
    });
}

/// A set that lies in two houses is taken from the first alone.
fn is_first_house(position: &Position, house: House, cells: CellSet) -> bool {
    position.geometry().shared_houses(cells).next() == Some(house)
}

fn join(position: &Position, first: &AlmostLocked, second: &AlmostLocked) -> Option<Step> {
    let shared = first.digits & second.digits;
    if shared.len() < 2 || first.cells.meets(second.cells) {
        return None;
    }
    let linking = first.linking(second, position);
    let mut eliminations = Vec::new();
    let mut remove = |cells: CellSet, digit| eliminations.extend(cells.iter().map(|cell| cell.with(digit)));
    let in_either = match linking.len() {
        1 => shared - linking,
        2 => linking,
        _ => return None,
    };
    for digit in in_either.iter() {
        remove(first.seeing[digit.index()] & second.seeing[digit.index()], digit);
    }
    // With two links each set loses one of them, and so keeps all of its other digits.
    if linking.len() == 2 {
        for set in [first, second] {
            (set.digits - linking).iter().for_each(|digit| remove(set.seeing[digit.index()], digit));
        }
    }
    let (technique, tenths) = name(position, first.cells, second.cells, linking)?;
    let proof = || Proof::AlmostLocked { sets: [first.cells, second.cells], linking };
    Step::removing(position, technique, tenths, eliminations, proof)
}

fn name(position: &Position, body: CellSet, tip: CellSet, linking: DigitSet) -> Option<(Technique, u8)> {
    // Within one house the cells are a plain naked subset.
    if position.geometry().shared_houses(body | tip).next().is_some() {
        return None;
    }
    let widest = body.iter().map(|cell| position.options(cell).len()).max()?;
    Some(match (body.len(), tip.len(), widest) {
        (2, 1, _) if linking.len() > 1 => return None,
        (2, 1, 2) => (Technique::XyWing, 42),
        (2, 1, _) => (Technique::XyzWing, 44),
        (3, 1, 3) => (Technique::WxyzWing, 56),
        (3, 1, _) => (Technique::WxyzWing, 55),
        (4, 1, 3) => (Technique::VwxyzWing, 64),
        (4, 1, 5) => (Technique::VwxyzWing, 62),
        (4, 1, _) => (Technique::VwxyzWing, 63),
        _ => (Technique::AlsXz, 0),
    })
}
