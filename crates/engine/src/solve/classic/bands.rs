//! A set of cells as one 128-bit vector, and the shifts that the search is made of.
//!
//! Each 32-bit lane holds one band: three rows of nine bits. The fourth lane repeats the first,
//! so that no test has to mask it out. In the octal constants a digit is three cells of one row
//! within one box (a triad), and a group of three digits is a row.

use fearless_simd::{Simd, prelude::*, u8x16, u8x64, u32x4, u32x16};
use std::ops::{Add, Mul, Sub};

pub(super) type Bands<S> = u32x4<S>;

/// One set of cells, or three side by side. Arithmetic moves no bit from one of them to another.
pub(super) trait Sets<S: Simd>:
    SimdInt<S, Element = u32, Block = Bands<S>> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self>
{
    /// Each band takes the value of the one below it.
    fn next_band(self) -> Self;

    /// The coverage of all the sets together.
    fn merged(coverage: Coverage<Self>) -> Coverage<Bands<S>>;
}

impl<S: Simd> Sets<S> for Bands<S> {
    #[inline(always)]
    fn next_band(self) -> Self {
        [self[1], self[2], self[0], self[1]].simd_into(self.simd)
    }

    #[inline(always)]
    fn merged(coverage: Coverage<Self>) -> Coverage<Self> {
        coverage
    }
}

/// Three sets of cells in 512 bits. The last quarter is never read.
pub(super) type Wide<S> = u32x16<S>;

/// Whether the processor has vectors of 256 bits or more, with which [`Wide`] pays.
pub(super) const fn has_wide_vectors<S: Simd>() -> bool {
    <S::u32s as SimdBase<S>>::LEN >= 8
}

#[inline(always)]
pub(super) fn side_by_side<S: Simd>([first, second, third]: [Bands<S>; 3]) -> Wide<S> {
    first.combine(second).combine(third.combine(third))
}

#[inline(always)]
pub(super) fn apart<S: Simd>(sets: Wide<S>) -> [Bands<S>; 3] {
    let (front, back) = sets.split();
    let (first, second) = front.split();
    [first, second, back.split().0]
}

impl<S: Simd> Sets<S> for Wide<S> {
    #[inline(always)]
    fn next_band(self) -> Self {
        let bytes = u8x16::from_slice(self.simd, &[4, 5, 6, 7, 8, 9, 10, 11, 0, 1, 2, 3, 4, 5, 6, 7]);
        self.swizzle_dyn_within_blocks(u8x64::block_splat(bytes))
    }

    #[inline(always)]
    fn merged(coverage: Coverage<Self>) -> Coverage<Bands<S>> {
        let (mut merged, [first, second, third]) = (Coverage::of(&apart(coverage.any)), apart(coverage.several));
        merged.several |= first | second | third;
        merged
    }
}

/// The cells that are in at least one of some sets, and those in at least two.
#[derive(Clone, Copy)]
pub(super) struct Coverage<V> {
    pub any: V,
    pub several: V,
}

impl<V> Coverage<V> {
    #[inline(always)]
    pub fn of<S: Simd>(sets: &[V]) -> Self
    where
        V: Sets<S>,
    {
        let mut coverage = Self { any: sets[0] | sets[1], several: sets[0] & sets[1] };
        for &set in &sets[2..] {
            coverage.add(set);
        }
        coverage
    }

    #[inline(always)]
    pub fn add<S: Simd>(&mut self, set: V)
    where
        V: Sets<S>,
    {
        self.several |= self.any & set;
        self.any |= set;
    }
}

pub(super) const BAND: u32 = 0o777_777_777;

/// From a bit for each cell in reading order.
pub(super) const fn lanes(bits: u128) -> [u32; 4] {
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

/// The bit patterns that the sweeps need, made once for a search.
#[derive(Clone, Copy)]
pub(super) struct Masks<V> {
    pub band: V,
    pub first_row: V,
    pub triad_starts: V,
    pub row_starts: V,
    pub row_ends: V,
    all_but_row_ends: V,
    first_two_boxes: V,
    last_box: V,
    first_two_columns: V,
    last_columns: V,
}

impl<V> Masks<V> {
    #[inline(always)]
    pub fn new<S: Simd>(simd: S) -> Self
    where
        V: Sets<S>,
    {
        Self {
            band: V::splat(simd, BAND),
            first_row: V::splat(simd, 0o777),
            triad_starts: V::splat(simd, 0o111_111_111),
            row_starts: V::splat(simd, 0o001_001_001),
            row_ends: V::splat(simd, 0o400_400_400),
            all_but_row_ends: V::splat(simd, 0o377_377_377),
            first_two_boxes: V::splat(simd, 0o077_077_077),
            last_box: V::splat(simd, 0o700_700_700),
            first_two_columns: V::splat(simd, 0o333_333_333),
            last_columns: V::splat(simd, 0o444_444_444),
        }
    }

    /// Each row takes the value of the next one in its band.
    #[inline(always)]
    pub fn next_row<S: Simd>(&self, cells: V) -> V
    where
        V: Sets<S>,
    {
        (cells >> 9 | cells << 18) & self.band
    }

    /// Each triad takes the value of the next one in its row.
    #[inline(always)]
    pub fn next_box<S: Simd>(&self, cells: V) -> V
    where
        V: Sets<S>,
    {
        cells >> 3 & self.first_two_boxes | cells << 6 & self.last_box
    }

    /// Each cell takes the value of the next one in its triad.
    #[inline(always)]
    pub fn next_column<S: Simd>(&self, cells: V) -> V
    where
        V: Sets<S>,
    {
        cells >> 1 & self.first_two_columns | cells << 2 & self.last_columns
    }

    /// The whole of each row that has a member. Exact if no row has both its last cell and another.
    #[inline(always)]
    pub fn rows_of<S: Simd>(&self, cells: V) -> V
    where
        V: Sets<S>,
    {
        let carried = (cells + self.all_but_row_ends) & self.row_ends;
        (carried + carried) - (carried >> 8)
    }
}
