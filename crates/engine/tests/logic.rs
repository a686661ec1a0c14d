use ninefold_engine::{
    Candidate, Cell, CellSet, DigitSet, Hint, Knowledge, Level, Puzzle, Recipe, Role, Size, Step, Technique,
};

/// Arto Inkala's puzzle of 2012, which is beyond forcing nets.
const MONSTER: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn assert_sound(puzzle: &Puzzle, step: &Step) {
    let is_true = |candidate: &Candidate| puzzle.solution().get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement().iter().all(is_true) && !step.eliminations().iter().any(is_true), "{}", step.explanation());
    assert_eq!(step.replay(puzzle), Ok(()), "{}", step.explanation());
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
        let notes = |cell: Cell| DigitSet::from_bits((seed % 3 * 97 * (Size::Nine.place(cell) as u64 + seed)) as u16);
        let (mut board, mut ruled_out) = (*puzzle.givens(), [DigitSet::EMPTY; 81]);
        while let Hint::Step(step) =
            puzzle.hint(&board, |cell| Knowledge { ruled_out: ruled_out[Size::Nine.place(cell)], notes: notes(cell) })
        {
            assert_sound(&puzzle, &step);
            assert_ne!(step.technique(), Technique::Guess);
            for gone in step.eliminations() {
                assert!(!ruled_out[Size::Nine.place(gone.cell)].contains(gone.digit));
                ruled_out[Size::Nine.place(gone.cell)] |= gone.digit;
            }
            step.placement().into_iter().for_each(|placed| board.set(placed.cell, Some(placed.digit)));
        }
        assert_eq!(&board, puzzle.solution());
    }
}

#[test]
fn a_wrong_entry_comes_before_any_step() {
    let puzzle = Puzzle::easy(1);
    let cell = (Size::Nine.cells() - puzzle.givens().filled()).first().unwrap();
    let mut board = *puzzle.givens();
    board.set(cell, (DigitSet::ALL - puzzle.solution().get(cell).unwrap()).first());
    assert!(matches!(puzzle.hint(&board, |_| Knowledge::default()), Hint::Mistakes(cells) if cells == cell.into()));
}

#[test]
fn a_monster_is_explained_without_a_guess_though_its_rating_is_only_a_bound() {
    let puzzle = Puzzle::classic(MONSTER.parse().unwrap()).unwrap();
    let grade = puzzle.grade();
    assert_eq!((grade.level, grade.solved_by_logic, grade.hardest), (Level::Extreme, false, Some(Technique::Guess)));
    let walkthrough = puzzle.walkthrough();
    assert_eq!(&walkthrough.end, puzzle.solution());
    walkthrough.steps.iter().for_each(|step| assert_sound(&puzzle, step));
    let Hint::Step(hint) = puzzle.hint(puzzle.givens(), |_| Knowledge::default()) else { panic!() };
    assert_eq!(hint.explanation(), walkthrough.steps[0].explanation());

    let nested = walkthrough.steps.iter().find(|step| step.technique() == Technique::NestedNet).unwrap();
    let scenes = nested.scenes();
    let inner = scenes.iter().find(|scene| scene.case == [1]).unwrap();
    assert!(nested.is_long() && nested.summary().contains("inner case") && inner.text.starts_with("Suppose"));
    assert!(inner.grid.clue_count() > nested.grid().clue_count());
}

#[test]
fn every_lesson_has_varied_practice_that_is_built_up_on_real_candidates() {
    for technique in Technique::taught() {
        let [(puzzle, step), (other, _)] =
            [0, 1].map(|seed| technique.practice(seed).unwrap_or_else(|| panic!("{technique}")));
        assert!(puzzle != other && step.technique() == technique);
        assert_sound(&puzzle, &step);
        let scenes = step.scenes();
        assert!(scenes.last().unwrap().diagram == step.diagram(), "{technique}");
        for scene in &scenes {
            let is_real = |(mark, _): &(Candidate, Role)| scene.candidates[mark.cell].contains(mark.digit);
            assert!(!scene.text.is_empty() && scene.diagram.marks.iter().all(is_real), "{technique}");
        }
    }
}

#[test]
fn a_single_names_the_digits_that_prove_it() {
    let puzzle = Puzzle::classic(
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079".parse().unwrap(),
    )
    .unwrap();
    let step = ninefold_engine::Situation::start(&puzzle).take_step().unwrap();
    let (placed, [scene]) = (step.placement().unwrap(), &step.scenes()[..]) else { panic!() };
    assert_eq!(
        scene.text,
        "The 8s on yellow block every other empty cell in the top middle box, so its 8 goes in the green cell."
    );
    let blocked: CellSet = scene.diagram.cells.iter().map(|cell| puzzle.layout().peers(cell)).collect();
    assert_eq!(scene.diagram.area - blocked - puzzle.givens().filled(), placed.cell.into());
    assert!(step.is_plain() && scene.diagram.cells.iter().all(|cell| puzzle.givens().get(cell) == Some(placed.digit)));
}

#[test]
fn only_singles_are_left_just_when_the_walk_through_has_no_more_than_singles() {
    for seed in 0..6 {
        let puzzle = ninefold_engine::Recipe::level(Level::Hard).generate(seed, 0).unwrap();
        let (steps, mut situation) = (puzzle.walkthrough().steps, ninefold_engine::Situation::start(&puzzle));
        for place in 0..steps.len() {
            let are_singles = steps[place..].iter().all(|step| step.technique() <= Technique::NakedSingle);
            assert_eq!(situation.clone().has_only_singles(), are_singles);
            situation.take_step();
        }
    }
}
