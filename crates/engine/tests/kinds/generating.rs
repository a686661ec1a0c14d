use crate::{generated, oracle, recipes};
use ninefold_engine::{
    CellSet, GenerateError, Level, Puzzle, Recipe, Rule, Rules, Setup, Size, Symmetry, Technique, Variant,
};
use std::collections::HashSet;

const SEEDS: u64 = 4;

/// The lowest level whose puzzles may need a technique, where that does not depend on its rating.
pub fn lowest_level(technique: Technique) -> Level {
    use Technique::*;
    match technique {
        LastCell | HiddenSingle | CageRemainder | ClueSingle => Level::Easy,
        NakedSingle | CageCombination | RuleOf45 => Level::Medium,
        _ if (ThermoBounds..=ClueLimits).contains(&technique) => Level::Medium,
        Pointing | Claiming | CommonPeer | NakedPair | HiddenPair | NakedTriple | HiddenTriple => Level::Hard,
        LockedInCage | InniesAndOuties | RequiredDigit => Level::Hard,
        _ => Level::Expert,
    }
}

/// The backtracker's solutions. A large Killer is too much for it, so it is then given the first digits that logic places.
fn backtracked(puzzle: &Puzzle) -> Vec<String> {
    let steps = puzzle.walkthrough().steps;
    let mut starts = steps.iter().filter(|step| step.placement().is_some()).step_by(12).map(|step| *step.grid());
    starts.find_map(|clues| oracle::solutions(&Setup::new(puzzle.layout().clone(), clues), 20_000)).unwrap()
}

#[test]
fn every_kind_keeps_the_promise_at_every_level() {
    for (recipe @ (variant, level), seed) in
        recipes().into_iter().flat_map(|recipe| (0..SEEDS).map(move |seed| (recipe, seed)))
    {
        let (puzzle, name) = (generated(recipe, seed), format!("{variant} {level} {seed}"));
        assert_eq!(backtracked(&puzzle), [variant.size.line(puzzle.solution())], "{name}");
        assert_eq!(puzzle.setup().prove(), Ok(puzzle.clone()), "{name}");
        assert_eq!((puzzle.layout().variant(), puzzle.grade().level), recipe, "{name}");
        assert!(variant.clue_band(level).unwrap().contains(&puzzle.givens().clue_count()), "{name}");
        let walkthrough = puzzle.walkthrough();
        assert_eq!(&walkthrough.end, puzzle.solution(), "{name}");
        let needed = walkthrough.steps.iter().map(|step| lowest_level(step.technique())).max().unwrap();
        assert!(needed <= level && needed >= level.min(Level::Hard), "{name} takes {needed} hints");
    }
}

fn is_in_one_piece(cells: CellSet) -> bool {
    let mut reached: Vec<_> = cells.first().into_iter().collect();
    for _ in cells {
        let touches = |cell: &ninefold_engine::Cell| {
            reached.iter().any(|other| cell.row().abs_diff(other.row()) + cell.column().abs_diff(other.column()) <= 1)
        };
        reached = cells.iter().filter(touches).collect();
    }
    reached.len() == cells.len()
}

#[test]
fn regions_and_cages_are_fresh_and_well_shaped() {
    for (kind, size) in
        [Rules::JIGSAW, Rules::KILLER].into_iter().flat_map(|kind| [(kind, Size::Six), (kind, Size::Nine)])
    {
        let puzzles: Vec<_> = (0..30).map(|seed| generated((Variant::new(kind, size), Level::Hard), seed)).collect();
        assert!(puzzles.iter().map(Puzzle::layout).collect::<HashSet<_>>().len() >= 28, "{kind} {size}");
        for layout in puzzles.iter().map(Puzzle::layout) {
            let (regions, cages) = (layout.blocks(), layout.sums());
            assert!(regions.iter().chain(cages.iter().map(|cage| &cage.cells)).all(|&cells| is_in_one_piece(cells)));
            if kind == Rules::KILLER {
                assert!(cages.iter().all(|cage| (2..=5).contains(&cage.cells.len())));
                assert_eq!(cages.iter().map(|cage| cage.cells).collect::<CellSet>(), size.cells());
            } else {
                assert!(
                    layout.clone().switched(Rule::REGIONS, false).blocks().iter().all(|block| !regions.contains(block))
                );
            }
        }
    }
}

#[test]
fn a_symmetry_holds_in_a_small_grid() {
    let recipe = Recipe::level(Level::Easy).with_variant(Variant::new(Rules::CLASSIC, Size::Six));
    let line = Size::Six.line(recipe.with_symmetry(Symmetry::QuarterTurn).generate(1, 0).unwrap().givens());
    let is_clue = |row: usize, column: usize| line.as_bytes()[row * 6 + column] != b'.';
    assert!((0..36).all(|cell| is_clue(cell / 6, cell % 6) == is_clue(cell % 6, 5 - cell / 6)), "{line}");
}

#[test]
fn what_a_kind_cannot_reach_is_refused_at_once() {
    let refusal = |recipe: Recipe, kind, size| recipe.with_variant(Variant::new(kind, size)).check().unwrap_err();
    let hard = Recipe::level(Level::Hard);
    assert_eq!(refusal(hard, Rules::CLASSIC, Size::Four).to_string(), "Classic 4×4 puzzles are made at Easy.");
    assert_eq!(refusal(hard, Rules::KILLER, Size::Four).to_string(), "Killer puzzles are made in 9×9 or 6×6.");
    assert!(matches!(refusal(Recipe::clues(30), Rules::JIGSAW, Size::Nine), GenerateError::CluesWithoutLevel(_)));
    assert!(matches!(
        refusal(hard.with_clues(5), Rules::KILLER, Size::Nine),
        GenerateError::CluesOutOfRange { most: 0, .. }
    ));
}
