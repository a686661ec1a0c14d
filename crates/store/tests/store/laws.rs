//! Two devices play, and pass backups to and fro.

use crate::browser::*;
use ninefold_engine::Level;
use ninefold_game::{Day, Game, GameId};
use ninefold_store::{Record, Settings, Store};
use proptest::prelude::*;
use std::collections::{BTreeMap, HashSet};

#[derive(Clone, Copy, Debug)]
enum Event {
    /// Few puzzles, so that the devices often have the same one.
    Begin {
        puzzle: u64,
        is_daily: bool,
        is_replay: bool,
    },
    Move {
        skip: usize,
    },
    Undo,
    Think,
    Reveal,
    Finish,
    ImportOther,
    /// Imports the device's own backup from some time before.
    ImportOld,
    Restart,
}

/// On which device, in which of its games, and what.
fn events() -> impl Strategy<Value = Vec<(usize, usize, Event)>> {
    let begin = (0..4_u64, any::<bool>(), prop::bool::weighted(0.2));
    let event = prop_oneof![
        4 => begin.prop_map(|(puzzle, is_daily, is_replay)| Event::Begin { puzzle, is_daily, is_replay }),
        6 => (0..3_usize).prop_map(|skip| Event::Move { skip }),
        2 => Just(Event::Undo),
        1 => Just(Event::Think),
        1 => Just(Event::Reveal),
        3 => Just(Event::Finish),
        3 => Just(Event::ImportOther),
        1 => Just(Event::ImportOld),
        1 => Just(Event::Restart),
    ];
    prop::collection::vec((0..2_usize, 0..9_usize, event), 0..60)
}

struct World {
    browsers: [Browser; 2],
    stores: [Store; 2],
    /// Each game that was ever announced as won, with its fastest finish.
    wins: BTreeMap<GameId, Game>,
    /// Each date that was ever announced as part of a streak.
    streak_days: HashSet<Day>,
}

fn play(events: &[(usize, usize, Event)]) -> World {
    let browsers = [Browser::default(), Browser::default()];
    let mut stores = browsers.each_ref().map(Browser::tab);
    stores[0].set_value(&Settings { show_timer: false, ..Settings::default() });
    let (mut backups, mut wins) = ([Vec::new(), Vec::new()], BTreeMap::<GameId, Game>::new());
    let mut streak_days = HashSet::new();
    for (now, &(device, pick, event)) in (1..).zip(events) {
        let other = stores[1 - device].export();
        let store = &mut stores[device];
        backups[device].push(store.export());
        let open = unfinished(store);
        let mut game = match (event, open.get(pick % open.len().max(1)).copied().cloned()) {
            (Event::Begin { puzzle, is_daily, is_replay }, _) => {
                let mut game = game(puzzle, now * 7);
                (game.details.daily, game.details.practice) = (is_daily.then_some(Day(puzzle as i32)), is_replay);
                game
            }
            (Event::ImportOther | Event::ImportOld, _) => {
                let old = &backups[device][pick % backups[device].len()];
                store.import(if matches!(event, Event::ImportOld) { old } else { &other }).unwrap();
                continue;
            }
            (Event::Restart, _) | (_, None) => {
                *store = browsers[device].tab();
                continue;
            }
            (_, Some(game)) => game,
        };
        game.details.elapsed_ms += 1000 + now;
        match event {
            Event::Move { skip } => fill(&mut game, skip, 1),
            Event::Undo => _ = game.undo(),
            Event::Reveal => game.details.revealed = true,
            Event::Finish => {
                fill(&mut game, 0, 81);
                game.details.finished_on = Some(Day(pick as i32 % 5));
            }
            Event::Think => {
                store.keep_time(game.id(), game.details.elapsed_ms);
                continue;
            }
            _ => {}
        }
        game.details.updated_ms = now;
        store.save(&mut game);
        streak_days.extend(game.details.streak_day().filter(|_| game.is_won()));
        if game.is_won() && wins.get(&game.id()).is_none_or(|won| game.details.elapsed_ms < won.details.elapsed_ms) {
            wins.insert(game.id(), game);
        }
    }
    World { browsers, stores, wins, streak_days }
}

fn copy(browser: &Browser) -> Store {
    Browser::holding(browser.entries()).tab()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(11), cases: 128, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_restart_or_an_import_into_an_empty_browser_changes_nothing(events in events()) {
        let World { browsers, stores: [mut store, _], .. } = play(&events);
        let (file, mut empty) = (store.export(), Browser::default().tab());
        empty.import(&file).unwrap();
        prop_assert_eq!((unfinished(&empty), finished_games(&empty)), (unfinished(&store), finished_games(&store)));
        prop_assert_eq!(&empty.export(), &file);
        prop_assert_eq!(&copy(&browsers[0]).export(), &file);
    }

    #[test]
    fn importing_twice_equals_once(events in events()) {
        let World { browsers, stores: [mut store, mut other], .. } = play(&events);
        store.import(&other.export()).unwrap();
        let once = store.export();
        prop_assert_eq!(store.import(&other.export()).unwrap().new_games, 0);
        prop_assert_eq!(&store.export(), &once);
        prop_assert_eq!(&copy(&browsers[0]).export(), &once);
    }

    #[test]
    fn both_devices_end_with_every_win_once_whichever_imports_first(events in events()) {
        let World { browsers, wins, streak_days, .. } = play(&events);
        let times: BTreeMap<_, _> = wins.iter().map(|(&id, game)| (id, game.details.elapsed_ms)).collect();
        let days: HashSet<_> = wins.values().filter_map(|game| game.details.daily).collect();
        let puzzles: HashSet<_> = wins.values().map(|game| game.puzzle().givens().to_string()).collect();
        let mut ends: Vec<Vec<Record>> = Vec::new();
        for first in [0, 1] {
            let (mut one, mut other) = (copy(&browsers[first]), copy(&browsers[1 - first]));
            one.import(&other.export()).unwrap();
            other.import(&one.export()).unwrap();
            for store in [one, other] {
                let won = store.finished().filter(|record| record.is_won());
                prop_assert_eq!(&won.map(|record| (record.id, record.details.elapsed_ms)).collect::<BTreeMap<_, _>>(), &times);
                prop_assert_eq!(store.records().at(ninefold_engine::Variant::CLASSIC, Level::Easy).wins, puzzles.len());
                prop_assert_eq!(&store.records().days_won().clone(), &days);
                prop_assert_eq!(&store.records().streak_days().clone(), &streak_days);
                ends.push(finished_games(&store));
            }
        }
        prop_assert!(ends.iter().all(|end| *end == ends[0]));
    }

    #[test]
    fn an_import_loses_no_move_of_an_unfinished_game(events in events()) {
        let World { stores: [mut store, mut other], .. } = play(&events);
        let before: Vec<Game> = unfinished(&store).into_iter().chain(unfinished(&other)).cloned().collect();
        store.import(&other.export()).unwrap();
        for game in before {
            let has_ended = |id| store.finished().any(|record| record.id == id);
            let goes_on = unfinished(&store).iter().any(|kept| kept.continues(&game) && kept.details.elapsed_ms >= game.details.elapsed_ms);
            prop_assert!(goes_on || has_ended(game.id()) || has_ended(game.branch_id()));
        }
    }
}
