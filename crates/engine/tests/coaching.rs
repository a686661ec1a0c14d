use ninefold_engine::Technique::{self, *};
use ninefold_engine::{
    Answer, Candidate, Cell, DigitSet, GenerateError, Level, Puzzle, Recipe, Situation, Step, Symmetry, Verdict,
};

fn before(puzzle: &Puzzle, step: &Step) -> Situation {
    Situation::new(puzzle, step.grid(), |cell| DigitSet::ALL - step.candidates(cell))
}

fn answer_of(step: &Step) -> Answer {
    step.placement().map_or_else(|| Answer::Remove(step.eliminations().to_vec()), Answer::Place)
}

fn truth(puzzle: &Puzzle, cell: Cell) -> Candidate {
    Candidate { cell, digit: puzzle.solution().get(cell).unwrap() }
}

#[test]
fn every_technique_s_own_step_is_right_and_the_true_digit_s_removal_is_false() {
    for technique in Technique::taught().chain(Technique::taught_for_kinds()) {
        let (puzzle, step) = technique.practice(2).unwrap();
        let situation = before(&puzzle, &step);
        let verdict = situation.judge(&answer_of(&step), &[technique]);
        assert!(matches!(&verdict, Verdict::Right(found) if found.technique() == technique), "{technique}");
        let kept = truth(&puzzle, step.placement().unwrap_or_else(|| step.eliminations()[0]).cell);
        let wrong = Answer::Remove([step.eliminations(), &[kept]].concat());
        assert!(matches!(situation.judge(&wrong, &[technique]), Verdict::False(parts) if parts == [kept]));
    }
}

#[test]
fn any_instance_and_any_part_of_one_is_right() {
    let mut other_instances = 0;
    for (technique, seed) in [HiddenSingle, Pointing, NakedPair, Skyscraper, XyChain, AlsXz]
        .into_iter()
        .flat_map(|technique| (0..4).map(move |seed| (technique, seed)))
    {
        let (puzzle, own) = technique.practice(seed).unwrap();
        let situation = before(&puzzle, &own);
        for step in situation.all_steps().iter().filter(|step| step.technique() == technique).take(5) {
            other_instances += usize::from(answer_of(step) != answer_of(&own));
            let part = step.eliminations().first().map_or_else(|| answer_of(step), |&one| Answer::Remove(vec![one]));
            assert!(matches!(situation.judge(&part, &[technique]), Verdict::Right(_)), "{}", step.explanation());
        }
    }
    assert!(other_instances > 20, "{other_instances}");
}

#[test]
fn a_true_removal_that_the_pattern_does_not_prove_is_told_apart() {
    let (puzzle, step) = XWing.practice(0).unwrap();
    let situation = before(&puzzle, &step);
    let steps = situation.all_steps();
    let by_x_wing =
        |gone: &Candidate| steps.iter().any(|step| step.technique() == XWing && step.eliminations().contains(gone));
    let (other, gone) =
        steps.iter().find_map(|step| Some((step, *step.eliminations().iter().find(|gone| !by_x_wing(gone))?))).unwrap();
    let answer = Answer::Remove(vec![step.eliminations()[0], gone]);
    let Verdict::Unproved { parts, provable_by } = situation.judge(&answer, &[XWing]) else { panic!("not told apart") };
    assert_eq!(parts, [gone]);
    assert!(steps.iter().any(|step| Some(step.technique()) == provable_by && step.eliminations().contains(&gone)));
    assert!(matches!(situation.judge(&answer, &[XWing, other.technique()]), Verdict::Right(_)));
}

#[test]
fn all_steps_are_sound_distinct_and_begin_with_the_hint_s_technique() {
    for seed in 0..12 {
        let puzzle = Recipe::level(Level::Master).generate(seed, 0).unwrap();
        for hint in puzzle.walkthrough().steps.iter().filter(|step| step.technique() > HiddenTriple).take(2) {
            let steps = before(&puzzle, hint).all_steps();
            assert!(
                steps.iter().any(|step| step.technique() == hint.technique() && answer_of(step) == answer_of(hint))
            );
            assert!(steps[0].technique() > HiddenTriple);
            for (index, step) in steps.iter().enumerate() {
                assert!(
                    step.eliminations().iter().all(|&gone| gone != truth(&puzzle, gone.cell)),
                    "{}",
                    step.explanation()
                );
                assert!(step.placement().is_none_or(|placed| placed == truth(&puzzle, placed.cell)));
                assert_eq!(step.replay(&puzzle), Ok(()), "{}", step.explanation());
                assert!(!steps[..index].iter().any(|earlier| (earlier.technique(), answer_of(earlier)) == (step.technique(), answer_of(step))));
            }
        }
    }
}

#[test]
fn a_cell_has_a_reason_only_once_the_level_s_logic_reaches_it() {
    let puzzle = Recipe::level(Level::Hard).generate(3, 0).unwrap();
    let steps = puzzle.walkthrough().steps;
    let stuck = steps.iter().position(|step| step.placement().is_none()).unwrap();
    let next = steps[stuck..].iter().find_map(Step::placement).unwrap();
    let situation = before(&puzzle, &steps[stuck]);
    assert_eq!(situation.reason_for(next.cell, Level::Hard).unwrap().placement(), Some(next));
    assert!(situation.reason_for(next.cell, Level::Medium).is_none());
}

#[test]
fn a_puzzle_is_made_that_needs_a_technique_and_nothing_harder() {
    let rank = |technique| Technique::taught().position(|other| other == technique);
    for technique in [LastCell, HiddenSingle, NakedSingle, HiddenPair, XWing, XyWing, SimpleColouring, XyChain] {
        let puzzle = Recipe::technique(technique).with_symmetry(Symmetry::HalfTurn).generate(1, 0).unwrap();
        let walkthrough = puzzle.walkthrough();
        assert_eq!(&walkthrough.end, puzzle.solution());
        assert_eq!(walkthrough.steps.iter().map(Step::technique).max_by_key(|&used| rank(used)), Some(technique));
    }
    for technique in Technique::taught_for_kinds().filter(|technique| !technique.is_beyond_generating()) {
        let puzzle = Recipe::technique(technique).generate(1, 0).unwrap();
        assert!(puzzle.walkthrough().steps.iter().any(|step| step.technique() == technique), "{technique}");
    }
    assert_eq!(Recipe::technique(NestedNet).generate(1, 0), Err(GenerateError::TooRare(NestedNet)));
}

#[test]
fn an_exercise_has_no_simpler_step_than_its_technique() {
    for technique in Technique::taught().filter(|technique| !technique.is_beyond_generating()) {
        for seed in 0..3 {
            let (puzzle, step) = technique.practice(seed).unwrap();
            let is_its_own = |other: &Step| other.technique() == technique && other.key() == step.key();
            assert!(puzzle.walkthrough().steps.iter().any(is_its_own), "{technique}");
        }
    }
}

/// The fixture was written by release c15cc6b. Version 1 of an exercise's draft holds such a seed.
#[test]
fn a_seed_keeps_its_practice_puzzle() {
    let left_out = [
        RemotePair,
        AvoidableRectangle,
        SimpleColouring,
        HiddenRectangle,
        SueDeCoq,
        GroupedChain,
        AlsXyWing,
        PatternNet,
        NestedNet,
    ];
    for line in include_str!("fixtures/practice-seed-7.txt").lines() {
        let (slug, clues) = line.split_once(' ').unwrap();
        assert_eq!(
            Technique::from_slug(slug).unwrap().practice_without(7, &left_out).unwrap().0.givens().to_string(),
            clues,
            "{slug}"
        );
    }
}
