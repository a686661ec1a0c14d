//! A set of cells as one 128-bit vector, and the shifts that the search is made of.
//!
//! Each 32-bit lane holds one band: three rows of nine bits. The fourth lane repeats the first,
//! so that no test has to mask it out. In the octal constants a digit is three cells of one row
//! within one box (a triad), and a group of three digits is a row.

use crate::board::CellSet;
use fearless_simd::{Simd, prelude::*, u32x4};

pub(super) type Bands<S> = u32x4<S>;

pub(super) const BAND: u32 = 0o777_777_777;

pub(super) const fn lanes(cells: CellSet) -> [u32; 4] {
    let bits = cells.bits();
    let first = bits as u32 & BAND;
    [first, (bits >> 27) as u32 & BAND, (bits >> 54) as u32, first]
}

/// The cells as a plain number, with each band at a multiple of 32 bits.
#[inline(always)]
pub(super) fn spread_bits([top, middle, bottom, _]: [u32; 4]) -> (u64, u32) {
    (u64::from(top) | u64::from(middle) << 32, bottom)
}

#[inline(always)]
pub(super) fn is_empty<S: Simd>(cells: Bands<S>) -> bool {
    cells.simd_eq(0).all_true()
}

/// Each band takes the value of the one below it.
#[inline(always)]
pub(super) fn next_band<S: Simd>(cells: Bands<S>) -> Bands<S> {
    [cells[1], cells[2], cells[0], cells[1]].simd_into(cells.simd)
}

/// The bit patterns that the sweeps need, made once for a search.
#[derive(Clone, Copy)]
pub(super) struct Masks<S: Simd> {
    pub band: Bands<S>,
    pub first_row: Bands<S>,
    pub triad_starts: Bands<S>,
    pub row_starts: Bands<S>,
    row_ends: Bands<S>,
    all_but_row_ends: Bands<S>,
    first_two_boxes: Bands<S>,
    last_box: Bands<S>,
    first_two_columns: Bands<S>,
    last_columns: Bands<S>,
}

impl<S: Simd> Masks<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self {
            band: Bands::splat(simd, BAND),
            first_row: Bands::splat(simd, 0o777),
            triad_starts: Bands::splat(simd, 0o111_111_111),
            row_starts: Bands::splat(simd, 0o001_001_001),
            row_ends: Bands::splat(simd, 0o400_400_400),
            all_but_row_ends: Bands::splat(simd, 0o377_377_377),
            first_two_boxes: Bands::splat(simd, 0o077_077_077),
            last_box: Bands::splat(simd, 0o700_700_700),
            first_two_columns: Bands::splat(simd, 0o333_333_333),
            last_columns: Bands::splat(simd, 0o444_444_444),
        }
    }

    /// Each row takes the value of the next one in its band.
    #[inline(always)]
    pub fn next_row(&self, cells: Bands<S>) -> Bands<S> {
        (cells >> 9 | cells << 18) & self.band
    }

    /// Each triad takes the value of the next one in its row.
    #[inline(always)]
    pub fn next_box(&self, cells: Bands<S>) -> Bands<S> {
        cells >> 3 & self.first_two_boxes | cells << 6 & self.last_box
    }

    /// Each cell takes the value of the next one in its triad.
    #[inline(always)]
    pub fn next_column(&self, cells: Bands<S>) -> Bands<S> {
        cells >> 1 & self.first_two_columns | cells << 2 & self.last_columns
    }

    /// The whole of each row that has a member. Exact if no row has both its last cell and another.
    #[inline(always)]
    pub fn rows_of(&self, cells: Bands<S>) -> Bands<S> {
        let carried = (cells + self.all_but_row_ends) & self.row_ends;
        (carried + carried) - (carried >> 8)
    }
}
