//! The search under subsets, fish and almost locked sets: so many rows of a 9×9 table that
//! together touch only so many columns.

use crate::logic::{Step, position::Position};
use crate::{CellSet, DigitSet, Unit};

/// Calls `visit` with each choice of `size` non-empty rows whose union has at most `width` bits,
/// and that union, until it gives a step.
pub(super) fn find_narrow_rows(
    rows: [u16; 9],
    size: usize,
    width: usize,
    visit: &mut dyn FnMut(u16, u16) -> Option<Step>,
) -> Option<Step> {
    let usable = (0..9).filter(|&row| (1..=width).contains(&(rows[row].count_ones() as usize)));
    let usable = usable.fold(0, |usable, row| usable | 1 << row);
    Search { rows, width, visit }.extend(usable, size, 0, 0)
}

struct Search<'a> {
    rows: [u16; 9],
    width: usize,
    visit: &'a mut dyn FnMut(u16, u16) -> Option<Step>,
}

impl Search<'_> {
    fn extend(&mut self, usable: u16, missing: usize, chosen: u16, union: u16) -> Option<Step> {
        if missing == 0 {
            return (self.visit)(chosen, union);
        }
        bits(usable).find_map(|row| {
            let union = union | self.rows[row];
            let later = usable & !1 << row;
            let fits = union.count_ones() as usize <= self.width;
            fits.then(|| self.extend(later, missing - 1, chosen | 1 << row, union))?
        })
    }
}

/// The indices of the 1 bits.
pub(super) fn bits(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(|digit| digit.index())
}

/// The cells at these positions of a house.
pub(super) fn cells_at(house: Unit, positions: u16) -> CellSet {
    bits(positions).map(|position| house.cell(position)).collect()
}

/// For each position of a house, its candidates.
pub(super) fn options_by_position(position: &Position, house: Unit) -> [u16; 9] {
    std::array::from_fn(|index| position.options(house.cell(index)).bits())
}

pub(super) fn transposed(rows: [u16; 9]) -> [u16; 9] {
    let mut columns = [0; 9];
    for (row, mask) in rows.into_iter().enumerate() {
        bits(mask).for_each(|column| columns[column] |= 1 << row);
    }
    columns
}
