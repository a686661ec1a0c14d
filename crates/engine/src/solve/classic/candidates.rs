//! Where each digit can still go, and what to guess when sweeps settle no more.

use super::bands::{self, Bands, Masks, Wide, is_empty};
use super::sweep::{Sweeping, settle};
use crate::Size;
use crate::board::{Candidate, Digit, Grid};
use fearless_simd::{Simd, mask8x32, prelude::*, u8x16, u8x32};

/// For each cell in reading order, itself and then its peers, in this solver's own form.
static CELL_AND_PEERS: [[[u32; 4]; 2]; 81] = {
    let mut table = [[[0; 4]; 2]; 81];
    let mut index = 0;
    while index < 81 {
        let (row, column) = (index / 9, index % 9);
        let (mut houses, mut along) = (0, 0);
        while along < 9 {
            let in_box = (row / 3 * 3 + along / 3) * 9 + column / 3 * 3 + along % 3;
            houses |= 1 << (row * 9 + along) | 1 << (along * 9 + column) | 1 << in_box;
            along += 1;
        }
        table[index] = [bands::lanes(1 << index), bands::lanes(houses & !(1 << index))];
        index += 1;
    }
    table
};

/// A candidate, by its cell's place in reading order and its digit's index.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    place: usize,
    digit: usize,
}

impl From<Candidate> for Guess {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        Self { place: Size::Nine.place(cell), digit: digit.index() }
    }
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
            let mut filled = 0;
            for row in 0..3 {
                filled |=
                    u8x16::from_slice(simd, grid.row(band * 3 + row)).simd_ne(0).to_bitmask() << (row * Digit::MOST);
            }
            while filled != 0 {
                let index = band * 3 * Digit::MOST + filled.trailing_zeros() as usize;
                filled &= filled - 1;
                let digit = usize::from(grid.0[index]) - 1;
                let [cell, peers] = &CELL_AND_PEERS[index / Digit::MOST * 9 + index % Digit::MOST];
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
    pub fn remove(&mut self, Guess { place, digit }: Guess) {
        let places = &mut self.0[digit];
        *places &= !Bands::from_slice(places.simd, &CELL_AND_PEERS[place][0]);
    }

    #[inline(always)]
    pub fn place(&mut self, Guess { place, digit }: Guess) {
        let simd = self.0[0].simd;
        let [cell, peers] = &CELL_AND_PEERS[place];
        let kept = self.0[digit] & !Bands::from_slice(simd, peers);
        for places in &mut self.0 {
            *places &= !Bands::from_slice(simd, cell);
        }
        self.0[digit] = kept;
    }

    /// Gives the cells that sweeping leaves open, or nothing on a contradiction.
    #[inline(always)]
    pub fn settle(&mut self, masks: &Masks<Bands<S>>, sweeping: Sweeping) -> Option<Bands<S>> {
        settle(&mut self.0, masks, sweeping)
    }

    /// Sweeps the three trios of digits side by side. Gives the open cells, or nothing on a contradiction.
    #[inline(always)]
    pub fn settle_wide(&mut self, sweeping: Sweeping) -> Option<Bands<S>> {
        let digits = &mut self.0;
        let simd = digits[0].simd;
        let mut trio = [Wide::splat(simd, 0); 3];
        for offset in 0..3 {
            trio[offset] = bands::side_by_side([digits[offset], digits[offset + 3], digits[offset + 6]]);
        }
        let open = settle(&mut trio, &Masks::new(simd), sweeping);
        for offset in 0..3 {
            [digits[offset], digits[offset + 3], digits[offset + 6]] = bands::apart(trio[offset]);
        }
        open
    }

    /// A candidate of the cell with the most open peers, among the cells with fewest candidates.
    #[inline(always)]
    pub fn best_guess(&self, open: Bands<S>) -> Guess {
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
        Guess { place: index, digit: digits.trailing_zeros() as usize }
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

    /// The digits of a solved position, put together from the cells that have each of their four bits.
    #[inline(always)]
    pub fn to_grid(self) -> Grid {
        let [one, two, three, four, five, six, seven, eight, nine] = self.0;
        let planes =
            [one | three | five | seven | nine, two | three | six | seven, four | five | six | seven, eight | nine];
        let simd = one.simd;
        let mut grid = [0; 81];
        for band in 0..3 {
            let mut values = u8x32::splat(simd, 0);
            for (bit, plane) in planes.iter().enumerate() {
                values = mask8x32::from_bitmask(simd, plane[band].into()).select(values | 1 << bit, values);
            }
            grid[band * 27..][..27].copy_from_slice(&values.as_slice()[..27]);
        }
        Grid::of_nine(&grid)
    }
}
