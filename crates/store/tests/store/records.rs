//! What is worked out from the games.

use crate::browser::*;
use ninefold_engine::{Level, Variant};
use ninefold_game::{DailyPuzzle, Day, Game, GameId};
use ninefold_store::DailyStanding;

fn daily(day: i32) -> Game {
    let mut game = game(day as u64, day as u64);
    game.details.daily = Some(Day(day));
    game
}

const FIRST_EASY: DailyPuzzle = DailyPuzzle { day: Day(1), variant: Variant::CLASSIC, level: Level::Easy };

#[test]
fn a_day_won_later_is_won_and_mends_no_streak() {
    let browser = Browser::default();
    for (day, finished_on) in [(7, 7), (8, 9), (9, 9)] {
        let mut game = finished(daily(day), 1000, 1);
        game.details.finished_on = Some(Day(finished_on));
        browser.tab().save(&mut game);
    }
    let records = browser.tab().records();
    assert_eq!((records.days_won().len(), records.streak(Day(9))), (3, 1));
}

#[test]
fn a_daily_puzzle_is_begun_then_won_or_revealed() {
    let mut store = Browser::default().tab();
    let mut standing = |mut game: Game, cells, revealed| {
        fill(&mut game, 0, cells);
        game.details.revealed = revealed;
        store.save(&mut game);
        store.daily_standing(DailyPuzzle::of(Variant::CLASSIC, &game.details).unwrap())
    };
    assert_eq!(standing(daily(1), 0, false), None);
    assert_eq!(standing(daily(1), 1, false), Some(DailyStanding::Begun));
    assert_eq!(standing(daily(1), 81, false), Some(DailyStanding::Won));
    assert_eq!([0, 81].map(|cells| standing(daily(2), cells, true)), [Some(DailyStanding::Revealed); 2]);
    let killer = DailyPuzzle { variant: DailyPuzzle::variants(Day(0))[1], ..FIRST_EASY };
    assert_eq!(
        [DailyPuzzle { level: Level::Hard, ..FIRST_EASY }, killer].map(|other| store.daily_standing(other)),
        [None; 2]
    );
}

#[test]
fn times_are_given_in_order_and_without_the_game_that_is_compared() {
    let mut store = Browser::default().tab();
    for (id, elapsed_ms, at_ms) in [(1, 500, 30), (2, 100, 10), (3, 900, 20)] {
        store.save(&mut finished(game(id, id), elapsed_ms, at_ms));
    }
    let latest: Vec<_> = store
        .latest_times(ninefold_engine::Variant::CLASSIC, Level::Easy, 2)
        .iter()
        .map(|win| win.elapsed_ms)
        .collect();
    let others = store.times_without(ninefold_engine::Variant::CLASSIC, Level::Easy, GameId(2)).unwrap();
    assert_eq!((latest, others.best_ms, others.typical_ms), (vec![900, 500], Some(500), 700));
}

#[test]
fn the_revision_follows_finished_games_and_not_moves() {
    let browser = Browser::default();
    let (mut store, mut other, mut game) = (browser.tab(), browser.tab(), game(1, 1));
    let before = store.records_revision();
    fill(&mut game, 0, 1);
    store.save(&mut game);
    assert_eq!(store.records_revision(), before);
    store.save(&mut finished(game, 1000, 1));
    other.follow_all();
    assert!(store.records_revision() != before && other.records_revision() != before);
    let before = store.records_revision();
    store.delete(&[GameId(1)]);
    assert_ne!(store.records_revision(), before);
}

#[test]
fn a_puzzle_that_was_won_on_two_devices_counts_once() {
    let [mut here, mut there] = [(); 2].map(|()| Browser::default().tab());
    here.save(&mut finished(daily(1), 900, 10));
    there.save(&mut finished(daily(1).with_id(GameId(2)), 100, 20));
    here.import(&there.export()).unwrap();
    assert_eq!((finished_games(&here).len(), easy(&here)), (2, (1, Some(900))));
}

#[test]
fn a_solution_that_was_seen_stays_seen_when_its_game_is_deleted_and_in_a_backup() {
    for cells in [0, 81] {
        let (mut store, mut revealed) = (Browser::default().tab(), daily(1));
        fill(&mut revealed, 0, cells);
        revealed.details.revealed = true;
        store.save(&mut revealed);
        store.delete(&[revealed.id()]);
        assert_eq!(store.export(), include_str!("../fixtures/backup-of-a-seen-solution.json"));
        let mut other = Browser::default().tab();
        other.import(&store.export()).unwrap();
        other.save(&mut finished(daily(1).with_id(GameId(2)), 100, 20));
        assert_eq!((easy(&other).0, store.daily_standing(FIRST_EASY)), (0, Some(DailyStanding::Revealed)));
    }
}

#[test]
fn a_position_that_was_shared_from_a_game_leads_back_to_it() {
    let (mut store, mut own) = (Browser::default().tab(), game(1, 1));
    fill(&mut own, 0, 2);
    let shared = [*own.board(), own.board().with_automatic_notes(own.puzzle().layout())];
    fill(&mut own, 0, 2);
    store.save(&mut own);
    let mut other = game(1, 2);
    fill(&mut other, 5, 2);
    let found = |board| store.game_like(&Game::from_position(own.puzzle().clone(), board)).map(|game| game.id());
    assert_eq!((shared.map(found), found(*other.board())), ([Some(own.id()); 2], None));
}

#[test]
fn a_daily_killer_keeps_the_streak_and_is_told_from_the_classic_one_even_when_deleted() {
    let mut store = Browser::default().tab();
    let killers =
        [1, 2].map(|day| DailyPuzzle { day: Day(day), variant: DailyPuzzle::variants(Day(0))[1], ..FIRST_EASY });
    for (daily, revealed) in killers.into_iter().zip([false, true]) {
        let (recipe, seed) = daily.recipe();
        let mut game = Game::new(recipe.generate(seed, 0).unwrap());
        game.play(&ninefold_game::Action::Finish);
        let (level, day) = (Some(daily.level), Some(daily.day));
        game.details = ninefold_game::Details { level, daily: day, finished_on: day, revealed, ..game.details };
        store.save(&mut game);
        store.delete(&Vec::from_iter(revealed.then_some(game.id())));
    }
    let mut other = Browser::default().tab();
    other.import(&store.export()).unwrap();
    assert_eq!((other.records().streak(Day(2)), other.records().has_win_on(Day(2))), (1, false));
    let classic = DailyPuzzle { day: Day(2), ..FIRST_EASY };
    assert_eq!(
        [killers[0], killers[1], classic].map(|daily| other.daily_standing(daily)),
        [Some(DailyStanding::Won), Some(DailyStanding::Revealed), None]
    );
}
