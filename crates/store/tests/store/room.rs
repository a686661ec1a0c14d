//! Many games, and storage that is full or blocked.

use crate::browser::*;
use ninefold_engine::Puzzle;
use ninefold_game::GameId;
use ninefold_store::GAMES_WITH_MOVES;

/// Browsers give 5 MB, and some count two bytes a character.
const SMALLEST_STORAGE: usize = (5 << 20) / 2;

#[test]
fn twenty_five_thousand_finished_games_fit_the_smallest_storage() {
    // Easy puzzles have the most clues, and so the longest records.
    let puzzles: Vec<_> = (0..100).map(Puzzle::easy).collect();
    let games = (0..25_000).map(|n| {
        let (key, text) = finished_v1(puzzles[n % 100].clone(), false, 200_000 + n as u64);
        (format!("{key}{n}"), text)
    });
    let (browser, file) = (Browser::default(), backup_v1(games));
    browser.limit(Some(SMALLEST_STORAGE));
    let mut store = browser.tab();
    store.import(&file).unwrap();
    (0..GAMES_WITH_MOVES as u64).for_each(|n| store.save(&mut finished(game(100 + n, n), 100_000, 1_800_000_000_000)));
    assert!(store.is_saved());
    let store = browser.tab();
    assert_eq!(store.finished().filter(|record| record.is_won()).count(), 25_000 + GAMES_WITH_MOVES);
    assert_eq!(easy(&store), (puzzles.len() + GAMES_WITH_MOVES, Some(100_000)));
}

#[test]
fn the_latest_fifty_keep_their_moves() {
    let browser = Browser::default();
    let games: Vec<_> = (0..53).map(|n| finished(game(n, 100 - n), 1000, n)).collect();
    let mut store = browser.tab();
    games.iter().for_each(|game| store.save(&mut game.clone()));
    let has_moves = |id: GameId| browser.entries().contains_key(&format!("game:{id}"));
    assert_eq!(games.iter().position(|game| has_moves(game.id())), Some(3));
    assert!(games[3..].iter().all(|game| *browser.tab().game(game.id()).unwrap() == *game));
    let oldest = browser.tab().game_like(&game(0, 0)).unwrap();
    assert_eq!((oldest.id(), oldest.is_won(), oldest.details), (GameId(100), true, games[0].details));
}

#[test]
fn storage_that_version_1_filled_to_the_brim_is_upgraded() {
    let browser = Browser::holding((0..300).map(|n| finished_v1(Puzzle::easy(n), false, 1000 + n)));
    let before = browser.size();
    browser.limit(Some(before));
    assert!(browser.tab().is_saved() && browser.size() < before / 10);
    assert_eq!(easy(&browser.tab()), (300, Some(1000)));
}

#[test]
fn an_upgrade_that_cannot_be_stored_leaves_the_old_keys() {
    let old = ("game:old".to_owned(), include_str!("../../../game/tests/fixtures/game-v1.json").to_owned());
    let browser = Browser::holding([old.clone()]);
    browser.limit(Some(browser.size()));
    let store = browser.tab();
    assert_eq!((store.is_saved(), unfinished(&store).len(), browser.entries()), (false, 1, [old].into()));
}

#[test]
fn what_cannot_be_stored_is_listed_and_exported_and_stored_when_there_is_room() {
    let browser = Browser::default();
    browser.limit(Some(0));
    let (mut store, mut first) = (browser.tab(), game(1, 1));
    store.save(&mut first);
    assert!(!store.is_saved() && !store.has_unsaved_work());
    fill(&mut first, 0, 3);
    store.save(&mut first);
    assert!(store.leave(first.id()) && store.has_unsaved_work());
    store.save(&mut finished(game(2, 2), 500, 1));
    let mut elsewhere = Browser::default().tab();
    elsewhere.import(&store.export()).unwrap();
    browser.limit(None);
    store.save(&mut game(3, 3));
    store.leave(GameId(3));
    for store in [store, elsewhere, browser.tab()] {
        assert_eq!((store.is_saved(), unfinished(&store), easy(&store)), (true, vec![&first], (1, Some(500))));
    }
}

#[test]
fn deleting_makes_room_and_can_be_undone() {
    let browser = Browser::default();
    let (mut store, mut open) = (browser.tab(), game(9, 9));
    (1..=3).for_each(|n| store.save(&mut finished(game(n, n), n, n)));
    browser.limit(Some(browser.size()));
    store.save(&mut open);
    let (file, deleted) = (store.export(), store.delete(&[GameId(1), GameId(2)]));
    assert_eq!((store.is_saved(), easy(&browser.tab()), unfinished(&browser.tab()).len()), (true, (1, Some(3)), 1));
    browser.limit(None);
    store.restore(deleted);
    assert_eq!(browser.tab().export(), file);
}
