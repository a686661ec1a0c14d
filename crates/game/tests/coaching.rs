//! An expert's marks, lost notes, and the review.

use ninefold_engine::{
    Candidate, CellSet, Digit, Level, Puzzle, Recipe, Rules, Situation, Size, Step, Technique, Variant,
};
use ninefold_game::{Action, Event, Game, Incident, Mark};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn game() -> Game {
    Game::new(Puzzle::classic(PUZZLE.parse().unwrap()).unwrap())
}

fn at(cell: usize, digit: u8) -> Candidate {
    Candidate { cell: Size::Nine.cell(cell).unwrap(), digit: Digit::new(digit).unwrap() }
}

fn cells(places: &[usize]) -> CellSet {
    places.iter().filter_map(|&place| Size::Nine.cell(place)).collect()
}

fn note(game: &mut Game, places: &[usize], digit: u8) {
    assert!(game.play(&Action::Centre(cells(places), Digit::new(digit).unwrap())));
}

#[test]
fn marks_are_moves_that_displace_their_rivals() {
    let (mut game, [one, other]) = (game(), [at(2, 1), at(3, 2)]);
    let marks = [Mark::Digit(one.digit), Mark::Tint(one, 1), Mark::StrongLink([one, other])];
    let rivals = [Mark::Digit(other.digit), Mark::Tint(one, 2), Mark::WeakLink([other, one])];
    marks.iter().chain(&rivals).for_each(|&mark| assert!(game.play(&Action::Mark(mark))));
    assert_eq!(game.marks(), rivals);
    game.play(&Action::Mark(Mark::WeakLink([one, other])));
    assert_eq!(game.marks(), &rivals[..2]);
    (0..4).for_each(|_| assert!(game.undo()));
    let mut reopened = Game::load(&game.save()).unwrap();
    assert_eq!((reopened.marks(), &reopened), (&marks[..], &game));
    assert!(reopened.redo() && reopened.play(&Action::Restart) && reopened.marks().is_empty());
    assert!(!game.play(&Action::Mark(Mark::Tint(one, 9))) && !game.play(&Action::Mark(Mark::StrongLink([one, one]))));
}

#[test]
fn version_4_opens_whole() {
    let text = include_str!("fixtures/game-v4.json");
    let mut game = Game::load(text).unwrap();
    let (from, seven) = (at(3, 2), Digit::new(7).unwrap());
    let links = [Mark::StrongLink([from, at(3, 6)]), Mark::WeakLink([from, at(5, 2)])];
    assert_eq!(game.marks(), [Mark::Digit(seven), Mark::Pairs, Mark::Tint(from, 1), links[0], links[1]]);
    let hint = Event::Hinted(Technique::HiddenSingle, None);
    let journal =
        [(9, Event::Entered(at(2, 1))), (20, hint), (31, Event::Entered(at(2, 4))), (60, Event::Revealed(at(3, 6)))];
    assert_eq!((game.journal(), Game::load(&game.save())), (&journal[..], Ok(game.clone())));
    assert!(game.redo() && game.cells_left() == 49);
    assert!(Game::load(&text.replace("[102,3,2,1,", "[102,3,2,5,")).is_err());
}

#[test]
fn notes_that_lack_the_true_digit_are_lost_unless_they_mark_places_in_a_box() {
    let mut game = game();
    note(&mut game, &[2, 11], 2);
    assert_eq!(game.lost_notes(), CellSet::EMPTY);
    note(&mut game, &[2], 1);
    assert_eq!(game.lost_notes(), cells(&[2]));
    game.play(&Action::FillCandidates);
    assert_eq!(game.lost_notes(), CellSet::EMPTY);
    note(&mut game, &[2], 4);
    game.play(&Action::Strike(cells(&[3]), Digit::new(6).unwrap()));
    assert_eq!((game.lost_notes(), game.wrongly_struck()), (cells(&[2]), cells(&[3])));
    game.play(&Action::MendNotes(cells(&[2, 3])));
    assert_eq!(game.lost_notes() | game.wrongly_struck(), CellSet::EMPTY);
}

#[test]
fn a_journal_has_each_digit_once_and_a_hint_once_in_a_position() {
    let mut game = game();
    let (entry, hint) = (|| Event::Entered(at(2, 4)), || Event::Hinted(Technique::XWing, None));
    [hint(), hint(), entry(), Event::Revealed(at(2, 4)), entry(), hint()]
        .into_iter()
        .for_each(|event| game.note(event));
    assert_eq!(game.journal(), [(0, hint()), (0, entry()), (0, hint())]);
}

#[test]
fn a_wrong_strike_does_not_go_on_in_the_player_s_own_notes() {
    let mut game = game();
    for (cell, digit) in [(2, 4), (3, 2)] {
        game.play(&Action::Strike(cells(&[cell]), Digit::new(digit).unwrap()));
    }
    game.play(&Action::FillCandidates);
    let notes = |cell| game.board()[Size::Nine.cell(cell).unwrap()].centre.iter().map(Digit::get).collect::<Vec<_>>();
    assert_eq!((notes(2), notes(3), game.wrongly_struck()), (vec![1, 2, 4], vec![6], CellSet::EMPTY));
}

#[test]
fn a_review_shows_the_very_step_of_each_hint() {
    let killer =
        Recipe::level(Level::Hard).with_variant(Variant::new(Rules::KILLER, Size::Nine)).generate(3, 0).unwrap();
    let classic = Recipe::level(Level::Master).generate(3, 0).unwrap();
    for (puzzle, steps) in
        [(killer.clone(), killer.walkthrough().steps), (classic.clone(), Situation::start(&classic).all_steps())]
    {
        let hints = steps.iter().map(|step| (1, Event::Hinted(step.technique(), Some(step.key()))));
        let review = Game::load(&played(puzzle, hints).save()).unwrap().history().review();
        let shown: Vec<_> = review.moments.iter().map(|moment| moment.step.as_ref().unwrap().explanation()).collect();
        assert_eq!(shown, steps.iter().map(Step::explanation).collect::<Vec<_>>());
    }
}

#[test]
fn the_frozen_save_of_version_5_opens_whole() {
    let text = include_str!("fixtures/game-v5.json");
    let game = Game::load(text).unwrap();
    let step = game.history().review().moments.remove(0).step.unwrap();
    assert_eq!((step.explanation(), &*game.save()), (game.puzzle().walkthrough().steps[3].explanation(), text));
}

#[test]
fn a_mistake_over_a_digit_that_was_found_shows_that_digit_s_reason() {
    let puzzle = game().puzzle().clone();
    let found = puzzle.walkthrough().steps[0].placement().unwrap();
    let wrong = Candidate { digit: Size::Nine.digits().iter().find(|&digit| digit != found.digit).unwrap(), ..found };
    let moment =
        played(puzzle, [found, wrong].map(|entry| (1, Event::Entered(entry)))).history().review().moments.remove(0);
    assert_eq!((moment.was_solved, moment.step.unwrap().placement()), (true, Some(found)));
}

fn played(puzzle: Puzzle, events: impl IntoIterator<Item = (u64, Event)>) -> Game {
    let mut game = Game::new(puzzle);
    for (seconds, event) in events {
        game.details.elapsed_ms += seconds * 1000;
        game.note(event);
    }
    game
}

#[test]
fn a_game_played_by_logic_at_an_even_pace_has_no_moment() {
    for level in Level::GENERATED {
        let puzzle = Recipe::level(level).generate(5, 0).unwrap();
        let entries: Vec<_> = puzzle.walkthrough().steps.iter().filter_map(Step::placement).collect();
        let review = played(puzzle, entries.iter().map(|&entry| (30, Event::Entered(entry)))).history().review();
        assert_eq!((review.laps, review.moments.len()), (vec![30; entries.len()], 0), "{level}");
    }
}

#[test]
fn each_moment_has_the_step_that_was_there() {
    let puzzle = Recipe::level(Level::Hard).generate(3, 0).unwrap();
    let steps = puzzle.walkthrough().steps;
    let stuck = steps.iter().position(|step| step.placement().is_none()).unwrap();
    let entries: Vec<_> = steps.iter().filter_map(Step::placement).collect();
    let first = entries[0];
    let wrong = Candidate { digit: Size::Nine.digits().iter().find(|&digit| digit != first.digit).unwrap(), ..first };
    let mut events: Vec<_> = entries.iter().map(|&entry| (5, Event::Entered(entry))).collect();
    events[stuck].0 = 200;
    events.insert(0, (1, Event::Entered(wrong)));
    events.insert(1, (1, Event::Hinted(Technique::HiddenSingle, None)));
    let review = played(puzzle, events).history().review();
    let found: Vec<_> = review.moments.iter().map(|moment| (moment.incident, moment.lap)).collect();
    assert_eq!(found, [(Incident::Mistake(wrong), 0), (Incident::Hint, 0), (Incident::LongThink(200), stuck)]);
    let shown: Vec<_> = review.moments.iter().map(|moment| moment.step.as_ref().unwrap()).collect();
    assert_eq!((shown[0].placement(), shown[2].placement(), shown[2].grid()), (Some(first), None, steps[stuck].grid()));
}

#[test]
fn a_first_entry_is_a_leap_unless_its_cell_is_a_single() {
    let puzzle = Recipe::level(Level::Medium).generate(3, 0).unwrap();
    let start = Situation::start(&puzzle);
    let is_single = |step: &&Step| step.technique() <= Technique::NakedSingle;
    let singles: Vec<_> = start.all_steps().iter().filter(is_single).filter_map(Step::placement).collect();
    let entries: Vec<_> = puzzle.walkthrough().steps.iter().filter_map(Step::placement).collect();
    assert!(!singles.is_empty() && entries.iter().any(|entry| !singles.contains(entry)));
    for entry in entries {
        let review = played(puzzle.clone(), [(1, Event::Entered(entry))]).history().review();
        let incident = review.moments.first().map(|moment| moment.incident);
        assert_eq!(incident, (!singles.contains(&entry)).then_some(Incident::Leap(entry)));
    }
}
