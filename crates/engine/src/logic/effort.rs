//! How long a puzzle takes people. Most of the time goes on looking for the next move, which is
//! slow when many cells are open and few of them are hidden singles.

use super::{Rating, position::Position};
use crate::layout::{Geometry, MOST_HOUSES};
use crate::{Candidate, Cell, CellMap, CellSet, Digit, DigitSet, Puzzle, random::Random};
use fearless_simd::{Level, dispatch};

// Least squares on the logarithm of players' mean times: see `docs/reference/ratings.md`.
const SCALE_SECONDS: f64 = 15.7;
const RATING_POWER: f64 = 0.3;
const SEARCH_POWER: f64 = 0.6;

/// Players take their moves in different orders, so several orders are averaged.
const PLAYTHROUGHS: u32 = 8;

pub(super) fn seconds(puzzle: &Puzzle, rating: Rating) -> u32 {
    let (start, mut random) = (Position::of(puzzle), Random::new(0, 0));
    let homes = CellMap::from_fn(start.open(), |cell| {
        let mut own = ByHouse::default();
        start.geometry().houses_of(cell).for_each(|house| own.0[usize::from(house.index())] = 1);
        own
    });
    let player = Player::new(&start, &homes);
    // Compiled for each SIMD level, so that the counts of all houses fit one vector where they can.
    let play = |_| dispatch!(Level::new(), _ => player.clone().search_cost(puzzle, &mut random));
    let search: f64 = (0..PLAYTHROUGHS).map(play).sum();
    let search = search / f64::from(PLAYTHROUGHS);
    // libm gives the same bits on every platform, and matched batches depend on them.
    (SCALE_SECONDS * libm::pow(rating.value(), RATING_POWER) * libm::pow(search, SEARCH_POWER)).round() as u32
}

/// A number for each house, in an array that the compiler makes vectors of.
#[derive(Clone, Copy)]
struct ByHouse([u8; MOST_HOUSES]);

impl Default for ByHouse {
    fn default() -> Self {
        Self([0; _])
    }
}

/// One play-through. It keeps counts that a move can update without a branch.
#[derive(Clone)]
struct Player<'a> {
    geometry: &'a Geometry,
    /// For each cell, 1 for each of its houses.
    homes: &'a CellMap<ByHouse>,
    open: CellSet,
    /// For each digit, the cells that no digit rules it out of, whether or not they are still open.
    places: [CellSet; Digit::MOST],
    /// For each digit, how many of those are open in each house.
    counts: [ByHouse; Digit::MOST],
    options: CellMap<DigitSet>,
}

impl<'a> Player<'a> {
    fn new(start: &'a Position, homes: &'a CellMap<ByHouse>) -> Self {
        let (places, mut counts) = (start.all_candidates().0, [ByHouse::default(); _]);
        for (counts, places) in counts.iter_mut().zip(places) {
            places.iter().for_each(|cell| add(counts, &homes[cell], 1));
        }
        let options = CellMap::from_fn(start.open(), |cell| start.options(cell));
        Self { geometry: start.geometry(), homes, open: start.open(), places, counts, options }
    }

    #[inline(always)]
    fn search_cost(mut self, puzzle: &Puzzle, random: &mut Random) -> f64 {
        let mut cost = 0.0;
        for open in (1..=self.open.len()).rev() {
            let mut singles = [0; MOST_HOUSES];
            for counts in &self.counts[..self.geometry.size.side()] {
                singles.iter_mut().zip(&counts.0).for_each(|(singles, &count)| *singles += u8::from(count == 1));
            }
            let count: usize = singles.iter().map(|&count| usize::from(count)).sum();
            cost += open as f64 / (1 + count) as f64;
            // With no single, the player is taken to work out the cell with fewest candidates.
            let cell = match count {
                0 => self.open.iter().min_by_key(|&cell| self.options[cell].len()),
                _ => self.single(&singles, random.below(count)),
            };
            let Some(next) = cell.and_then(|cell| puzzle.answer(cell)) else { break };
            self.place(next);
        }
        cost
    }

    /// The cell of one of the hidden singles, which are counted by house and then by digit.
    #[inline(always)]
    fn single(&self, singles: &[u8], mut place: usize) -> Option<Cell> {
        let mut house = 0;
        while place >= usize::from(singles[house]) {
            place -= usize::from(singles[house]);
            house += 1;
        }
        let lone = (0..self.geometry.size.side())
            .fold(0, |digits, digit| digits | u16::from(self.counts[digit].0[house] == 1) << digit);
        let digit = DigitSet::from_bits(lone).iter().nth(place)?;
        (self.places[digit.index()] & self.open & self.geometry.houses[house]).first()
    }

    #[inline(always)]
    fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let (homes, options) = (self.homes, self.options[cell]);
        for (counts, other) in self.counts.iter_mut().zip(self.geometry.size.digits()) {
            add(counts, &homes[cell], -i8::from(options.contains(other)));
        }
        self.open -= cell;
        let rivals = self.places[digit.index()] & self.open & self.geometry.peers(cell);
        self.places[digit.index()] -= rivals;
        for rival in rivals {
            self.options[rival] -= digit;
            add(&mut self.counts[digit.index()], &homes[rival], -1);
        }
    }
}

#[inline(always)]
fn add(counts: &mut ByHouse, more: &ByHouse, times: i8) {
    for (count, more) in counts.0.iter_mut().zip(more.0) {
        *count = count.wrapping_add_signed(more as i8 * times);
    }
}
