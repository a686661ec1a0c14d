//! What every registered rule must do. A new rule is held to all of it without a line here.

#![cfg(not(target_arch = "wasm32"))]

use ninefold_engine::text::{self, Fields};
use ninefold_engine::{
    Cell, CellSet, Clue, Constraint, Grid, Language, Layout, Place, Puzzle, Rule, Rules, Setup, Size, Solutions,
    Symbols, Technique,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IteratorRandom, seq::SliceRandom};

const GUESSES: u64 = 2_000;

/// Cells that touch each the one before, by an edge or a corner.
fn path(size: Size, random: &mut Random) -> Vec<Cell> {
    let mut cells = Vec::from_iter(size.cells().iter().choose(random));
    for _ in 0..random.random_range(1..4) {
        let is_next = |&cell: &Cell| cell.touches(cells[cells.len() - 1]) && !cells.contains(&cell);
        cells.extend(size.cells().iter().filter(is_next).choose(random));
    }
    cells
}

/// The layout with one clue more, or with two cells of its blocks swapped, if that can be.
fn with_clue(layout: &Layout, rule: Rule, random: &mut Random) -> Option<Layout> {
    let (layout, size) = (layout.clone(), layout.size());
    let cells = path(size, random);
    match rule.place() {
        Place::Grid => Some(layout.switched(rule, true)),
        Place::Groups | Place::Lines => {
            let number = random.random_range(1..=cells.len() * size.side());
            layout.with(Clue::new(rule, cells, Some(number))).ok()
        }
        Place::Blocks => {
            let (blocks, ends) = (layout.blocks(), [cells[0], cells[cells.len() - 1]]);
            let block_of = |cell| blocks.iter().position(|block| block.contains(cell));
            let mut labels: Vec<_> = size.cells().iter().map(block_of).collect();
            labels.swap(size.place(ends[0]), size.place(ends[1]));
            layout.with_map(rule, &labels).ok()
        }
    }
}

/// A layout with some clues of each rule and with a solution, unless none is soon found.
fn solvable(size: Size, rules: &[Rule], random: &mut Random) -> Option<(Layout, Grid)> {
    let mut found = (Layout::new(size), Grid::EMPTY);
    for &rule in rules.iter().cycle().take(2 * size.side() * rules.len()) {
        let Some(layout) = with_clue(&found.0, rule, random) else { continue };
        if let Some(Solutions::One(grid) | Solutions::Several(grid, _)) =
            Setup::new(layout.clone(), Grid::EMPTY).solve_within(GUESSES)
        {
            found = (layout, grid);
        }
    }
    rules.iter().all(|&rule| found.0.has(rule)).then_some(found)
}

/// Such a layout's puzzle, from which no given can be taken.
fn minimal(size: Size, rules: &[Rule], random: &mut Random) -> Option<Puzzle> {
    let (layout, solution) = solvable(size, rules, random)?;
    let mut cells: Vec<_> = size.cells().iter().collect();
    cells.shuffle(random);
    Some(cells.into_iter().fold(Setup::new(layout.clone(), solution).prove().unwrap(), |puzzle, cell| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        Setup::new(layout.clone(), givens).prove_within(GUESSES).unwrap_or(puzzle)
    }))
}

/// Puzzles of each rule alone, in every size, and of each rule beside each earlier one.
fn puzzles() -> Vec<Puzzle> {
    let (mut all, mut random) = (Vec::new(), Random::seed_from_u64(1));
    for (place, &rule) in Rule::ALL.iter().enumerate() {
        let sizes = [Size::Four, Size::Six, Size::Six, Size::Six, Size::Nine, Size::Nine];
        let own: Vec<_> = sizes.into_iter().filter_map(|size| minimal(size, &[rule], &mut random)).collect();
        assert!(own.len() > 2, "{rule} has hardly any puzzles");
        all.extend(own);
        all.extend(Rule::ALL[..place].iter().filter_map(|&other| minimal(Size::Six, &[rule, other], &mut random)));
    }
    all
}

/// Every 4×4 grid that repeats no digit in a row or a column.
fn latin_squares() -> Vec<Grid> {
    Size::Four.cells().iter().fold(vec![Grid::EMPTY], |grids, cell| {
        let in_line = |other: &Cell| other.row() == cell.row() || other.column() == cell.column();
        let lines: CellSet = Size::Four.cells().iter().filter(in_line).collect();
        let ways = |mut grid: Grid| {
            (Size::Four.digits() - grid.digits_in(lines)).iter().map(move |digit| {
                grid.set(cell, Some(digit));
                grid
            })
        };
        grids.into_iter().flat_map(ways).collect()
    })
}

/// What a constraint means for a full grid, without the solver.
fn holds(constraint: &Constraint, grid: &Grid) -> bool {
    let distinct = constraint.distinct_cells();
    let digit = |cell| grid.get(cell).unwrap();
    grid.digits_in(distinct).len() == distinct.len()
        && match constraint {
            Constraint::House(..) | Constraint::Block(..) => distinct.len() == 4,
            Constraint::Differ(_) => true,
            Constraint::Allowed(cell, digits) => digits.contains(digit(*cell)),
            Constraint::Pair(pair) => pair.partners(digit(pair.cells[0]).into()).contains(digit(pair.cells[1])),
            Constraint::Sum(sum) => sum.digits_in(grid).sum() == sum.total,
        }
}

#[test]
fn its_check_its_constraints_and_the_solver_allow_the_same_grids() {
    let (squares, mut random) = (latin_squares(), Random::seed_from_u64(2));
    for &rule in Rule::ALL {
        let mut counts = Vec::new();
        for attempt in 0..40 {
            let add = |layout: Layout, _| with_clue(&layout, rule, &mut random).unwrap_or(layout);
            let layout = (0..=attempt % 3).fold(Layout::new(Size::Four), add);
            let constraints: Vec<_> = layout.clues().iter().flat_map(|clue| layout.constraints_of(clue)).collect();
            let has_full_blocks = |grid: &Grid| layout.blocks().iter().all(|&block| grid.digits_in(block).len() == 4);
            let checked: Vec<_> = squares.iter().filter(|grid| layout.conflicts(grid).is_empty()).collect();
            let lowered =
                squares.iter().filter(|grid| has_full_blocks(grid) && constraints.iter().all(|own| holds(own, grid)));
            assert_eq!(lowered.collect::<Vec<_>>(), checked, "{layout:?}");
            let solutions = Setup::new(layout.clone(), Grid::EMPTY).count_solutions(usize::MAX, u64::MAX);
            assert_eq!(solutions, Some(checked.len()), "{layout:?}");
            counts.push(checked.len());
        }
        // A plain 4×4 grid has 288 solutions.
        assert!(counts.iter().any(|count| (1..288).contains(count)), "{rule} allows all grids or none: {counts:?}");
    }
}

#[test]
fn a_part_of_a_solution_has_no_conflict_and_keeps_its_candidates_and_a_conflict_is_named() {
    let mut random = Random::seed_from_u64(3);
    for puzzle in puzzles() {
        let (layout, solution) = (puzzle.layout(), puzzle.solution());
        for share in [0.1, 0.3, 0.5, 0.8] {
            let mut part = *solution;
            layout.cells().iter().filter(|_| !random.random_bool(share)).for_each(|cell| part.set(cell, None));
            assert_eq!(layout.conflicts(&part), CellSet::EMPTY, "{}", puzzle.setup());
            for cell in layout.cells() - part.filled() {
                assert!(layout.candidates(&part, cell).contains(solution.get(cell).unwrap()), "{}", puzzle.setup());
                let mut tried = part;
                tried.set(cell, layout.size().digits().iter().choose(&mut random));
                let (conflicts, setup) = (layout.conflicts(&tried), Setup::new(layout.clone(), tried));
                assert_eq!(
                    (conflicts.contains(cell), setup.broken_rule().is_some()),
                    (!conflicts.is_empty(), !conflicts.is_empty()),
                    "{setup}"
                );
                assert!(conflicts.is_empty() || setup.solve_within(u64::MAX) == Some(Solutions::None), "{setup}");
            }
        }
    }
}

#[test]
fn no_step_contradicts_the_solution() {
    use Technique::*;
    for puzzle in puzzles() {
        let (layout, steps) = (puzzle.layout(), puzzle.walkthrough().steps);
        let mut constraints = layout.clues().iter().flat_map(|clue| layout.constraints_of(clue));
        let may_swap = constraints.all(|own| matches!(own, Constraint::House(..) | Constraint::Block(..)));
        let is_true = |part: &ninefold_engine::Candidate| puzzle.solution().get(part.cell) == Some(part.digit);
        for step in &steps {
            let name = format!("{}: {}", puzzle.setup(), step.explanation());
            assert!(step.placement().iter().all(is_true) && !step.eliminations().iter().any(is_true), "{name}");
            assert_eq!(step.replay(&puzzle).unwrap_or(Ok(())), Ok(()), "{name}");
            let by_uniqueness = [UniqueRectangle, UniqueLoop, Bug, HiddenRectangle, AvoidableRectangle];
            assert!(may_swap || !by_uniqueness.contains(&step.technique()), "{name}");
        }
        assert!(layout.size() > Size::Four || puzzle.grade().solved_by_logic, "{}", puzzle.setup());
    }
}

#[test]
fn it_reads_back_from_its_code_its_bytes_and_its_json() {
    for puzzle in puzzles() {
        let (setup, json) = (puzzle.setup(), serde_json::to_string(&Fields::of(&puzzle.setup())).unwrap());
        assert_eq!(setup.to_string().parse().as_ref(), Ok(&setup));
        assert_eq!(Puzzle::from_bytes(&puzzle.to_bytes()).as_ref(), Ok(&puzzle));
        assert_eq!(text::scan(&json).remove(0).map(|found| found.setup()).as_ref(), Ok(&setup), "{json}");
        assert_eq!(setup.layout().rules().word().parse(), Ok(setup.layout().rules()));
    }
}

#[test]
fn it_has_an_example_that_is_drawn_and_described_and_words_of_its_own() {
    let mut words = Vec::new();
    for &rule in Rule::ALL {
        let example = Rules::of(rule).example();
        assert_eq!((example.rules(), example.fault()), (Rules::of(rule), None));
        assert_ne!(Setup::new(example.clone(), Grid::EMPTY).solve_within(u64::MAX), Some(Solutions::None), "{rule}");
        let is_drawn = example.drawing() != Layout::new(Size::Four).drawing();
        assert!(is_drawn || rule.place() == Place::Grid, "{rule}");
        assert_eq!(example.unseen_rules() == Rules::CLASSIC, is_drawn, "{rule}");
        // A cell's block is said with its row and column.
        let is_described = example.cells().iter().any(|cell| !example.describe(cell).is_empty());
        assert_eq!(is_described, is_drawn && rule.place() != Place::Blocks, "{rule}");
        let mut constraints = example.clues().iter().flat_map(|clue| example.constraints_of(clue));
        let needs_digits =
            constraints.any(|own| matches!(own, Constraint::Allowed(..) | Constraint::Pair(_) | Constraint::Sum(_)));
        assert_eq!(Rules::of(rule).need_digits(), needs_digits, "{rule}");
        for language in Language::all() {
            let sentence = language.speak(|| rule.sentence(Size::Nine, Symbols::Digits));
            assert!(!words.contains(&sentence), "{rule}: {sentence}");
            words.push(sentence);
        }
    }
}
