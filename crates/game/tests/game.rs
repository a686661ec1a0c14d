// proptest needs an operating system.
#![cfg(not(target_arch = "wasm32"))]

use ninefold_engine::{Candidate, Cell, CellSet, Digit, DigitSet, Level, Puzzle, Setup, Size};
use ninefold_game::link::{self, LinkError};
use ninefold_game::versioned::LoadError;
use ninefold_game::{Action, Board, DailyPuzzle, Day, Game, GameId, Times};
use proptest::prelude::*;

const SAVE: &str = include_str!("fixtures/game-v1.json");

fn game() -> Game {
    Game::new(Game::load(SAVE).unwrap().puzzle().clone())
}

fn open_link(fragment: &str) -> Option<Result<Game, LinkError>> {
    Some(link::read(fragment)?.and_then(|link| link.game(link.setup.prove().unwrap())))
}

fn cell(index: usize) -> Cell {
    Size::Nine.cell(index).unwrap()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn enter(index: usize, value: u8) -> Action {
    Action::Enter { cells: cell(index).into(), digit: digit(value), clear_notes: true }
}

fn finish(mut game: Game) -> Game {
    for cell in Size::Nine.cells().iter() {
        game.play(&enter(Size::Nine.place(cell), game.puzzle().solution().get(cell).unwrap().get()));
    }
    game
}

#[test]
fn givens_are_locked() {
    let mut game = game();
    assert!(
        !game.play(&enter(0, 1))
            && !game.play(&Action::Erase(cell(0).into()))
            && !game.play(&Action::Corner(cell(0).into(), digit(1)))
    );
}

#[test]
fn undo_brings_back_cleared_notes_and_a_conflict_clears_none() {
    let mut game = game();
    game.play(&Action::FillCandidates);
    let filled = *game.board();
    game.play(&enter(2, 4));
    assert!(filled[cell(5)].centre.contains(digit(4)) && !game.board()[cell(5)].centre.contains(digit(4)));
    game.undo();
    assert_eq!(game.board(), &filled);
    game.play(&enter(2, 6));
    assert!(game.board()[cell(3)].centre.contains(digit(6)));
}

#[test]
fn erase_takes_the_entry_then_the_notes_then_the_colour() {
    let (mut game, cells) = (game(), CellSet::of(cell(2)));
    for action in [Action::Colour(cells, 2), Action::Centre(cells, digit(1)), enter(2, 4)] {
        game.play(&action);
    }
    let mut erase = || {
        game.play(&Action::Erase(cells))
            .then(|| game.board()[cell(2)])
            .map(|square| (square.digit, square.centre.len(), square.colour))
    };
    assert_eq!(
        [erase(), erase(), erase(), erase()],
        [Some((None, 1, 2)), Some((None, 0, 2)), Some((None, 0, 0)), None]
    );
}

#[test]
fn rewinding_stops_before_the_first_mistake_that_still_stands() {
    let mut game = game();
    for action in [enter(2, 1), enter(2, 4), enter(3, 2), enter(5, 8), enter(6, 1)] {
        game.play(&action);
    }
    assert_eq!((game.mistakes().len(), game.rewind_mistakes()), (2, 3));
    assert!(game.board()[cell(2)].digit == Some(digit(4)) && game.can_redo());
}

#[test]
fn only_a_win_with_no_hint_sets_a_best_time() {
    let win = |(elapsed_ms, hints)| {
        let mut details = game().details;
        (details.elapsed_ms, details.hints) = (elapsed_ms, hints);
        details
    };
    let times = Times::of(&[(300, 0), (100, 52), (800, 0)].map(win)).unwrap();
    assert_eq!((times.wins, times.best_ms, times.typical_ms), (3, Some(300), 300));
    assert_eq!((Times::of(&[win((100, 1))]).unwrap().best_ms, Times::of(&[])), (None, None));
}

#[test]
fn a_streak_lasts_until_the_end_of_the_next_day() {
    let days = [10, 9, 7].map(Day).into();
    assert_eq!([10, 11, 12].map(|today| Day(today).streak(&days)), [2, 2, 0]);
}

#[test]
fn the_daily_puzzles_are_pinned() {
    let [classic, killer, modern] = DailyPuzzle::variants(Day(20812)).map(|variant| {
        let (recipe, seed) = DailyPuzzle { day: Day(20812), variant, level: Level::Hard }.recipe();
        recipe.generate(seed, 0).unwrap()
    });
    assert_eq!(
        classic.givens().to_string(),
        "..645.8..5...1..2..2......97..948.6....273....8.165..48......7..3..2...5..9.312.."
    );
    assert_eq!(link::to_setup(&killer.setup()), "k=CQQiKJosmpSQkiKZmRiRXi5EVhYAu6tCdZrWj-MPP6o2jdMcneWjD-Lpvh4");
    assert_eq!(link::to_setup(&modern.setup()), "k=CRgLHeEvkGatt_5dOZ2lstCBjbZVJ3hYP7dUXz34HvqW6YPlKs18PhrswAo");
    let kinds: std::collections::HashSet<_> = (20812..20829).map(|day| DailyPuzzle::variants(Day(day))[2]).collect();
    assert_eq!(kinds.len(), 17);
    assert_ne!(killer.solution(), classic.solution());
}

#[test]
fn a_checkpoint_is_saved_and_lasts_until_a_move_is_made_from_before_it() {
    let mut game = game();
    let open: Vec<_> = (Size::Nine.cells() - game.board().digits().filled()).iter().collect();
    let write = |game: &mut Game, place: usize| {
        game.play(&Action::Enter { cells: open[place].into(), digit: digit(1), clear_notes: true })
    };
    write(&mut game, 0);
    game.set_checkpoint();
    let there = *game.board();
    assert!(!game.return_to_checkpoint() && write(&mut game, 1) && write(&mut game, 2));
    let mut game = Game::load(&game.save()).unwrap();
    assert_eq!(game.entries_since_checkpoint(), CellSet::from(open[1]) | open[2]);
    assert!(game.return_to_checkpoint() && *game.board() == there && game.can_redo());
    assert!(game.undo() && game.return_to_checkpoint() && *game.board() == there);
    assert!(write(&mut game, 3) && game.has_checkpoint());
    assert!(game.undo() && game.undo() && write(&mut game, 4) && !game.has_checkpoint());
}

#[test]
fn the_frozen_save_of_version_1_opens_whole() {
    let mut game = Game::load(SAVE).unwrap();
    let square = game.board()[cell(2)];
    assert_eq!((square.digit, square.corner.bits(), square.centre.bits()), (None, 0b11, 0b1011));
    assert_eq!((game.board()[cell(0)].colour, game.board()[cell(5)].ruled_out), (4, DigitSet::of(digit(4))));
    assert_eq!((game.details.elapsed_ms, game.details.hints, game.details.daily), (83_000, 2, Some(Day(20812))));
    assert!(game.redo() && game.board()[cell(2)].digit == Some(digit(4)));
}

#[test]
fn the_frozen_save_of_version_2_opens_whole() {
    let text = include_str!("fixtures/game-v2.json").trim_end();
    let game = Game::load(text).unwrap();
    let json = |text: &str| serde_json::from_str::<serde_json::Value>(text).unwrap();
    assert_eq!(json(&game.save())["data"]["game"], json(text)["data"]);
    assert_eq!((game.id(), game.details.paused, game.details.elapsed_ms), (GameId(0xc0ffee), true, 83_000));
    assert_eq!((game.start()[cell(2)].corner.bits(), game.board()[cell(3)].digit), (0b11, Some(digit(6))));
    assert_eq!((game.moves_made(), game.can_redo()), (1, true));
}

#[test]
fn a_position_is_the_start_that_nothing_goes_behind() {
    let mut shared = game();
    [Action::FillCandidates, enter(2, 1)].iter().for_each(|action| _ = shared.play(action));
    let mut game = open_link(&link::to_position(&shared.puzzle().setup(), shared.board())).unwrap().unwrap();
    assert!(!game.undo() && !game.play(&Action::Restart));
    [enter(3, 6), enter(5, 2), enter(6, 9)].iter().for_each(|action| _ = game.play(action));
    assert_eq!((game.rewind_mistakes(), game.mistakes()), (2, cell(2).into()));
    assert!(game.play(&Action::Restart));
    assert_eq!(Game::load(&game.save()).unwrap().board(), shared.board());
}

#[test]
fn a_finished_game_keeps_its_moves() {
    assert_eq!(Game::load(&finish(game()).save()).unwrap().moves_made(), 51);
}

#[test]
fn bad_saves_are_told_apart() {
    assert_eq!(Game::load(r#"{"version":99,"data":"anything"}"#), Err(LoadError::Newer));
    for (from, to) in [
        ("\"cursor\":3", "\"cursor\":5"),
        ("[0,5,", "[0,4,"),
        ("[3,6,", "[81,6,"),
        ("3,11", "3,512"),
        ("53..7", "55..7"),
        ("}}", ""),
    ] {
        assert_eq!(Game::load(&SAVE.replace(from, to)), Err(LoadError::Damaged), "{to}");
    }
}

#[test]
fn the_frozen_link_opens_and_any_damage_to_it_is_noticed() {
    let fragment = include_str!("fixtures/link-v1.txt").trim_end();
    assert_eq!(open_link(fragment).unwrap().unwrap().board(), Game::load(SAVE).unwrap().board());
    for end in 86..fragment.len() {
        assert!(matches!(open_link(&fragment[..end]), Some(Err(LinkError::Position(_)))), "{end}");
        let changed =
            [&fragment[..end], if &fragment[end..=end] == "B" { "C" } else { "B" }, &fragment[end + 1..]].concat();
        assert!(open_link(&changed).unwrap().is_err(), "{end}");
    }
    assert_eq!(
        open_link(&fragment[..60]),
        Some(Err(LinkError::Unreadable(ninefold_engine::text::Problem::CellCount(58))))
    );
    assert_eq!(open_link("#x-wing"), None);
    for whole in [fragment, &fragment[..83]] {
        for ending in [".", ").", ","] {
            assert_eq!(open_link(&format!("{whole}{ending}")), open_link(whole));
        }
    }
}

fn action() -> impl Strategy<Value = Action> {
    (0..12, 0..81_usize, 0..81_usize, 1..=9_u8).prop_map(|(kind, first, second, value)| {
        let cells = CellSet::of(cell(first)) | cell(second);
        match kind {
            0..4 => enter(first, value),
            4 | 5 => Action::Corner(cells, digit(value)),
            6 => Action::Centre(cells, digit(value)),
            7 => Action::Colour(cells, value),
            8 => Action::Erase(cells),
            9 => Action::RuleOut(vec![ninefold_engine::Candidate { cell: cell(first), digit: digit(value) }]),
            10 => Action::FillCandidates,
            _ => Action::Restart,
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(9), cases: 64, ..ProptestConfig::default() })]

    #[test]
    fn any_game_survives_saving_sharing_undo_and_redo(seed in 0..9_u64, actions in prop::collection::vec(action(), 0..60), undone in 0..9) {
        let mut game = Game::new(Puzzle::minimal(seed));
        actions.iter().for_each(|action| _ = game.play(action));
        let (clues, end) = (*game.puzzle().givens(), *game.board());
        (0..undone).for_each(|_| _ = game.undo());
        prop_assert_eq!(&Game::load(&game.save()).unwrap(), &game);
        prop_assert_eq!(*open_link(&link::to_position(&Setup::classic(clues), &end)).unwrap().unwrap().board(), end);
        while game.undo() {}
        prop_assert_eq!(game.board(), &Board::new(&clues));
        while game.redo() {}
        prop_assert_eq!(game.board(), &end);
    }
}

#[test]
fn a_removal_leaves_the_other_candidates_as_notes_only_where_there_were_none() {
    let mut game = game();
    game.play(&Action::Centre(cell(3).into(), digit(2)));
    let removals = [(2, 1), (2, 2), (3, 6)].map(|(index, value)| Candidate { cell: cell(index), digit: digit(value) });
    game.play(&Action::NoteAndRuleOut(removals.into()));
    assert_eq!(
        [2, 3, 5].map(|index| game.board()[cell(index)].centre),
        [digit(4).into(), digit(2).into(), DigitSet::EMPTY]
    );
    assert_eq!(game.board()[cell(3)].ruled_out, digit(6).into());
}

#[test]
fn only_a_candidate_can_be_struck_and_it_comes_back_the_same_way() {
    let (mut game, strike) = (game(), |value| Action::Strike(cell(2).into(), digit(value)));
    assert!(!game.play(&strike(5)) && game.play(&strike(1)));
    assert_eq!(game.board()[cell(2)].ruled_out, digit(1).into());
    game.play(&strike(1));
    assert_eq!(game.board(), game.start());
}

#[test]
fn corner_notes_colours_and_notes_in_several_cells_are_expert_tools() {
    let (one, two) = (CellSet::of(cell(2)), CellSet::of(cell(2)) | cell(3));
    let is_expert = |action: Action| {
        let mut game = game();
        game.play(&action) && game.undo() && game.uses_expert_tools()
    };
    assert_eq!(
        [Action::Corner(one, digit(2)), Action::Colour(one, 1), Action::Centre(two, digit(2))].map(is_expert),
        [true; 3]
    );
    assert_eq!([Action::Centre(one, digit(2)), Action::FillCandidates, enter(2, 4)].map(is_expert), [false; 3]);
}

#[test]
fn a_daily_puzzle_won_after_its_date_feeds_no_streak() {
    let streak_day = |finished_on: Option<i32>| {
        let mut game = finish(game());
        (game.details.daily, game.details.finished_on) = (Some(Day(10)), finished_on.map(Day));
        Game::load(&game.save()).unwrap().details.streak_day()
    };
    assert_eq!([Some(10), Some(11), None].map(streak_day), [Some(Day(10)), None, Some(Day(10))]);
}
