//! Where each digit can still go, and the branch-free sweep that narrows it.

use super::bands::{self, Bands, Masks, is_empty, next_band};
use crate::board::{Candidate, Cell, CellSet, Grid};
use fearless_simd::{Simd, prelude::*};

/// For each cell, itself and then its peers.
static CELL_AND_PEERS: [[[u32; 4]; 2]; 81] = {
    let mut table = [[[0; 4]; 2]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::at(index);
        table[index] = [bands::lanes(CellSet::of(cell)), bands::lanes(cell.peers())];
        index += 1;
    }
    table
};

pub(super) enum Progress {
    Contradiction,
    Solved,
    /// Nothing more follows; this candidate is the best one to guess.
    Stuck(Candidate),
}

#[derive(Clone, Copy)]
pub(super) struct Candidates<S: Simd>([Bands<S>; 9]);

impl<S: Simd> Candidates<S> {
    #[inline(always)]
    pub fn new(simd: S, grid: &Grid) -> Self {
        let mut givens = Bands::splat(simd, 0);
        let mut own = [givens; 9];
        let mut seen = [givens; 9];
        for band in 0..3 {
            let values = &grid.0[band * 27..][..27];
            let front = fearless_simd::u8x16::from_slice(simd, &values[..16]);
            let back = fearless_simd::u8x16::from_slice(simd, &values[11..]);
            let mut filled = front.simd_ne(0).to_bitmask() | back.simd_ne(0).to_bitmask() << 11;
            while filled != 0 {
                let index = band * 27 + filled.trailing_zeros() as usize;
                filled &= filled - 1;
                let digit = usize::from(grid.0[index]) - 1;
                let [cell, peers] = &CELL_AND_PEERS[index];
                givens |= Bands::from_slice(simd, cell);
                own[digit] |= Bands::from_slice(simd, cell);
                seen[digit] |= Bands::from_slice(simd, peers);
            }
        }
        let open = givens ^ bands::BAND;
        for digit in 0..9 {
            own[digit] = (own[digit] | open) & !seen[digit];
        }
        Self(own)
    }

    #[inline(always)]
    pub fn remove(&mut self, candidate: Candidate) {
        let places = &mut self.0[candidate.digit.index()];
        *places &= !Bands::from_slice(places.simd, &CELL_AND_PEERS[candidate.cell.index()][0]);
    }

    #[inline(always)]
    pub fn place(&mut self, candidate: Candidate) {
        let simd = self.0[0].simd;
        let [cell, peers] = &CELL_AND_PEERS[candidate.cell.index()];
        let kept = self.0[candidate.digit.index()] & !Bands::from_slice(simd, peers);
        for places in &mut self.0 {
            *places &= !Bands::from_slice(simd, cell);
        }
        self.0[candidate.digit.index()] = kept;
    }

    /// Sweeps until a sweep settles no further cell.
    #[inline(always)]
    pub fn propagate(&mut self, masks: &Masks<S>) -> Progress {
        let (_, mut several) = self.count_candidates();
        loop {
            let before = several;
            let failed = self.sweep(several, masks);
            let any;
            (any, several) = self.count_candidates();
            if !is_empty(failed | any ^ masks.band) {
                return Progress::Contradiction;
            }
            if is_empty(before ^ several) {
                return if is_empty(several) { Progress::Solved } else { Progress::Stuck(self.best_guess(several)) };
            }
        }
    }

    /// The cells with at least one candidate, and those with at least two.
    #[inline(always)]
    fn count_candidates(&self) -> (Bands<S>, Bands<S>) {
        let (mut any, mut several) = (self.0[0] | self.0[1], self.0[0] & self.0[1]);
        for &places in &self.0[2..] {
            several |= any & places;
            any |= places;
        }
        (any, several)
    }

    /// Applies naked singles, locked candidates and hidden singles once to every digit.
    /// The result is not empty if that showed a contradiction.
    #[inline(always)]
    fn sweep(&mut self, open: Bands<S>, masks: &Masks<S>) -> Bands<S> {
        let nothing = Bands::splat(open.simd, 0);
        let (mut claimed, mut clashes, mut borrows) = (nothing, nothing, nothing);
        let mut hidden = [nothing; 9];
        for first in [0, 3, 6] {
            let mut trio = [self.0[first], self.0[first + 1], self.0[first + 2]];
            // A single clears only its row here; locking then clears its box and its column.
            for places in &mut trio {
                *places &= !(masks.rows_of(*places & !open) & open | claimed);
            }
            lock_rows(&mut trio, masks);
            lock_columns(&mut trio, masks);
            for (offset, places) in trio.into_iter().enumerate() {
                let lowered = places - masks.row_starts;
                let singles = places & !masks.rows_of((places & lowered) >> 1);
                borrows |= lowered;
                clashes |= claimed & singles;
                claimed |= singles;
                hidden[first + offset] = singles;
                self.0[first + offset] = places;
            }
        }
        for (places, singles) in self.0.iter_mut().zip(hidden) {
            *places = *places & !claimed | singles;
        }
        // A band with no place left for a digit borrowed from its top bit.
        clashes | borrows >> 31
    }

    /// A candidate of the cell with the most open peers, among the cells with fewest candidates.
    #[inline(always)]
    fn best_guess(&self, open: Bands<S>) -> Candidate {
        let nothing = Bands::splat(open.simd, 0);
        let (mut one, mut two, mut three) = (nothing, nothing, nothing);
        for &places in &self.0 {
            three |= two & places;
            two |= one & places;
            one |= places;
        }
        let pairs = two & !three;
        let choices = if is_empty(pairs) { self.fewest_candidates(open) } else { pairs };
        let (open_upper, open_lower) = bands::spread_bits(open.into());
        let (upper, lower) = bands::spread_bits(choices.into());
        let mut best = 0;
        for (mut cells, start) in [(upper & 0o777_777_777 | upper >> 32 << 27, 0), (u64::from(lower), 54)] {
            while cells != 0 {
                let index = start + cells.trailing_zeros();
                cells &= cells - 1;
                let (upper, lower) = bands::spread_bits(CELL_AND_PEERS[index as usize][1]);
                let score = (upper & open_upper).count_ones() + (lower & open_lower).count_ones();
                best = best.max(score << 8 | index);
            }
        }
        let index = best as usize & 0xff;
        let mut digits = 0_u32;
        for (digit, places) in self.0.iter().enumerate() {
            digits |= (places[index / 27] >> (index % 27) & 1) << digit;
        }
        Cell::at(index).with(crate::Digit::at(digits.trailing_zeros() as usize))
    }

    /// The open cells with three candidates or, failing that, all of them.
    #[inline(always)]
    fn fewest_candidates(&self, open: Bands<S>) -> Bands<S> {
        let mut at_least = [Bands::splat(open.simd, 0); 4];
        for &places in &self.0 {
            for count in (1..4).rev() {
                at_least[count] |= at_least[count - 1] & places;
            }
            at_least[0] |= places;
        }
        let triples = open & !at_least[3];
        if is_empty(triples) { open } else { triples }
    }

    /// The digits of a solved position.
    #[inline(always)]
    pub fn to_grid(self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (value, places) in (1..).zip(self.0) {
            for band in 0..3 {
                let mut cells = places[band];
                for _ in 0..3 {
                    grid.0[band * 27 + cells.trailing_zeros() as usize] = value;
                    cells &= cells - 1;
                }
            }
        }
        grid
    }
}

/// In a band, a digit takes one triad from each row and each box. Keeps the triads that are part
/// of such a choice. Three digits share one vector, in the three bits of each triad.
#[inline(always)]
fn lock_rows<S: Simd>(trio: &mut [Bands<S>; 3], masks: &Masks<S>) {
    let mut triads = Bands::splat(trio[0].simd, 0);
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

/// The same for the columns and boxes of each stack. Three digits share one vector, a row each.
#[inline(always)]
fn lock_columns<S: Simd>(trio: &mut [Bands<S>; 3], masks: &Masks<S>) {
    let mut columns = Bands::splat(trio[0].simd, 0);
    for (row, &places) in (0..).zip(trio.iter()) {
        columns |= ((places | places >> 9 | places >> 18) & masks.first_row) << (row * 9);
    }
    let second = masks.next_column(columns);
    let third = masks.next_column(second);
    let possible = next_band(second & next_band(third) | third & next_band(second));
    for (row, places) in (0..).zip(trio) {
        *places &= (possible >> (row * 9) & masks.first_row) * masks.row_starts;
    }
}
