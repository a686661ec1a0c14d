use crate::{SOLO, any_puzzle, oracle, seeded, setups};
use ninefold_engine::{CellSet, Clue, Digit, Grid, Layout, NotAPuzzle, Rule, Setup, Size, Solutions};
use proptest::prelude::*;

#[test]
fn each_of_solo_s_puzzles_gets_its_solution_by_search_and_by_logic() {
    for file in SOLO {
        assert_eq!(setups(file).len(), 40);
        for (line, setup) in file.lines().zip(setups(file)) {
            let (puzzle, record) = (setup.prove().unwrap(), serde_json::from_str::<serde_json::Value>(line).unwrap());
            assert_eq!(setup.layout().size().line(puzzle.solution()), record["solution"]);
            assert_eq!(&puzzle.walkthrough().end, puzzle.solution(), "{line}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Clues and cages are taken away, changed and added, which leaves no solution, one or several.
    #[test]
    fn the_solver_counts_as_the_backtracker_does(puzzle in any_puzzle(), edits in prop::collection::vec((0..81_usize, 0..12_u8), 0..4), diagonals in prop::bool::weighted(0.1)) {
        let (size, mut layout, mut clues) = (puzzle.layout().size(), puzzle.layout().clone(), *puzzle.givens());
        // A start spares the backtracker, and leaves the rule of 45 its work.
        size.cells().iter().step_by(4).filter(|_| layout.has_sums()).for_each(|cell| clues.set(cell, puzzle.solution().get(cell)));
        for (place, value) in edits {
            let cell = size.cell(place % size.cell_count()).unwrap();
            clues.set(cell, Digit::new(value).filter(|_| value % 2 == 1));
            layout = layout.without(|clue| clue.rule == Rule::CAGES && clue.cells.contains(&cell));
        }
        let setup = Setup::new(layout.clone().switched(Rule::DIAGONALS, diagonals || layout.has(Rule::DIAGONALS)), clues);
        let expected = oracle::solutions(&setup, 30_000);
        prop_assume!(expected.is_some());
        match (setup.solve_within(u64::MAX).unwrap(), &expected.unwrap()[..]) {
            (Solutions::None, []) => {}
            (Solutions::One(found), [only]) => prop_assert_eq!(&size.line(&found), only),
            (Solutions::Several(first, second), [_, _]) => {
                let is_solution = |grid: Grid| oracle::solutions(&Setup::new(setup.layout().clone(), grid), 1).unwrap().len() == 1;
                prop_assert!(first != second && is_solution(first) && is_solution(second));
            }
            (found, expected) => panic!("{setup}: {found:?} against {expected:?}"),
        }
    }
}

fn cells(places: &[usize]) -> CellSet {
    places.iter().filter_map(|&place| Size::Nine.cell(place)).collect()
}

#[test]
fn a_search_stops_after_the_guesses_that_it_is_given() {
    let open = Setup::new(Layout::CLASSIC.switched(Rule::DIAGONALS, true), Grid::EMPTY);
    assert_eq!(open.solve_within(3), None);
    assert!(matches!(open.solve_within(1000), Some(Solutions::Several(..))));
}

#[test]
fn a_search_that_runs_out_of_guesses_is_undecided() {
    let endless = setups(include_str!("../inputs/slow/killer-endless.json"))[0].clone();
    assert_eq!((endless.prove_within(3_000), endless.survey(2, 3_000)), (Err(NotAPuzzle::Undecided), None));
}

#[test]
fn regions_that_no_grid_fits_are_proved_so() {
    assert_eq!(setups(include_str!("../inputs/slow/jigsaw-endless.json"))[0].prove(), Err(NotAPuzzle::NoSolution));
}

#[test]
fn the_diagonals_are_offered_where_they_make_a_grid_sound() {
    let diagnosed = |clues: Grid| Setup::classic(clues).diagnose(10_000).unwrap_err();
    let fault = diagnosed(*setups(SOLO[2])[0].givens());
    assert!(fault.needs_diagonals && fault.to_string().contains("write “Sudoku X”"), "{fault}");
    for fault in [diagnosed(Grid::EMPTY), diagnosed(*setups(SOLO[3])[0].givens())] {
        assert!(!fault.needs_diagonals && fault.summary().contains("A rule may also be missing"), "{fault}");
    }
}

#[test]
fn each_broken_rule_is_named() {
    let caged = Layout::CLASSIC.with(Clue::cage(12, cells(&[2, 3, 12]))).unwrap();
    let flaw = |layout, clues: &[(usize, u8)]| {
        let mut grid = Grid::EMPTY;
        clues.iter().for_each(|&(place, digit)| grid.set(Size::Nine.cell(place).unwrap(), Digit::new(digit)));
        let conflicts = Layout::conflicts(&layout, &grid);
        (Setup::new(layout, grid).prove().unwrap_err().to_string(), conflicts)
    };
    let repeat = "The digit 5 appears twice in the 12 cage at r1c3: row 1 column 3 and row 2 column 4.";
    assert_eq!(flaw(caged.clone(), &[(2, 5), (12, 5), (80, 5)]), (repeat.into(), cells(&[2, 12])));
    let sum = "The givens in the cage at row 1 column 3 leave no way to make its sum, 12.";
    assert_eq!(flaw(caged.clone(), &[(2, 5), (3, 7)]), (sum.into(), cells(&[2, 3])));
    let diagonal = "The digit 1 appears twice in the rising diagonal: row 1 column 9 and row 9 column 1.";
    assert_eq!(flaw(caged.switched(Rule::DIAGONALS, true), &[(8, 1), (72, 1)]), (diagonal.into(), cells(&[8, 72])));
    let region = Layout::new(Size::Four).with(Clue::new(Rule::REGIONS, cells(&[0, 1, 2]), None)).unwrap();
    assert_eq!(flaw(region, &[]).0, "The region at row 1 column 1 has 3 cells, but needs 4.");
    let rows = (0..4).map(|row| Clue::cage(10, cells(&[row * 9, row * 9 + 1, row * 9 + 2, row * 9 + 3])));
    let full = rows.take(3).try_fold(Layout::new(Size::Four), Layout::with).unwrap();
    let full = full.with(Clue::cage(3, cells(&[27, 28]))).unwrap();
    assert!(matches!(Setup::new(full.clone(), Grid::EMPTY).prove(), Err(NotAPuzzle::SeveralSolutions(_))));
    let total = flaw(full.with(Clue::cage(6, cells(&[29, 30]))).unwrap(), &[]).0;
    assert_eq!(total, "The cages add up to 39, but a full grid adds up to 40. Check their sums.");
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_survey_agrees_with_the_backtracker(recipe in 0..4_usize, seed: u64, taken in 0..5_usize) {
        use ninefold_engine::{Rules, Level, Variant};
        let variant = [Variant::CLASSIC, Variant::new(Rules::CLASSIC, Size::Four), Variant::new(Rules::JIGSAW, Size::Six), Variant::new(Rules::KILLER, Size::Six)][recipe];
        let puzzle = crate::generated((variant, Level::Easy), seed);
        let (layout, mut clues) = (puzzle.layout().clone(), *puzzle.givens());
        clues.filled().iter().take(taken).for_each(|cell| clues.set(cell, None));
        let count = |clues| oracle::solutions(&Setup::new(layout.clone(), clues), usize::MAX).unwrap().len();
        let survey = Setup::new(layout.clone(), clues).survey(2, u64::MAX).unwrap();
        prop_assert_eq!(survey.solutions, count(clues));
        for cell in layout.cells() {
            let is_possible = |&digit: &Digit| {
                let mut tried = clues;
                tried.set(cell, Some(digit));
                count(tried) > 0
            };
            let possible: ninefold_engine::DigitSet = layout.size().digits().iter().filter(is_possible).collect();
            match clues.get(cell) {
                Some(_) => prop_assert_eq!(survey.spare_clues.contains(cell), possible.len() == 1),
                None => prop_assert_eq!(survey.possible[cell], possible),
            }
        }
    }
}

#[test]
fn a_cell_in_a_cage_keeps_only_the_digits_that_can_make_its_sum() {
    let cell = |place| Size::Nine.cell(place).unwrap();
    let cage = |sum, places: &[usize]| Clue::cage(sum, places.iter().copied().map(cell).collect());
    let layout = Layout::CLASSIC.with(cage(5, &[0, 1])).unwrap().with(cage(22, &[3, 4, 5])).unwrap();
    let candidates = |entries: &[(usize, u8)], place| {
        let mut grid = Grid::EMPTY;
        entries.iter().for_each(|&(place, digit)| grid.set(cell(place), Digit::new(digit)));
        layout.candidates(&grid, cell(place)).iter().map(Digit::get).collect::<Vec<_>>()
    };
    assert_eq!(candidates(&[], 0), [1, 2, 3, 4]);
    assert_eq!(candidates(&[(8, 4)], 0), [1, 2, 3]);
    assert_eq!(candidates(&[(1, 2)], 0), [3]);
    assert_eq!(candidates(&[(0, 9)], 0), [1, 2, 3, 4]);
    assert_eq!(candidates(&[], 3), [5, 6, 7, 8, 9]);
    assert_eq!(candidates(&[(4, 6)], 3), [7, 9]);
    assert_eq!(candidates(&[], 2).len(), 9);
}
