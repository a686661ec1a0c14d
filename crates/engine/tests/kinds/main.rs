//! The kinds other than classic 9×9. The puzzles in `solo` are the output of Simon Tatham's Solo.

// proptest needs an operating system.
#![cfg(not(target_arch = "wasm32"))]

mod codes;
mod generating;
mod large;
mod modern;
mod oracle;
mod other_rules;
mod reading;
mod setters;
mod solving;
mod steps;

use ninefold_engine::{Level, Puzzle, Recipe, Setup, Variant, text};
use proptest::prelude::*;

const SOLO: [&str; 5] = [
    include_str!("solo/size-4.jsonl"),
    include_str!("solo/size-6.jsonl"),
    include_str!("solo/diagonal.jsonl"),
    include_str!("solo/jigsaw.jsonl"),
    include_str!("solo/killer.jsonl"),
];

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(9);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Every traditional variant but classic 9×9, at each of its levels.
fn recipes() -> Vec<(Variant, Level)> {
    let others = Variant::generated().filter(|&variant| variant != Variant::CLASSIC && variant.rules.is_traditional());
    others.flat_map(|variant| variant.levels().map(move |level| (variant, level))).collect()
}

fn generated((variant, level): (Variant, Level), seed: u64) -> Puzzle {
    Recipe::level(level).with_variant(variant).generate(seed, 0).unwrap()
}

fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    (proptest::sample::select(recipes()), any::<u64>()).prop_map(|(recipe, seed)| generated(recipe, seed)).no_shrink()
}

fn setups(text: &str) -> Vec<Setup> {
    text::scan(text)
        .into_iter()
        .map(|scanned| scanned.unwrap_or_else(|error| panic!("{error} in {text}")).setup())
        .collect()
}
