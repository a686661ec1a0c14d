use crate::{any_puzzle, generated, seeded};
use ninefold_engine::{Hint, Knowledge, Level, Puzzle, Rule, Rules, Setup, Size, Step, Symbols, Technique, Variant};
use proptest::prelude::*;

pub fn assert_sound(puzzle: &Puzzle, step: &Step) {
    let is_true =
        |candidate: &ninefold_engine::Candidate| puzzle.solution().get(candidate.cell) == Some(candidate.digit);
    let name = format!("{}: {}", puzzle.setup(), step.explanation());
    assert!(step.placement().iter().all(is_true) && !step.eliminations().iter().any(is_true), "{name}");
    assert_eq!(step.replay(puzzle), Ok(()), "{name}");
    assert!(step.placement().is_some() || !step.eliminations().is_empty(), "{name}");
    assert!(
        (step.focus() | step.diagram().area | step.diagram().cells) - puzzle.layout().cells() == Default::default(),
        "{name}"
    );
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_step_agrees_with_the_solution(puzzle in any_puzzle()) {
        for step in puzzle.walkthrough().steps {
            assert_sound(&puzzle, &step);
            let relies_on_uniqueness = [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug, Technique::HiddenRectangle, Technique::AvoidableRectangle].contains(&step.technique());
            prop_assert!(!(relies_on_uniqueness && puzzle.layout().has_sums()));
        }
    }

    #[test]
    fn so_do_all_the_steps_of_a_position(puzzle in any_puzzle(), taken in 0..20_usize) {
        let mut situation = ninefold_engine::Situation::start(&puzzle);
        (0..taken).for_each(|_| drop(situation.take_step()));
        situation.all_steps().iter().for_each(|step| assert_sound(&puzzle, step));
    }

    /// Puzzles from elsewhere are minimal, and may mix kinds. A minimal large one takes minutes to explain.
    #[test]
    fn so_does_every_step_where_clues_were_taken_out(puzzle in any_puzzle()) {
        prop_assume!(!puzzle.layout().size().is_large());
        let mixed = puzzle.layout().clone().switched(Rule::DIAGONALS, true);
        let layout = if mixed.conflicts(puzzle.solution()).is_empty() { mixed } else { puzzle.layout().clone() };
        let minimal = puzzle.givens().filled().iter().fold(Setup::new(layout.clone(), *puzzle.givens()).prove().unwrap(), |puzzle, cell| {
            let mut clues = *puzzle.givens();
            clues.set(cell, None);
            Setup::new(layout.clone(), clues).prove().unwrap_or(puzzle)
        });
        minimal.walkthrough().steps.iter().for_each(|step| assert_sound(&minimal, step));
    }
}

#[test]
fn each_new_technique_has_positions_to_practise() {
    for (technique, seed) in
        Technique::taught_for_kinds().flat_map(|technique| (0..3).map(move |seed| (technique, seed)))
    {
        let (puzzle, step) = technique.practice(seed).unwrap_or_else(|| panic!("{technique}"));
        assert_sound(&puzzle, &step);
        assert_eq!((step.technique(), Technique::from_slug(&technique.slug())), (technique, Some(technique)));
    }
}

#[test]
fn a_hint_names_shapes_where_the_board_has_them() {
    let hint = |kind, size| {
        let puzzle = generated((Variant::new(kind, size), Level::Easy), 1);
        let Hint::Step(step) = puzzle.hint(puzzle.givens(), |_| Knowledge::default()) else { panic!("no step") };
        (step.explanation(), step.placement().unwrap().digit, step.told_with(Symbols::Shapes).explanation())
    };
    let (plain, digit, shaped) = hint(Rules::CLASSIC, Size::Four);
    let shape = Symbols::Shapes.of(digit);
    assert_eq!((shaped.matches(&shape).count(), shaped.replace(&shape, &digit.to_string())), (2, plain));
    let (plain, _, shaped) = hint(Rules::KILLER, Size::Six);
    assert_eq!(shaped, plain);
}
