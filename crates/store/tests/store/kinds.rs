//! The kinds other than classic 9×9.

use crate::browser::*;
use ninefold_engine::{Level, Recipe, Rules, Size, Symbols, Variant};
use ninefold_game::{Game, GameId};
use ninefold_store::{Batch, Form, GAMES_WITH_MOVES, KindChoice, Settings};

const KILLER: Variant = Variant::new(Rules::KILLER, Size::Nine);
const SMALL: Variant = Variant::new(Rules::CLASSIC, Size::Four);
/// It has version 3 of a game, the batch and the settings, and version 2 of the records and the form.
const FROZEN: &str = include_str!("../fixtures/backup-of-kinds.json");

fn game_of(variant: Variant, seed: u64) -> Game {
    let level = variant.level_up_to(Level::Hard);
    let mut game =
        Game::new(Recipe::level(level).with_variant(variant).generate(seed, 0).unwrap()).with_id(GameId(seed));
    game.details.level = Some(level);
    game
}

#[test]
fn each_kind_has_its_own_records_and_two_killers_are_two_puzzles() {
    let browser = Browser::default();
    let mut store = browser.tab();
    for (game, time) in
        [(game_of(KILLER, 1), 500), (game_of(KILLER, 2), 300), (game_of(SMALL, 3), 20), (game(1, 4), 90)]
    {
        store.save(&mut finished(game, time, 1));
    }
    let records = browser.tab().records();
    let best = |variant, level| records.at(variant, level).times.map(|times| (times.wins, times.best_ms.unwrap()));
    assert_eq!(
        [best(KILLER, Level::Hard), best(SMALL, Level::Easy), best(Variant::CLASSIC, Level::Hard)],
        [Some((2, 300)), Some((1, 20)), None]
    );
    assert_eq!(easy(&store), (1, Some(90)));
    assert_eq!(store.game_like(&game_of(KILLER, 2).with_id(GameId(9))).map(|game| game.id()), Some(GameId(2)));
    assert_eq!(store.game_like(&game_of(KILLER, 5)), None);
}

#[test]
fn a_killer_s_record_alone_gives_back_its_grid_and_takes_under_145_characters() {
    let (browser, count) = (Browser::default(), 200);
    let mut store = browser.tab();
    (0..count).for_each(|seed| store.save(&mut finished(game_of(KILLER, seed), 1_000_000, 1_798_000_000_000 + seed)));
    let shelves: usize =
        browser.entries().iter().filter(|(key, _)| key.starts_with("finished:")).map(|(_, text)| text.len()).sum();
    assert!(shelves < 145 * count as usize, "{shelves}");
    assert!(count > GAMES_WITH_MOVES as u64 && !browser.entries().contains_key(&format!("game:{}", GameId(0))));
    let oldest = browser.tab().game(GameId(0)).unwrap().into_owned();
    assert!(oldest.is_won() && oldest.puzzle() == game_of(KILLER, 0).puzzle());
}

#[test]
fn the_frozen_formats_open_whole() {
    let mut store = Browser::default().tab();
    assert_eq!(store.import(FROZEN).unwrap().unreadable, []);
    assert_eq!(keys_and_games(&store.export()), keys_and_games(FROZEN));
    assert_eq!(store.value::<Settings>().unwrap().symbols, Symbols::Shapes);
    let form: Form = store.value().unwrap();
    assert_eq!(
        (form.kinds.variants(), form.pages.rules, form.pages.symbols),
        (vec![SMALL, Variant::new(Rules::CLASSIC, Size::Nine), KILLER], true, Symbols::Shapes)
    );
    let entries = store.value::<Batch>().unwrap().entries;
    assert_eq!(
        entries.iter().map(|entry| entry.recipe.variant()).collect::<Vec<_>>(),
        Variant::generated()
            .filter(|variant| variant.rules.is_traditional() && !variant.size.is_large())
            .collect::<Vec<_>>()
    );
    assert!(entries.iter().all(|entry| entry.puzzle.setup().prove() == Ok(entry.puzzle.clone())));
    let games = unfinished(&store)
        .into_iter()
        .map(|game| (game.puzzle().layout().variant(), game.moves_made(), game.cells_left()));
    assert_eq!(games.collect::<Vec<_>>(), [(KILLER, 5, 76)]);
    assert_eq!(
        finished_games(&store).iter().map(|record| record.variant).collect::<Vec<_>>(),
        [SMALL, Variant::CLASSIC]
    );
}

#[test]
fn kinds_take_turns_at_levels_that_they_have() {
    let kinds = KindChoice { kinds: vec![Rules::CLASSIC, Rules::KILLER], sizes: vec![Size::Four, Size::Six] };
    let form = Form { kinds, level: Level::Master, ..Form::default() };
    let wanted = |form: &Form| {
        let name = |recipe: Recipe| format!("{} {}", recipe.wanted_level().unwrap(), recipe.variant());
        form.recipes().unwrap().into_iter().map(name).collect::<Vec<_>>()
    };
    assert_eq!(wanted(&form), ["Easy Classic 4×4", "Master Classic 6×6", "Expert Killer 6×6", "Easy Classic 4×4"]);
    let counted = Form { kind: ninefold_store::Kind::Mix, mix: ["1", "0", "2", "0", "0"].map(String::from), ..form };
    assert_eq!(
        wanted(&counted),
        [
            "Easy Classic 4×4",
            "Easy Classic 6×6",
            "Easy Killer 6×6",
            "Hard Classic 6×6",
            "Hard Killer 6×6",
            "Hard Classic 6×6",
            "Hard Killer 6×6"
        ]
    );
    let mut apart = counted.clone();
    apart.set_mix_of(Variant::new(Rules::KILLER, Size::Six), ["", "2", "", "", "9"].map(String::from));
    assert_eq!(wanted(&apart)[2..], ["Medium Killer 6×6", "Medium Killer 6×6", "Hard Classic 6×6", "Hard Classic 6×6"]);
    let small = Form { kinds: SMALL.into(), ..counted };
    assert_eq!((wanted(&small), small.offered_levels()), (vec!["Easy Classic 4×4".to_owned()], &[Level::Easy][..]));
}
