//! How long a puzzle takes people. Most of the time goes on looking for the next move, which is
//! slow when many cells are open and few of them are hidden singles.

use super::{Rating, position::Position};
use crate::{Puzzle, random::Random};

// Least squares on the logarithm of players' mean times: see `docs/rating.md`.
const SCALE_SECONDS: f64 = 15.7;
const RATING_POWER: f64 = 0.3;
const SEARCH_POWER: f64 = 0.6;

/// Players take their moves in different orders, so several orders are averaged.
const PLAYTHROUGHS: u32 = 8;

pub(super) fn seconds(puzzle: &Puzzle, rating: Rating) -> u32 {
    let start = Position::of(puzzle);
    let mut random = Random::new(0, 0);
    let search: f64 = (0..PLAYTHROUGHS).map(|_| search_cost(start.clone(), puzzle, &mut random)).sum();
    let search = search / f64::from(PLAYTHROUGHS);
    // libm gives the same bits on every platform, and matched batches depend on them.
    (SCALE_SECONDS * libm::pow(rating.value(), RATING_POWER) * libm::pow(search, SEARCH_POWER)).round() as u32
}

fn search_cost(mut position: Position, puzzle: &Puzzle, random: &mut Random) -> f64 {
    let mut cost = 0.0;
    let mut lone_digits: Vec<_> = position.houses().map(|house| (house, position.lone_digits(house))).collect();
    while !position.is_solved() {
        let count: usize = lone_digits.iter().map(|(_, digits)| digits.len()).sum();
        cost += position.open().len() as f64 / (1 + count) as f64;
        // With no single, the player is taken to work out the cell with fewest candidates.
        let cell = match count {
            0 => position.open().iter().min_by_key(|&cell| position.options(cell).len()),
            _ => {
                let mut singles =
                    lone_digits.iter().flat_map(|(house, digits)| digits.iter().map(move |digit| (house, digit)));
                singles.nth(random.below(count)).and_then(|(&house, digit)| (position.places(digit) & house).first())
            }
        };
        let Some(next) = cell.and_then(|cell| puzzle.answer(cell)) else { break };
        let changed = position.changed_by(next);
        position.place(next);
        for (house, digits) in lone_digits.iter_mut().filter(|(house, _)| changed.meets(house.cells())) {
            *digits = position.lone_digits(*house);
        }
    }
    cost
}
