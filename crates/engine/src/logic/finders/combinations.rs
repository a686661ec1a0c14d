//! The search under subsets, fish and almost locked sets: so many rows of a square table that
//! together touch only so many columns.

use crate::logic::{Step, position::Position};
use crate::{CellSet, Digit, DigitSet, House};

/// Calls `visit` with each choice of `size` non-empty rows whose union has at most `width` bits,
/// and that union, until it gives a step.
pub(super) fn find_narrow_rows(
    rows: [u16; Digit::MOST],
    size: usize,
    width: usize,
    visit: &mut dyn FnMut(u16, u16) -> Option<Step>,
) -> Option<Step> {
    // With no table to look up, all rows are counted at once.
    let is_usable = |row: u16| (row != 0) & (row.count_ones() as u16 <= width as u16);
    let usable = rows.iter().zip(0..).fold(0, |usable, (&row, place)| usable | u16::from(is_usable(row)) << place);
    if count(usable) < size { None } else { Search { rows, width, visit }.extend(usable, size, 0, 0) }
}

struct Search<'a> {
    rows: [u16; Digit::MOST],
    width: usize,
    visit: &'a mut dyn FnMut(u16, u16) -> Option<Step>,
}

impl Search<'_> {
    fn extend(&mut self, mut usable: u16, missing: usize, chosen: u16, union: u16) -> Option<Step> {
        while count(usable) >= missing {
            let row = usable.trailing_zeros() as usize;
            usable &= usable - 1;
            let (chosen, union) = (chosen | 1 << row, union | self.rows[row]);
            let found = match missing {
                _ if count(union) > self.width => continue,
                1 => (self.visit)(chosen, union),
                _ => self.extend(usable, missing - 1, chosen, union),
            };
            if found.is_some() {
                return found;
            }
        }
        None
    }
}

/// The number of 1 bits, from a table, since not every processor counts them in one instruction.
pub(super) fn count(mask: u16) -> usize {
    static COUNTS: [u8; 256] = {
        let (mut counts, mut mask) = ([0; 256], 0_usize);
        while mask < 256 {
            counts[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        counts
    };
    mask.to_le_bytes().into_iter().map(|byte| usize::from(COUNTS[usize::from(byte)])).sum()
}

/// The indices of the 1 bits.
pub(super) fn bits(mask: u16) -> impl Iterator<Item = usize> + Clone {
    DigitSet::from_bits(mask).iter().map(|digit| digit.index())
}

/// The cells at these positions of a house.
pub(super) fn cells_at(house: House, positions: u16) -> CellSet {
    bits(positions).map(|position| house.cell(position)).collect()
}

/// For each position of a house, its candidates.
pub(super) fn options_by_position(position: &Position, house: House) -> [u16; Digit::MOST] {
    let mut options = [0; _];
    (0..position.geometry().size.side()).for_each(|index| options[index] = position.options(house.cell(index)).bits());
    options
}

pub(super) fn transposed(rows: [u16; Digit::MOST]) -> [u16; Digit::MOST] {
    let mut columns = [0; _];
    for (row, mask) in rows.into_iter().enumerate() {
        for (column, bits) in columns.iter_mut().enumerate() {
            *bits |= u16::from(mask & 1 << column != 0) << row;
        }
    }
    columns
}
