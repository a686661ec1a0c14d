//! The solver and the generator against plain oracles. These run natively and as WebAssembly,
//! so both SIMD paths are checked, and both must give the pinned puzzles.

mod common;

use ninefold_engine::{
    Cell, Digit, GenerateError, Grid, Layout, Level, Puzzle, Recipe, Setup, Size, Solutions, Symmetry,
};
use std::collections::BTreeSet;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// WebAssembly that is built beside the app has no words of its own.
fn install_words() {
    let (english, file) = ninefold_text::pack(|_| include_str!("../../text/locales/en.ftl")).unwrap().remove(0);
    ninefold_text::install(english, file).unwrap();
}

fn is_solution_of(solution: &Grid, grid: &Grid) -> bool {
    solution.clue_count() == 81
        && common::count_solutions(solution, 1) == 1
        && (solution.differences(grid) & grid.filled()).is_empty()
}

#[test]
fn the_solver_agrees_with_a_backtracker() {
    let mut kinds = [0; 3];
    for seed in 0..360 {
        let puzzle = if seed % 6 == 0 {
            Puzzle::minimal(seed)
        } else {
            Recipe::clues(28 + seed as usize % 20).generate(seed, 0).unwrap()
        };
        let mut grid = *puzzle.givens();
        // Blanks, repeats and wrong digits that repeat nothing.
        for change in 0..seed % 4 {
            let cell = Size::Nine.cell((seed * 31 + change * 47) as usize % 81).unwrap();
            let digit = [None, Layout::CLASSIC.candidates(&grid, cell).first(), None, Digit::new(1 + seed as u8 % 9)]
                [seed as usize / 4 % 4];
            grid.set(cell, digit);
        }
        let expected = common::count_solutions(&grid, 30);
        assert_eq!(Setup::classic(grid).count_solutions(30, 0).unwrap(), expected, "{grid}");
        kinds[expected.min(2)] += 1;
        match Setup::classic(grid).solve_within(0).unwrap() {
            Solutions::None => assert_eq!(expected, 0),
            Solutions::One(only) => assert!(expected == 1 && is_solution_of(&only, &grid)),
            Solutions::Several(a, b) => {
                assert!(expected > 1 && a != b && is_solution_of(&a, &grid) && is_solution_of(&b, &grid))
            }
        }
    }
    assert!(kinds.iter().all(|&count| count > 20), "{kinds:?}");
}

#[test]
fn empty_full_and_hostile_grids_are_answered() {
    assert_eq!(Setup::classic(Grid::EMPTY).count_solutions(1000, 0).unwrap(), 1000);
    let full = *Puzzle::easy(1).solution();
    assert_eq!(Setup::classic(full).solve_within(0).unwrap(), Solutions::One(full));
    assert_eq!(Setup::classic("1".repeat(81).parse::<Grid>().unwrap()).solve_within(0).unwrap(), Solutions::None);
    // 1, 2 and 3 must share two cells of the middle box, which a plain search takes ages to see.
    let crowded = [
        "...1.....",
        "...2.....",
        "...3.....",
        "123......",
        "....4....",
        "....5....",
        ".........",
        ".........",
        ".........",
    ];
    assert_eq!(Setup::classic(crowded.concat().parse::<Grid>().unwrap()).solve_within(0).unwrap(), Solutions::None);
}

#[test]
fn levels_are_true_to_both_columns() {
    for (index, level) in Level::GENERATED.into_iter().enumerate() {
        let mut counts = BTreeSet::new();
        for number in 0..40 {
            let puzzle = Recipe::level(level).generate(9, number).unwrap();
            let grade = puzzle.grade();
            counts.insert(puzzle.givens().clue_count());
            assert!(grade.level == level && grade.solved_by_logic, "{puzzle:?}");
            assert_eq!(level == Level::Master, (5.0..=7.5).contains(&grade.rating.value()));
            if number < 8 {
                assert_eq!(common::count_solutions(puzzle.givens(), 2), 1);
                assert_eq!(
                    (0..3).find(|&easiest| common::is_finished_by(puzzle.givens(), easiest)),
                    Some(index).filter(|&index| index < 3)
                );
            }
        }
        assert_eq!(counts, level.clue_band().unwrap().collect(), "{level}");
    }
    assert!((0..20).map(Puzzle::easy).all(|puzzle| puzzle.grade().level == Level::Easy));
}

#[test]
fn every_clue_count_is_met_exactly() {
    for count in Recipe::CLUE_RANGE {
        let puzzle = Recipe::clues(count).generate(3, 0).unwrap();
        assert_eq!(puzzle.givens().clue_count(), count);
        assert_eq!(puzzle.setup().solve_within(0).unwrap(), Solutions::One(*puzzle.solution()));
        assert!(puzzle.grade().level <= Level::Master);
    }
}

#[test]
fn symmetries_hold_at_every_level() {
    type Image = fn(usize, usize) -> (usize, usize);
    let images: [Image; 4] = [|r, c| (8 - r, 8 - c), |r, c| (c, 8 - r), |r, c| (r, 8 - c), |r, c| (c, r)];
    for (&symmetry, image) in Symmetry::ALL[1..].iter().zip(images) {
        for level in Level::GENERATED {
            let puzzle = Recipe::level(level).with_symmetry(symmetry).generate(5, 0).unwrap();
            let given = puzzle.givens().filled();
            let mirrored = given.iter().map(|cell| image(cell.row(), cell.column()));
            assert_eq!(given, mirrored.map(|(row, column)| Size::Nine.cell_at(row, column).unwrap()).collect());
            assert!(puzzle.grade().level == level && level.clue_band().unwrap().contains(&given.len()));
        }
    }
}

#[test]
fn requests_that_cannot_be_met_say_why() {
    install_words();
    let error = |recipe: Recipe| recipe.generate(1, 0).unwrap_err().to_string();
    assert_eq!(error(Recipe::clues(21)), "Choose 22 to 60 clues.");
    assert_eq!(error(Recipe::level(Level::Easy).with_clues(30)), "Choose 41 to 46 clues for Easy puzzles.");
    assert_eq!(Recipe::level(Level::Extreme).generate(1, 0), Err(GenerateError::Extreme));
    assert!(error(Recipe::clues(30).with_symmetry(Symmetry::QuarterTurn)).contains("multiple of four"));
}

#[test]
fn a_matched_batch_is_a_fair_race() {
    let recipe = Recipe::level(Level::Hard).matched(4).unwrap();
    let puzzles: Vec<_> = (0..8).map(|index| recipe.generate(4, index).unwrap()).collect();
    assert_eq!(
        puzzles
            .iter()
            .map(|puzzle| (puzzle.givens().clue_count(), puzzle.grade().rating))
            .collect::<BTreeSet<_>>()
            .len(),
        1
    );
    let efforts: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.grade().effort).collect();
    assert!(efforts.last().unwrap() * 100 <= efforts.first().unwrap() * 111, "{efforts:?}");
}

/// Seeds and daily puzzles are promises: a change to the solver's guesses or the generator breaks this.
#[test]
fn a_seed_gives_the_same_puzzles_everywhere() {
    let describe = |level| {
        let puzzle = Recipe::level(level).generate(2024, 1).unwrap();
        format!("{} {} {}\n", puzzle.givens(), puzzle.grade().rating, puzzle.grade().effort)
    };
    assert_eq!(Level::GENERATED.map(describe).concat(), include_str!("fixtures/seed-2024.txt"));
}

/// So does a change to the general solver's guesses, or to how regions and cages are laid.
#[test]
fn a_seed_gives_the_same_puzzles_of_other_kinds_everywhere() {
    let mut lines = String::new();
    for variant in ninefold_engine::Variant::generated().skip(1) {
        for level in variant.levels() {
            let puzzle = Recipe::level(level).with_variant(variant).generate(2024, 1).unwrap();
            lines += &format!("{variant} {level} {} {}\n", puzzle.setup(), puzzle.grade().rating);
        }
    }
    assert_eq!(lines, include_str!("fixtures/seed-2024-kinds.txt"));
}

#[test]
fn a_mistyped_clue_is_among_the_suspects() {
    install_words();
    let mut checked = 0;
    for puzzle in (0..40).map(Puzzle::minimal) {
        let mut grid = *puzzle.givens();
        let slip = |cell: Cell| Some((cell, (Layout::CLASSIC.candidates(&grid, cell) - grid.get(cell)?).first()?));
        let (cell, wrong) = Size::Nine.cells().iter().find_map(slip).unwrap();
        grid.set(cell, Some(wrong));
        if let Err(fault) = Setup::classic(grid).diagnose(0) {
            assert!(fault.mends.iter().any(|mend| mend.applied_to(&grid) == *puzzle.givens()));
            assert!(fault.to_string().contains(&fault.mends[0].spelled_out()));
            checked += 1;
        }
    }
    assert!(checked > 5);
}
