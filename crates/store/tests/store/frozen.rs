//! What each version wrote opens whole. The fixtures never change.

use crate::browser::*;
use ninefold_engine::{Level, Symmetry, Technique};
use ninefold_game::{Board, Day};
use ninefold_sheet::Paper;
use ninefold_store::{Accent, Batch, Form, Kind, Settings, Store, TextSize, Theme, Value};

const BACKUP_V1: &str = include_str!("../../../../end2end/fixtures/backup-v1.json");
const BACKUP_V2: &str = include_str!("../fixtures/backup-v2.json");

fn released_storage() -> Entries {
    let entries: Entries =
        serde_json::from_str(include_str!("../../../../end2end/fixtures/storage-c15cc6b.json")).unwrap();
    entries.into_iter().map(|(key, text)| (key.replace("ninefold:", ""), text)).collect()
}

fn imported(file: &str) -> Store {
    let mut store = Browser::default().tab();
    assert_eq!(store.import(file).unwrap().unreadable, []);
    store
}

#[test]
fn version_1_of_the_settings_the_form_and_the_batch() {
    let store = imported(BACKUP_V1);
    let settings = Settings { theme: Theme::Dark, highlight_houses: false, mark_mistakes: true, ..Settings::default() };
    assert_eq!(store.value(), Some(settings));
    let form: Form = store.value().unwrap();
    assert_eq!((form.kind, form.ramp, form.symmetry), (Kind::Ramp, [Level::Easy, Level::Master], Symmetry::HalfTurn));
    assert_eq!((form.pages.paper, &*form.pages.title, form.pages.binding_margin), (Some(Paper::Trade), "Year 6", true));
    let entry = store.value::<Batch>().unwrap().entries[0].clone();
    assert_eq!((entry.grade.rating.tenths(), entry.grade.effort), (12, 203));
    assert_eq!((entry.grade.hardest, entry.grade.solved_by_logic), (Some(Technique::HiddenSingle), true));
    assert_eq!((entry.recipe.wanted_clues(), entry.recipe.model()), (Some(41), Some(entry.grade)));
}

#[test]
fn version_2_of_the_settings() {
    let text = include_str!("../fixtures/settings-v2.json");
    let settings = Settings {
        theme: Theme::Light,
        text_size: TextSize::Largest,
        show_timer: false,
        automatic_notes: true,
        expert_tools: Some(false),
        knows_rules: true,
        ..Settings::default()
    };
    assert_eq!([text, &settings.encode()].map(Settings::decode), [Ok(settings); 2]);
}

#[test]
fn version_4_of_the_settings() {
    let text = include_str!("../fixtures/settings-v4.json");
    let settings = Settings {
        theme: Theme::Paper,
        accent: Accent::Purple,
        text_size: TextSize::Large,
        big_board: true,
        tint_cages: true,
        sound: true,
        ..Settings::default()
    };
    assert_eq!((Settings::decode(text), &*settings.encode()), (Ok(settings), text));
    let with_letters = Settings::decode(include_str!("../fixtures/settings-v4-with-letters.json"));
    assert_eq!(with_letters, Ok(Settings { letters: true, ..settings }));
}

fn assert_is_the_released_storage(store: &Store) {
    let times = |level| store.records().at(ninefold_engine::Variant::CLASSIC, level).times;
    let times = |level| times(level).map(|times| (times.wins, times.typical_ms, times.best_ms));
    // The Expert one was won with a hint.
    assert_eq!(
        [Level::Medium, Level::Expert, Level::Easy].map(times),
        [Some((1, 202_831, Some(202_831))), Some((1, 403_243, None)), None]
    );
    assert_eq!((store.finished().count(), store.records().streak(Day(20807))), (3, 1));
    let games = unfinished(store).into_iter().map(|game| {
        let has_position = *game.start() != Board::new(game.puzzle().givens());
        (game.details.elapsed_ms, game.moves_made(), game.can_redo(), has_position)
    });
    assert_eq!(
        games.collect::<Vec<_>>(),
        [
            (30_205, 2, false, false),
            (1810, 1, false, true),
            (614, 1, false, true),
            (75_771, 4, true, false),
            (15_809, 3, false, false)
        ]
    );
    assert!(store.shows_expert_play());
    let batch: Batch = store.value().unwrap();
    assert_eq!(batch.entries.len(), 8);
    assert!(batch.entries.iter().all(|entry| entry.grade == entry.puzzle.grade() && entry.recipe.model().is_some()));
}

#[test]
fn the_released_storage_is_upgraded_once_and_agrees_with_its_backup() {
    let browser = Browser::holding(released_storage());
    let mut store = browser.tab();
    assert_is_the_released_storage(&store);
    assert_eq!(store.game_named(&store.current().unwrap()).unwrap().details.elapsed_ms, 30_205);
    let upgraded = browser.entries();
    assert!(upgraded.keys().all(|key| key.len() < 30));
    assert_is_the_released_storage(&browser.tab());
    assert_eq!(browser.entries(), upgraded);
    let imported = store.import(&backup_v1(released_storage())).unwrap();
    assert_eq!((imported.new_games, imported.known_games, imported.added_batches), (0, 8, 0));
}

#[test]
fn version_2_of_the_backup_the_game_and_the_batch_and_version_1_of_the_records() {
    let mut store = imported(BACKUP_V2);
    assert_is_the_released_storage(&store);
    assert_eq!(keys_and_games(&store.export()), keys_and_games(BACKUP_V2));
    assert_eq!(store.value::<Batch>().map(|batch| batch.entries[0].grade.effort), Some(365));
    // The ids that games of version 1 are given must stay, or an old backup would double them.
    assert_eq!(imported(&backup_v1(released_storage())).export(), store.export());
}
