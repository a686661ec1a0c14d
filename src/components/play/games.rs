//! Unfinished and finished games, records, and the backup.

use super::controls::game_name;
use crate::components::button::{Button, button};
use crate::components::fields::file_button;
use crate::components::pieces::{dynamic, element, group, labelled, message, nothing, term, text, when};
use crate::components::{counted, duration_text, pager::pager};
use crate::platform::{clock, files};
use crate::state::library::{Library, describe};
use crate::state::play::Choice;
use crate::state::{State, spawn};
use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_game::{Game, MOST_TIMED_CLUES, Times, versioned::LoadError};
use ninefold_store::{Deleted, Imported, Record, Store};
use std::sync::Arc;

pub fn games(state: State) -> Vec<AnyView> {
    let library = state.library;
    // Rows stay in place when they are deleted, so the lists are read again only after an import.
    let imported = Trigger::new();
    let (news, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let import = move |file| {
        spawn(async move {
            let text = files::read(&file).await.map_err(str::to_owned);
            let outcome = text.and_then(|text| library.import(&text).map_err(refusal));
            news.set(outcome.as_ref().map(summary).unwrap_or_default());
            problem.set(outcome.map_or_else(|refusal| refusal, |imported| faults(library, &imported)));
            imported.notify();
        });
    };
    let lists = dynamic(move || {
        imported.track();
        untrack(|| lists(state))
    });
    let export =
        move || state.notices.download("ninefold-backup.json", "application/json", library.export().as_bytes());
    let may_clear =
        || labelled("p", "muted", "This browser may clear it by itself, to make room or after a time unused.");
    vec![
        lists,
        labelled("h3", "", "Backup"),
        labelled(
            "p",
            "muted",
            "Everything stays in this browser. Export it to keep a copy, or to move to another device.",
        ),
        when(move || !library.is_persistent(), may_clear),
        group(
            "actions",
            vec![button("", "Export everything", export), file_button("Import a backup", Box::new(import))],
        ),
        message("note", move || news.get()),
        message("error", move || problem.get()),
    ]
}

fn refusal(error: LoadError) -> String {
    match error {
        LoadError::Damaged => "This file is not a Ninefold backup, or it is damaged. Nothing was changed.".to_owned(),
        LoadError::Newer => format!("This backup cannot be imported: {error}. Nothing was changed."),
    }
}

fn summary(imported: &Imported) -> String {
    let mut words = format!("Imported {}.", counted(imported.new_games, "game"));
    if imported.known_games > 0 {
        words += &format!(" {} here already.", counted(imported.known_games, "game"));
    }
    if imported.changed_settings {
        words += " The backup's settings are now in use.";
    }
    if imported.kept_batch {
        words += " The print batch on this device was kept in place of the backup's.";
    }
    words
}

fn faults(library: Library, imported: &Imported) -> String {
    let mut sentences: Vec<_> = imported.unreadable.iter().map(describe).collect();
    sentences.sort();
    sentences.dedup();
    if !sentences.is_empty() {
        sentences.push(format!("{} left out.", counted(imported.unreadable.len(), "item")));
    }
    if !untrack(|| library.is_saved()) {
        sentences
            .push("Storage is full or blocked, so this lasts only until the tab is closed. Keep the file.".to_owned());
    }
    sentences.join(" ")
}

fn lists(state: State) -> AnyView {
    let library = state.library;
    let unfinished: Vec<_> = library.peek(|store| store.unfinished().into_iter().cloned().collect());
    let count = unfinished.len();
    let unreadable = library.peek(Store::unreadable).into_iter().map(|item| {
        let description = labelled("span", "grow", &describe(&item));
        deletable(library, vec![description], move || library.discard(&item))
    });
    group(
        "stack",
        vec![
            labelled("h3", "", "Unfinished"),
            labelled("p", "muted", if count == 0 { "None." } else { "" }),
            pager("rows", Arc::new(move || count), Arc::new(move |index| unfinished_game(state, &unfinished[index]))),
            element("ul", "rows", unreadable.collect()),
            labelled("h3", "", "Records"),
            dynamic(move || records(library)),
            finished_games(library),
        ],
    )
}

/// A row that stays when it is deleted, to offer the way back.
fn deletable(
    library: Library,
    content: Vec<AnyView>,
    delete: impl Fn() -> Deleted + Clone + Send + Sync + 'static,
) -> AnyView {
    let deleted = RwSignal::new(None);
    let control = dynamic(move || {
        let delete = delete.clone();
        if deleted.read().is_some() {
            let undo = move || deleted.write().take().into_iter().for_each(|deleted| library.restore(deleted));
            group("actions", vec![labelled("span", "muted", "Deleted"), button("small", "Undo", undo)])
        } else {
            button("small", "Delete", move || deleted.set(Some(delete())))
        }
    });
    element("li", "", content.into_iter().chain([control]).collect())
}

fn titled(name: &str, about: &str) -> AnyView {
    group("grow stack tight", vec![labelled("b", "", name), labelled("span", "muted", about)])
}

fn unfinished_game(State { play, library, .. }: State, game: &Game) -> AnyView {
    let date = game.details.daily.map_or(String::new(), |day| clock::date_text(day) + ", ");
    let left = counted(81 - game.board().digits().clue_count(), "cell");
    let about = format!("{date}{left} left, {}", duration_text(game.details.elapsed_ms / 1000));
    let (id, name) = (game.id(), titled(&game_name(&game.details), &about));
    if id == play.session.id() {
        return element("li", "", vec![name, labelled("span", "muted", "On the board")]);
    }
    let resume = Button::new("primary small", vec![text(|| "Resume".to_owned())], move || play.resume(id))
        .enabled(move || library.read(|store| store.game(id).is_some()));
    deletable(library, vec![name, resume.view()], move || library.delete(&[id]))
}

fn finished_games(library: Library) -> AnyView {
    let is_open = RwSignal::new(false);
    let list = move || {
        let records: Vec<Record> =
            library.peek(|store| store.latest_finished(usize::MAX).into_iter().cloned().collect());
        let (count, ids): (_, Vec<_>) = (records.len(), records.iter().map(|record| record.id).collect());
        let row = move |index: usize| {
            let Record { id, details, .. } = records[index];
            let name = titled(&game_name(&details), &duration_text(details.elapsed_ms / 1000));
            deletable(library, vec![name], move || library.delete(&[id]))
        };
        let all = deletable(library, vec![titled("All finished games", "There is room for 25,000.")], move || {
            library.delete(&ids)
        });
        group("stack", vec![pager("rows", Arc::new(move || count), Arc::new(row)), element("ul", "rows", vec![all])])
    };
    group(
        "stack",
        vec![
            button("", "Finished games", move || is_open.update(|is_open| *is_open = !*is_open)),
            when(move || is_open.get(), list),
        ],
    )
}

fn records(library: Library) -> AnyView {
    let records = library.read(Store::records);
    let row = |tag, cells: [String; 4]| element("tr", "", cells.iter().map(|cell| labelled(tag, "", cell)).collect());
    let level = |level: Level| {
        let (wins, times) = (records.at(level).wins, records.at(level).times);
        let time = |pick: fn(Times) -> u64| times.map_or("–".to_owned(), |times| duration_text(pick(times) / 1000));
        row("td", [level.to_string(), wins.to_string(), time(|times| times.best_ms), time(|times| times.typical_ms)])
    };
    let levels = Level::GENERATED.into_iter().chain((records.at(Level::Extreme).wins > 0).then_some(Level::Extreme));
    let header = row("th", ["Level", "Wins", "Best", "Typical"].map(String::from));
    let table = element(
        "table",
        "",
        vec![element("thead", "", vec![header]), element("tbody", "", levels.map(level).collect())],
    );
    let streak = format!("Daily streak: {}.", counted(records.streak(clock::today()), "day"));
    group("stack tight", vec![table, labelled("p", "muted", &streak)])
}

/// The title and content of the dialog that ends a game.
pub fn result(State { play, notices, library, .. }: State) -> (&'static str, Vec<AnyView>) {
    let game = play.session.game().get();
    let details = game.details;
    let times =
        move || play.session.game().read().details.level.and_then(|level| library.read(Store::records).at(level).times);
    let (title, remark) = match times() {
        _ if details.revealed => ("Finished", "You saw the solution, so this one does not count as a win."),
        _ if !game.is_won() => ("Solved", "Replays, practice games and shared positions set no records."),
        _ if game.puzzle().clues().clue_count() > MOST_TIMED_CLUES => {
            ("You won!", "This grid began fuller than an Easy puzzle, so its time sets no record.")
        }
        Some(times) if times.wins > 1 && times.best_ms == details.elapsed_ms => {
            ("You won!", "That is your best time at this level.")
        }
        _ => ("You won!", "Well done."),
    };
    let facts = dynamic(move || {
        let time = |name, milliseconds: u64| term(name, &duration_text(milliseconds / 1000));
        let mut facts = vec![time("Time", details.elapsed_ms), term("Hints used", &details.hints.to_string())];
        facts.extend(
            times().into_iter().flat_map(|times| [time("Best", times.best_ms), time("Typical", times.typical_ms)]),
        );
        if play.session.game().read().details.daily.is_some() {
            facts.push(term("Daily streak", &library.read(Store::records).streak(clock::today()).to_string()));
        }
        element("dl", "facts", facts)
    });
    let another = |level: Level| {
        button("primary", &format!("Another {level} puzzle"), move || play.new_game(Choice::Level(level)))
    };
    let actions = vec![
        details.level.map_or_else(nothing, |level| another(level.min(Level::Master))),
        button("", "Play this one again", move || play.play_again()),
    ];
    notices.say(format!(
        "{title} {remark} Time {}, {}.",
        duration_text(details.elapsed_ms / 1000),
        counted(details.hints as usize, "hint")
    ));
    (title, vec![labelled("p", "lead", remark), facts, group("actions", actions)])
}
