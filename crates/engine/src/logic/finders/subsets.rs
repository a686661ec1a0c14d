//! So many cells of a house that hold exactly so many digits, two to four.

use super::Wanted;
use super::combinations::{cells_at, find_narrow_rows, options_by_position, transposed};
use crate::logic::Technique::{HiddenPair, HiddenQuad, HiddenTriple, NakedPair, NakedQuad, NakedTriple};
use crate::logic::{Step, position::Position, proof::Proof};
use crate::{DigitSet, House};

pub fn naked(position: &Position, size: usize, wanted: Wanted) -> Option<Step> {
    let (technique, tenths) = [(NakedPair, 30), (NakedTriple, 36), (NakedQuad, 50)][size - 2];
    houses_with_room(position, size).find_map(|house| {
        find_narrow_rows(options_by_position(position, house), size, size, &mut |positions, digits| {
            let (cells, digits) = (cells_at(house, positions), DigitSet::from_bits(digits));
            let eliminations = position.candidates(house.cells() - cells, digits);
            let proof = || Proof::Subset { house, cells, digits, hidden: false };
            Step::removing(position, technique, tenths, eliminations, proof).filter(wanted)
        })
    })
}

pub fn hidden(position: &Position, size: usize, wanted: Wanted) -> Option<Step> {
    hidden_where(position, size, &|step| Some(step).filter(wanted))
}

/// The first hidden subset that `accept` turns into a step.
pub(super) fn hidden_where(position: &Position, size: usize, accept: &dyn Fn(Step) -> Option<Step>) -> Option<Step> {
    let (technique, tenths) = [(HiddenPair, 34), (HiddenTriple, 40), (HiddenQuad, 54)][size - 2];
    houses_with_room(position, size).find_map(|house| {
        find_narrow_rows(transposed(options_by_position(position, house)), size, size, &mut |digits, positions| {
            let (cells, digits) = (cells_at(house, positions), DigitSet::from_bits(digits));
            let eliminations = position.candidates(cells, DigitSet::ALL - digits);
            let proof = || Proof::Subset { house, cells, digits, hidden: true };
            accept(Step::removing(position, technique, tenths, eliminations, proof)?)
        })
    })
}

fn houses_with_room(position: &Position, size: usize) -> impl Iterator<Item = House> {
    position.houses_in_focus().filter(move |&house| (position.open() & house).len() > size)
}
