//! Unfinished games, records, the backup, and the result of a finished game.

use super::controls::game_name;
use crate::components::button::{Button, button};
use crate::components::fields::file_button;
use crate::components::pieces::{dynamic, element, group, labelled, message, nothing, term, text};
use crate::components::{counted, duration_text, pager::pager};
use crate::platform::{clock, files};
use crate::state::backup::{self, Unreadable};
use crate::state::library::{self, Saved};
use crate::state::play::{Choice, Play};
use crate::state::{State, spawn};
use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_game::{Game, Times, daily_streak};
use std::sync::Arc;

pub fn games(state: State) -> Vec<AnyView> {
    let changed = Trigger::new();
    let (news, problem) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let import = move |file| {
        spawn(async move {
            let outcome = files::read(&file).await.map_err(str::to_owned).and_then(|text| backup::import(state, &text));
            news.set(outcome.clone().unwrap_or_default());
            problem.set(outcome.err().unwrap_or_default());
            changed.notify();
        });
    };
    let lists = dynamic(move || {
        changed.track();
        untrack(|| {
            let all = library::all();
            let table = records(&all);
            let unfinished: Vec<_> = all.into_iter().filter(|saved| !saved.game.is_finished()).collect();
            let count = unfinished.len();
            let unreadable = Unreadable::all().into_iter().map(|item| {
                let description = labelled("span", "grow", &item.description);
                element("li", "", vec![description, delete_button(Box::new(move || item.delete()), changed)])
            });
            group(
                "stack",
                vec![
                    labelled("h3", "", "Unfinished"),
                    labelled("p", "muted", if count == 0 { "None." } else { "" }),
                    pager(
                        "rows",
                        Arc::new(move || count),
                        Arc::new(move |index| unfinished_game(state.play, &unfinished[index], changed)),
                    ),
                    element("ul", "rows", unreadable.collect()),
                    labelled("h3", "", "Records"),
                    table,
                ],
            )
        })
    });
    vec![
        lists,
        labelled("h3", "", "Backup"),
        labelled(
            "p",
            "muted",
            "Everything stays in this browser. Export it to keep a copy, or to move to another device.",
        ),
        group(
            "actions",
            vec![
                button("", "Export everything", move || backup::export(state)),
                file_button("Import a backup", Box::new(import)),
            ],
        ),
        message("note", move || news.get()),
        message("error", move || problem.get()),
    ]
}

/// Deleting cannot be undone, so it takes a second press.
fn delete_button(delete: Box<dyn Fn()>, changed: Trigger) -> AnyView {
    let is_armed = RwSignal::new(false);
    let press = move || {
        if is_armed.get() {
            delete();
            changed.notify();
        }
        is_armed.set(true);
    };
    Button::new("small", vec![text(move || if is_armed.get() { "Really delete?" } else { "Delete" }.to_owned())], press)
        .view()
}

fn unfinished_game(play: Play, Saved { id, game }: &Saved, changed: Trigger) -> AnyView {
    let date = game.details.daily.map_or(String::new(), |day| clock::date_text(day) + ", ");
    let about = format!(
        "{date}{} left, {}",
        counted(81 - game.board().digits().clue_count(), "cell"),
        duration_text(game.details.elapsed_ms / 1000)
    );
    let name = group("grow stack tight", vec![labelled("b", "", &game_name(game)), labelled("span", "muted", &about)]);
    if *id == play.session.id() {
        return element("li", "", vec![name, labelled("span", "muted", "On the board")]);
    }
    let (resumed, deleted) = (id.clone(), id.clone());
    let resume = button("primary small", "Resume", move || play.resume(&resumed));
    element("li", "", vec![name, resume, delete_button(Box::new(move || library::remove(&deleted)), changed)])
}

fn each(all: &[Saved]) -> impl Iterator<Item = &Game> {
    all.iter().map(|saved| &saved.game)
}

fn records(all: &[Saved]) -> AnyView {
    let row = |tag, cells: [String; 4]| element("tr", "", cells.iter().map(|cell| labelled(tag, "", cell)).collect());
    let level = |level: Level| {
        let times = Times::of(each(all), level);
        let time = |pick: fn(Times) -> u64| times.map_or("–".to_owned(), |times| duration_text(pick(times) / 1000));
        row(
            "td",
            [
                level.to_string(),
                times.map_or(0, |times| times.wins).to_string(),
                time(|times| times.best_ms),
                time(|times| times.typical_ms),
            ],
        )
    };
    let header = row("th", ["Level", "Wins", "Best", "Typical"].map(String::from));
    let table = element(
        "table",
        "",
        vec![element("thead", "", vec![header]), element("tbody", "", Level::GENERATED.map(level).into())],
    );
    group(
        "stack tight",
        vec![
            table,
            labelled(
                "p",
                "muted",
                &format!("Daily streak: {}.", counted(daily_streak(each(all), clock::today()), "day")),
            ),
        ],
    )
}

/// The title and content of the dialog that ends a game.
pub fn result(State { play, notices, .. }: State) -> (&'static str, Vec<AnyView>) {
    let (game, all) = (play.session.game.get(), library::all());
    let (details, times) = (game.details, game.details.level.and_then(|level| Times::of(each(&all), level)));
    let (title, remark) = match times {
        _ if details.revealed => ("Finished", "You saw the solution, so this one does not count as a win."),
        _ if !game.is_won() => ("Solved", "Practice games and shared positions set no records."),
        Some(times) if times.wins > 1 && times.best_ms == details.elapsed_ms => {
            ("You won!", "That is your best time at this level.")
        }
        _ => ("You won!", "Well done."),
    };
    let time = |name, milliseconds: u64| term(name, &duration_text(milliseconds / 1000));
    let mut facts = vec![time("Time", details.elapsed_ms), term("Hints used", &details.hints.to_string())];
    facts.extend(times.into_iter().flat_map(|times| [time("Best", times.best_ms), time("Typical", times.typical_ms)]));
    facts.extend(details.daily.map(|_| term("Daily streak", &daily_streak(each(&all), clock::today()).to_string())));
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
    (title, vec![labelled("p", "lead", remark), element("dl", "facts", facts), group("actions", actions)])
}
