use ninefold_engine::{
    Candidate, Cell, CellSet, DigitSet, Hint, Knowledge, Level, Puzzle, Recipe, Role, Step, Technique,
};

/// Arto Inkala's puzzle of 2012, which is beyond forcing nets.
const MONSTER: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn assert_sound(puzzle: &Puzzle, step: &Step) {
    let is_true = |candidate: &Candidate| puzzle.solution().get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement().iter().all(is_true) && !step.eliminations().iter().any(is_true), "{}", step.explanation());
}

#[test]
fn walkthroughs_are_sound_complete_and_drawn_on_real_candidates() {
    for puzzle in (0..400).map(Puzzle::minimal) {
        let walkthrough = puzzle.walkthrough();
        assert_eq!(&walkthrough.end, puzzle.solution());
        for step in &walkthrough.steps {
            assert_sound(&puzzle, step);
            let diagram = step.diagram();
            let drawn = diagram
                .marks
                .iter()
                .map(|mark| mark.0)
                .chain(diagram.links.iter().flat_map(|link| [link.from, link.to]));
            assert!(drawn.into_iter().all(|candidate| step.candidates(candidate.cell).contains(candidate.digit)));
            assert!(step.eliminations().iter().all(|&gone| diagram.marks.contains(&(gone, Role::Removed))));
        }
    }
}

#[test]
fn hints_keep_to_the_techniques_of_the_level() {
    let hardest = [Technique::HiddenSingle, Technique::NakedSingle, Technique::HiddenTriple];
    for (level, hardest) in Level::GENERATED.into_iter().zip(hardest) {
        for index in 0..20 {
            let steps = Recipe::level(level).generate(1, index).unwrap().walkthrough().steps;
            assert!(steps.iter().all(|step| step.technique() <= hardest));
        }
    }
}

#[test]
fn hints_finish_a_game_without_repeats_whatever_the_notes_say() {
    for seed in 0..30 {
        let puzzle = Recipe::level(Level::Master).generate(seed, 0).unwrap();
        let notes = |cell: Cell| DigitSet::from_bits((seed % 3 * 97 * (cell.index() as u64 + seed)) as u16);
        let (mut board, mut ruled_out) = (*puzzle.clues(), [DigitSet::EMPTY; 81]);
        while let Hint::Step(step) =
            puzzle.hint(&board, |cell| Knowledge { ruled_out: ruled_out[cell.index()], notes: notes(cell) })
        {
            assert_sound(&puzzle, &step);
            assert_ne!(step.technique(), Technique::Guess);
            for gone in step.eliminations() {
                assert!(!ruled_out[gone.cell.index()].contains(gone.digit));
                ruled_out[gone.cell.index()] |= gone.digit;
            }
            step.placement().into_iter().for_each(|placed| board.set(placed.cell, Some(placed.digit)));
        }
        assert_eq!(&board, puzzle.solution());
    }
}

#[test]
fn a_wrong_entry_comes_before_any_step() {
    let puzzle = Puzzle::easy(1);
    let cell = (CellSet::ALL - puzzle.clues().filled()).first().unwrap();
    let mut board = *puzzle.clues();
    board.set(cell, (DigitSet::ALL - puzzle.solution().get(cell).unwrap()).first());
    assert!(matches!(puzzle.hint(&board, |_| Knowledge::default()), Hint::Mistakes(cells) if cells == cell.into()));
}

#[test]
fn beyond_logic_it_says_so_and_calls_a_guess_a_guess() {
    let puzzle = Puzzle::new(MONSTER.parse().unwrap()).unwrap();
    let grade = puzzle.grade();
    assert_eq!((grade.level, grade.solved_by_logic, grade.hardest), (Level::Extreme, false, Some(Technique::Guess)));
    assert_ne!(&puzzle.walkthrough().end, puzzle.solution());
    let Hint::Step(step) = puzzle.hint(puzzle.clues(), |_| Knowledge::default()) else { panic!() };
    assert!(step.technique() == Technique::Guess && step.explanation().contains("guess"));
}

#[test]
fn every_lesson_has_varied_practice_whose_hint_is_its_technique() {
    for technique in Technique::taught() {
        let [(puzzle, step), (other, _)] =
            [0, 1].map(|seed| technique.practice(seed).unwrap_or_else(|| panic!("{technique}")));
        assert_ne!(puzzle, other);
        let knowledge =
            |cell| Knowledge { ruled_out: DigitSet::ALL - step.candidates(cell), notes: step.candidates(cell) };
        assert!(
            matches!(puzzle.hint(step.grid(), knowledge), Hint::Step(hint) if hint.technique() == technique),
            "{technique}"
        );
    }
}
