use crate::browser::*;
use ninefold_engine::Puzzle;
use ninefold_game::versioned::LoadError;
use ninefold_game::{Day, GameId};
use ninefold_store::{Settings, Subject, Theme};

#[test]
fn a_win_and_its_finished_replay_are_one_win() {
    let mut store = Browser::default().tab();
    assert_eq!(store.import(include_str!("../fixtures/win-then-replay.json")).unwrap().new_games, 3);
    assert_eq!(easy(&store), (1, Some(2425)));
    assert_eq!((store.records().streak(Day(20812)), store.finished().count()), (1, 2));
}

#[test]
fn a_clock_stays_with_its_own_game() {
    let mut store = Browser::default().tab();
    store.import(include_str!("../fixtures/win-and-unfinished-replay.json")).unwrap();
    assert_eq!(easy(&store), (1, Some(2688)));
    let replay = unfinished(&store).into_iter().find(|game| game.details.practice).unwrap();
    assert_eq!((replay.details.elapsed_ms, replay.moves_made()), (16_460, 18));
}

#[test]
fn a_hundred_replayed_puzzles_are_a_hundred_wins() {
    let games = (0..100).flat_map(|seed| [true, false].map(|replay| finished_v1(Puzzle::easy(seed), replay, 5000)));
    let mut store = Browser::default().tab();
    store.import(&backup_v1(games)).unwrap();
    assert_eq!((easy(&store), store.finished().count()), ((100, Some(5000)), 200));
}

#[test]
fn a_daily_revealed_here_and_won_elsewhere_is_won() {
    for (id_here, is_finished_here) in [(1, true), (1, false), (2, true), (2, false)] {
        let (mut here, mut there) = (Browser::default().tab(), Browser::default().tab());
        let (mut revealed, mut won) = (game(1, id_here), finished(game(1, 1), 9000, 1));
        (revealed.details.revealed, revealed.details.daily, won.details.daily) = (true, Some(Day(7)), Some(Day(7)));
        here.save(&mut if is_finished_here { finished(revealed, 100, 2) } else { revealed });
        there.save(&mut won);
        here.import(&there.export()).unwrap();
        assert_eq!((easy(&here), here.records().streak(Day(7))), ((1, Some(9000)), 1));
        assert!(here.game_like(&game(1, 3)).unwrap().is_won());
    }
}

#[test]
fn a_stale_copy_of_a_won_game_gives_no_second_win() {
    let mut store = Browser::default().tab();
    let mut playing = game(1, 1);
    fill(&mut playing, 0, 5);
    store.save(&mut playing);
    let stale = store.export();
    store.save(&mut finished(playing, 9000, 1));
    assert_eq!(store.import(&stale).unwrap().known_games, 1);
    assert!(unfinished(&store).is_empty());
    // A copy from version 1, or the same daily from another device, has another id.
    store.save(&mut finished(game(1, 2), 10, 2));
    assert_eq!((easy(&store), store.finished().count()), ((1, Some(9000)), 2));
}

#[test]
fn copies_that_went_different_ways_are_both_kept() {
    let [mut phone, mut laptop] = [0, 7].map(|skip| {
        let (mut store, mut game) = (Browser::default().tab(), game(1, 1));
        fill(&mut game, skip, 2);
        game.details.updated_ms = skip as u64;
        store.save(&mut game);
        store
    });
    let boards = [&laptop, &phone].map(|store| *store.game(GameId(1)).unwrap().board());
    let from_phone = phone.export();
    assert_eq!(phone.import(&laptop.export()).unwrap().new_games, 1);
    assert_eq!(laptop.import(&from_phone).unwrap().new_games, 1);
    assert_eq!(unfinished(&phone).iter().map(|game| *game.board()).collect::<Vec<_>>(), boards);
    assert_eq!(phone.export(), laptop.export());
}

#[test]
fn what_does_not_open_is_left_out_and_reported() {
    let mut store = Browser::default().tab();
    let settings = Settings { theme: Theme::Dark, ..Settings::default() };
    store.set_value(&settings);
    let (key, text) = finished_v1(Puzzle::easy(1), false, 1);
    let entries = [
        ("settings".to_owned(), "{\"version\":1,\"data\":{".to_owned()),
        (key, text[..200].to_owned()),
        finished_v1(Puzzle::easy(2), false, 2),
        ("batch".to_owned(), "{\"version\":9,\"data\":0}".to_owned()),
    ];
    let imported = store.import(&backup_v1(entries)).unwrap();
    let faults: Vec<_> = imported.unreadable.iter().map(|item| (item.subject, item.error)).collect();
    let (damaged, newer) = (LoadError::Damaged, LoadError::Newer);
    assert_eq!(faults, [(Subject::Settings, damaged), (Subject::Game, damaged), (Subject::Batch, newer)]);
    assert_eq!((imported.new_games, store.value(), store.unreadable()), (1, Some(settings), vec![]));
    assert_eq!(store.import("{\"version\":3,\"data\":0}"), Err(newer));
    assert_eq!(store.import("[package]"), Err(damaged));
}

#[test]
fn a_nearly_full_grid_is_a_win_with_no_time() {
    let mut store = Browser::default().tab();
    let mut nearly_full = game(1, 1);
    fill(&mut nearly_full, 2, 81);
    let (key, text) = finished_v1(Puzzle::classic(nearly_full.board().digits()).unwrap(), false, 900);
    store.import(&backup_v1([(key, text), finished_v1(Puzzle::easy(2), false, 70_000)])).unwrap();
    assert_eq!(easy(&store), (2, Some(70_000)));
}

#[test]
fn progress_opens_from_version_1_and_merges_by_the_larger_count() {
    use ninefold_store::{Progress, Value};
    let text = include_str!("../fixtures/progress-v1.json");
    let (mut here, mut there) = (Browser::default().tab(), Browser::default().tab());
    there.set_value(&Progress::decode(text).unwrap());
    assert_eq!(there.value::<Progress>().unwrap().encode(), text);
    let mut own = Progress::default();
    ["x-wing", "pointing"].into_iter().for_each(|slug| own.add_solved(slug));
    here.set_value(&own);
    (0..2).for_each(|_| assert_eq!(here.import(&there.export()).unwrap().unreadable, []));
    let merged: Progress = here.value().unwrap();
    assert_eq!(["x-wing", "pointing", "a-later-technique"].map(|slug| merged.solved(slug)), [3, 1, 1]);
}
