//! The modern kinds and their mixes, and logic that follows every constraint.

use crate::{generated, generating::lowest_level, steps::assert_sound};
use ninefold_engine::{
    Cell, CellSet, Clue, GenerateError, Grid, Layout, Level, Place, Puzzle, Recipe, Rules, Setup, Size,
};
use ninefold_engine::{Solutions, Symmetry, Variant};

fn nine(words: &str) -> Variant {
    Variant::new(words.parse().unwrap(), Size::Nine)
}

#[test]
fn each_is_of_its_kind_and_level_and_needs_each_of_its_rules() {
    let mixes = ["thermo,anti-knight", "arrow,kropki", "killer,whispers", "diagonal,renban,xv"];
    let modern = Variant::generated().filter(|variant| !variant.rules.is_traditional());
    let alone = modern.flat_map(|variant| variant.levels().map(move |level| (variant, level)));
    for (variant, level) in alone.chain(mixes.map(|mix| (nine(mix), Level::Hard))) {
        let (puzzle, name) = (generated((variant, level), 3), format!("{variant} {level}"));
        assert_eq!((puzzle.layout().variant(), puzzle.grade().level), (variant, level), "{name}");
        assert_eq!(puzzle.setup().prove().as_ref(), Ok(&puzzle), "{name}");
        assert_eq!(Puzzle::from_bytes(&puzzle.to_bytes()).as_ref(), Ok(&puzzle), "{name}");
        let walkthrough = puzzle.walkthrough();
        walkthrough.steps.iter().for_each(|step| assert_sound(&puzzle, step));
        let needed = walkthrough.steps.iter().map(|step| lowest_level(step.technique())).max().unwrap();
        // A naked single is fair in an Easy puzzle too.
        assert!((level.min(Level::Hard)..=level.max(Level::Medium)).contains(&needed), "{name} takes {needed} hints");
        assert_eq!(&walkthrough.end, puzzle.solution(), "{name}");
        for rule in variant.rules.iter() {
            let without = Setup::new(puzzle.layout().clone().switched(rule, false), *puzzle.givens());
            assert!(matches!(without.solve_within(u64::MAX), Some(Solutions::Several(..))), "{name}: {rule}");
        }
    }
}

#[test]
fn clues_keep_the_symmetry_that_is_asked_for_and_lines_keep_clear_of_each_other() {
    let turned = |cell: Cell| Size::Nine.cell_at(cell.column(), 8 - cell.row()).unwrap();
    for kind in ["thermo", "whispers", "kropki", "quadruple", "little-killer"] {
        let recipe = Recipe::level(Level::Medium).with_variant(nine(kind)).with_symmetry(Symmetry::QuarterTurn);
        let puzzle = recipe.generate(1, 0).unwrap();
        let clues = puzzle.layout().clues();
        let all: Vec<_> = clues.iter().map(Clue::cell_set).chain([puzzle.givens().filled()]).collect();
        assert!(all.iter().all(|cells| all.contains(&cells.iter().map(turned).collect())), "{kind}");
        let lines = || clues.iter().filter(|clue| clue.rule.place() == Place::Lines);
        assert_eq!(
            lines().map(Clue::cell_set).collect::<CellSet>().len(),
            lines().map(|line| line.cells.len()).sum::<usize>()
        );
    }
}

#[test]
fn a_mix_that_cannot_be_is_refused_with_the_reason() {
    let error = |words| Recipe::level(Level::Hard).with_variant(nine(words)).check().unwrap_err();
    let words = "No 9×9 grid keeps these rules together: Non-consecutive and Windoku.";
    assert_eq!(error("windoku,thermo,non-consecutive").to_string(), words);
    assert_eq!(error("thermo,arrow,xv,renban"), GenerateError::Mix(3));
    assert_eq!(error("thermo,zipper"), GenerateError::Rules("zipper,thermo".parse::<Rules>().unwrap()));
}

#[test]
fn minimal_puzzles_with_a_few_cages_are_explained_to_the_end() {
    for seed in 0..20 {
        let killer = generated((nine("killer"), Level::Hard), seed);
        let cages = killer.layout().clues().iter().step_by(7).take(1 + seed as usize % 4).cloned();
        let layout = Layout::CLASSIC.with_all(cages).unwrap();
        let proved = |givens: Grid| Setup::new(layout.clone(), givens).prove();
        let cells = (0..81).map(|step| Size::Nine.cell((step * 37 + seed as usize) % 81).unwrap());
        let minimal = cells.fold(proved(*killer.solution()).unwrap(), |puzzle: Puzzle, cell| {
            let mut givens = *puzzle.givens();
            givens.set(cell, None);
            proved(givens).unwrap_or(puzzle)
        });
        let walkthrough = minimal.walkthrough();
        assert_eq!(&walkthrough.end, killer.solution(), "{}", minimal.setup());
        assert!(walkthrough.steps.iter().all(|step| step.replay(&minimal).is_ok()), "{}", minimal.setup());
    }
}
