//! Two tabs on one storage.

use crate::browser::*;
use ninefold_game::GameId;
use ninefold_store::Backend;

#[test]
fn the_larger_time_stands() {
    let browser = Browser::default();
    let mut first = browser.tab();
    first.save(&mut game(1, 1));
    assert_eq!(browser.tab().keep_time(GameId(1), 90_000), 90_000);
    assert_eq!(first.keep_time(GameId(1), 5000), 90_000);
    assert_eq!(browser.tab().game(GameId(1)).unwrap().details.elapsed_ms, 90_000);
}

#[test]
fn wins_on_one_shelf_are_both_kept_though_no_tab_heard_of_the_other() {
    let browser = Browser::default();
    let (mut first, mut second) = (browser.tab(), browser.tab());
    first.save(&mut finished(game(1, 0x10), 1, 1));
    second.save(&mut finished(game(2, 0x20), 2, 2));
    assert_eq!(easy(&second), (2, Some(1)));
    assert!(first.follow_all() && !first.follow_all());
    assert_eq!(first.export(), second.export());
}

#[test]
fn moves_that_were_not_stored_survive_another_tab_s() {
    let browser = Browser::default();
    browser.tab().save(&mut game(1, 1));
    let (mut first, mut second) = (browser.tab(), browser.tab());
    let [mut ours, mut theirs] = [game(1, 1), game(1, 1)];
    fill(&mut ours, 0, 9);
    fill(&mut theirs, 9, 1);
    browser.limit(Some(browser.size() + 30));
    first.save(&mut ours);
    second.save(&mut theirs);
    first.follow_game(GameId(1));
    for game in [ours, theirs] {
        assert!(unfinished(&first).iter().any(|kept| kept.board() == game.board()));
    }
}

#[test]
fn nothing_unreadable_is_written_over_and_play_goes_on_beside_it() {
    let (newer, keys) = ("{\"version\":9,\"data\":0}", ["game:0000000000000010", "finished:0"]);
    let browser = Browser::default();
    let mut store = browser.tab();
    store.save(&mut game(1, 0x10));
    keys.iter().for_each(|key| _ = browser.set(key, newer));
    store.follow_all();
    store.save(&mut finished(game(1, 0x10), 700, 1));
    let mut store = browser.tab();
    assert_eq!((easy(&store), keys.map(|key| browser.get(key).unwrap())), ((1, Some(700)), [newer; 2].map(Into::into)));
    assert_eq!(store.export().matches("\\\"version\\\":9").count(), 2);

    let unreadable = store.unreadable();
    let deleted = store.discard(&unreadable[0]);
    store.restore(deleted);
    assert_eq!(browser.tab().unreadable(), unreadable);
    unreadable.iter().for_each(|item| _ = store.discard(item));
    assert_eq!(easy(&browser.tab()), (1, Some(700)));
    assert_eq!(browser.keys(), ["finished:0", "game:0000000000000010"]);
}

#[test]
fn a_win_whose_record_was_not_written_is_recovered() {
    let won = finished(game(1, 1), 800, 1);
    let browser = Browser::holding([(format!("game:{}", won.id()), won.save())]);
    assert_eq!(easy(&browser.tab()), (1, Some(800)));
}

#[test]
fn only_a_game_that_nothing_was_put_into_is_dropped() {
    let mut store = Browser::default().tab();
    [1, 2].into_iter().for_each(|n| store.save(&mut game(n, n)));
    store.keep_time(GameId(2), 600_000);
    assert_eq!([1, 2].map(|n| store.leave(GameId(n))), [false, true]);
    assert_eq!(unfinished(&store).len(), 1);
}
