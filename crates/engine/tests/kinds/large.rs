//! The sizes above 9×9, which the types have room for.

use ninefold_engine::{Clue, Grid, Layout, Puzzle, Rule, Setup, Size, Solutions};

/// One of the layout's solutions, with as many of its digits taken out as a short search allows.
fn puzzle(layout: &Layout) -> Puzzle {
    let Some(Solutions::Several(full, _)) = Setup::new(layout.clone(), Grid::EMPTY).solve_within(100_000) else {
        panic!("no grid")
    };
    let size = layout.size();
    let scattered = (0..size.cell_count()).filter_map(|place| size.cell(place * 37 % size.cell_count()));
    scattered.fold(Setup::new(layout.clone(), full).prove().unwrap(), |puzzle, cell| {
        let mut givens = *puzzle.givens();
        givens.set(cell, None);
        Setup::new(layout.clone(), givens).prove_within(2).unwrap_or(puzzle)
    })
}

#[test]
fn they_are_solved_explained_and_stored_as_steps() {
    for size in [Size::Twelve, Size::Sixteen] {
        let last = |count| size.cells().iter().skip(size.cell_count() - count).collect();
        let cage = Clue::cage(5 * size.side() / 2, last(5));
        for layout in [Layout::new(size), Layout::new(size).switched(Rule::DIAGONALS, true).with(cage).unwrap()] {
            let puzzle = puzzle(&layout);
            let (solution, walkthrough) = (puzzle.solution(), puzzle.walkthrough());
            assert!(layout.houses().iter().all(|house| solution.digits_in(house.cells()) == size.digits()));
            assert!(layout.sums().iter().all(|sum| sum.digits_in(solution).sum() == sum.total));
            assert!(puzzle.givens().clue_count() < size.cell_count() / 2);
            assert_eq!((&walkthrough.end, solution.to_string().parse().as_ref()), (solution, Ok(solution)));
            assert!(puzzle.grade().effort > 0);
            let step = &walkthrough.steps[9];
            assert_eq!(puzzle.step_of(step.technique(), &step.key()).unwrap().explanation(), step.explanation());
        }
    }
}
