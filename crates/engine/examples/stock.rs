//! Finds practice puzzles for the techniques that random puzzles seldom need:
//!
//! ```sh
//! cargo run --release -p ninefold-engine --example stock > stock.txt
//! mv stock.txt crates/engine/src/logic/practice_stock.txt
//! ```
//!
//! A seed must keep its practice position, so keep the lines of a technique that has been released.

use ninefold_engine::{Puzzle, Technique};
use std::collections::{BTreeMap, BTreeSet};

const PUZZLES: u64 = 150_000;
/// A technique is rare if fewer than one puzzle in so many needs it.
const RARITY: usize = 12;
const KEPT: usize = 3;

fn main() {
    let mut found: BTreeMap<Technique, Vec<(usize, Puzzle)>> = BTreeMap::new();
    for puzzle in (0..PUZZLES).map(Puzzle::minimal) {
        let mut seen = BTreeSet::new();
        let mut eliminations = 0;
        for step in puzzle.walkthrough().steps {
            if seen.insert(step.technique()) {
                found.entry(step.technique()).or_default().push((eliminations, puzzle.clone()));
            }
            eliminations += step.eliminations().len();
        }
    }
    for (technique, mut puzzles) in found {
        eprintln!("{technique}: {}", puzzles.len());
        if puzzles.len() * RARITY < PUZZLES as usize {
            // The fewer eliminations come before it, the likelier a position survives a disguise.
            puzzles.sort_by_key(|&(eliminations, _)| eliminations);
            puzzles.iter().take(KEPT).for_each(|(_, puzzle)| println!("{} {}", technique.slug(), puzzle.givens()));
        }
    }
}
