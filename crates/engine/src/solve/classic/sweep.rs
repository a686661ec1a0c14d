//! The branch-free sweep that narrows where each digit can go.
//!
//! It works on the digits three at a time. A vector of 128 bits holds one digit, so there are three turns. A wide
//! one holds a digit of each trio, so there is one.

use super::bands::{BAND, Bands, Coverage, Masks, Sets, is_empty};
use fearless_simd::Simd;

/// How to sweep, and for how long.
#[derive(Clone, Copy)]
pub(super) struct Sweeping {
    /// Whether a trio sees the cells that the ones before it have claimed. That saves some sweeps, but cannot be
    /// done in one turn.
    pub is_chained: bool,
    /// Whether to stop after one sweep.
    pub is_hasty: bool,
}

/// Sweeps until a sweep settles no further cell. Gives the cells that are still open, or nothing on a contradiction.
#[inline(always)]
pub(super) fn settle<S: Simd, V: Sets<S>, const N: usize>(
    digits: &mut [V; N],
    masks: &Masks<V>,
    Sweeping { is_chained, is_hasty }: Sweeping,
) -> Option<Bands<S>> {
    let mut open = V::merged(Coverage::of(digits)).several;
    loop {
        let clashes = sweep(digits, V::block_splat(open), masks, is_chained);
        let Coverage { any, several } = V::merged(Coverage::of(digits));
        if !is_empty(clashes | any ^ BAND) {
            return None;
        }
        if is_empty(several) {
            return fills_every_house(digits, masks).then_some(several);
        }
        if is_hasty || is_empty(open ^ several) {
            return Some(several);
        }
        open = several;
    }
}

/// Whether each digit is in every row, box and column. For a full grid that is the proof, at a third of a sweep's cost.
#[inline(always)]
fn fills_every_house<S: Simd, V: Sets<S>, const N: usize>(digits: &[V; N], masks: &Masks<V>) -> bool {
    let nothing = V::splat(digits[0].token(), 0);
    let (mut empty_rows, mut empty_boxes, mut shared_columns) = (nothing, nothing, nothing);
    for &places in digits {
        let columns = (places | places >> 9 | places >> 18) & masks.first_row;
        // Subtracting one from an empty row or triad sets its last bit.
        empty_rows |= (places - masks.row_starts) & !places;
        empty_boxes |= (columns - masks.triad_starts) & !columns;
        shared_columns |= columns & columns.next_band();
    }
    let faults = empty_rows & masks.row_ends | empty_boxes & 0o444 | shared_columns;
    is_empty(V::merged(Coverage { any: faults, several: nothing }).any)
}

/// Applies naked singles, locked candidates and hidden singles once to every digit.
/// The result is not empty if that showed a contradiction.
#[inline(always)]
fn sweep<S: Simd, V: Sets<S>, const N: usize>(
    digits: &mut [V; N],
    open: V,
    masks: &Masks<V>,
    is_chained: bool,
) -> Bands<S> {
    let nothing = V::splat(open.token(), 0);
    let mut claimed = Coverage { any: nothing, several: nothing };
    let mut borrows = nothing;
    let mut hidden = [nothing; N];
    for turn in 0..N / 3 {
        let first = turn * 3;
        let mut trio = [digits[first], digits[first + 1], digits[first + 2]];
        let taken = if is_chained { claimed.any } else { nothing };
        // A single clears only its row here; locking then clears its box and its column.
        for places in &mut trio {
            *places &= !(masks.rows_of(*places & !open) & open | taken);
        }
        lock_rows(&mut trio, masks);
        lock_columns(&mut trio, masks);
        for (offset, places) in trio.into_iter().enumerate() {
            let lowered = places - masks.row_starts;
            let singles = places & !masks.rows_of((places & lowered) >> 1);
            borrows |= lowered;
            claimed.add(singles);
            hidden[first + offset] = singles;
            digits[first + offset] = places;
        }
    }
    // A band with no place left for a digit borrowed from its top bit.
    claimed.several |= borrows >> 31;
    let claimed = V::merged(claimed);
    for (places, singles) in digits.iter_mut().zip(hidden) {
        *places = *places & !V::block_splat(claimed.any) | singles;
    }
    claimed.several
}

/// In a band, a digit takes one triad from each row and each box. Keeps the triads that are part
/// of such a choice. Three digits share one vector, in the three bits of each triad.
#[inline(always)]
fn lock_rows<S: Simd, V: Sets<S>>(trio: &mut [V; 3], masks: &Masks<V>) {
    let mut triads = V::splat(trio[0].token(), 0);
    for (shift, &places) in (0..).zip(trio.iter()) {
        triads |= ((places | places >> 1 | places >> 2) & masks.triad_starts) << shift;
    }
    let second = masks.next_box(triads);
    let third = masks.next_box(second);
    let possible = masks.next_row(second & masks.next_row(third) | third & masks.next_row(second));
    for (shift, places) in (0..).zip(trio) {
        let starts = possible >> shift & masks.triad_starts;
        *places &= (starts << 3) - starts;
    }
}

/// Applies locked candidates to the columns and boxes of each stack. Three digits share one vector, a row each.
#[inline(always)]
fn lock_columns<S: Simd, V: Sets<S>>(trio: &mut [V; 3], masks: &Masks<V>) {
    let mut columns = V::splat(trio[0].token(), 0);
    for (row, &places) in (0..).zip(trio.iter()) {
        columns |= ((places | places >> 9 | places >> 18) & masks.first_row) << (row * 9);
    }
    let second = masks.next_column(columns);
    let third = masks.next_column(second);
    let possible = (second & third.next_band() | third & second.next_band()).next_band();
    for (row, places) in (0..).zip(trio) {
        *places &= (possible >> (row * 9) & masks.first_row) * masks.row_starts;
    }
}
