//! The dialogs that open over the board.

use super::games::{games, result};
use crate::components::button::{Button, button, card};
use crate::components::counted;
use crate::components::dialog::dialog;
use crate::components::fields::{checkbox, select};
use crate::components::intake_box::{intake_box, puzzle_list};
use crate::components::pieces::{dynamic, element, group, labelled, nothing, term, text, words};
use crate::platform::{clock, site};
use crate::state::intake::Intake;
use crate::state::keys::{Command, SHORTCUTS};
use crate::state::play::{BadLink, Choice, Play, Sheet};
use crate::state::{State, kept::Kept};
use leptos::prelude::*;
use ninefold_engine::{Grid, Level};
use ninefold_game::link;
use ninefold_store::{Settings, Store, Theme};
use std::{rc::Rc, sync::Arc};

const LEVEL_SUMMARIES: [&str; 5] =
    ["Find where a digit fits", "Also what a cell can be", "Pairs and pointing", "Fish and wings", "Chains"];

pub fn open_sheet(state: State) -> AnyView {
    let play = state.play;
    let sheet = Memo::new(move |_| play.sheet.get());
    let show = move |sheet| {
        let (title, content) = match sheet {
            Sheet::NewGame => ("New game", new_game(state)),
            Sheet::More => ("More", vec![more_actions(play)]),
            Sheet::Import => ("Import a puzzle", import(play)),
            Sheet::Share => ("Share", share(state)),
            Sheet::Games => ("Games and records", games(state)),
            Sheet::Settings => ("Settings", settings(state.settings)),
            Sheet::Shortcuts => ("Keyboard shortcuts", shortcuts()),
            Sheet::Finished => result(state),
        };
        let close = move || play.sheet.update(|open| _ = open.take_if(|open| *open == sheet));
        dialog(title, Rc::new(close), content)
    };
    // Each sheet has a slot of its own, so that one dialog's element is never reused for the next.
    let slot =
        move |own: Sheet| dynamic(move || if sheet.get() == Some(own) { untrack(|| show(own)) } else { nothing() });
    let sheets = [
        Sheet::NewGame,
        Sheet::More,
        Sheet::Import,
        Sheet::Share,
        Sheet::Games,
        Sheet::Settings,
        Sheet::Shortcuts,
        Sheet::Finished,
    ];
    let link_problem = dynamic(move || play.bad_link.get().map_or_else(nothing, |link| bad_link(state, link)));
    group("sheets", sheets.map(slot).into_iter().chain([link_problem]).collect())
}

pub fn more_actions(play: Play) -> AnyView {
    let action = move |label: AnyView, act: fn(Play)| {
        let run = move || {
            play.sheet.set(None);
            play.session.set_paused(false);
            act(play);
        };
        Button::new("quiet", vec![label], run).view()
    };
    let sheet = |label, sheet| button("quiet", label, move || play.sheet.set(Some(sheet)));
    group(
        "menu",
        vec![
            action(words("Fill all candidates"), |play| play.run(Command::FillCandidates)),
            action(
                text(move || if play.shows_solution.get() { "Hide solution" } else { "Show solution" }.to_owned()),
                Play::toggle_solution,
            ),
            action(words("Restart"), Play::restart),
            sheet("Share", Sheet::Share),
            sheet("Import a puzzle", Sheet::Import),
            sheet("Games and records", Sheet::Games),
            sheet("Settings", Sheet::Settings),
            sheet("Keyboard shortcuts", Sheet::Shortcuts),
            action(words("Go back to before my first mistake"), Play::rewind),
        ],
    )
}

fn new_game(State { play, library, .. }: State) -> Vec<AnyView> {
    let today = clock::today();
    let level =
        |(level, summary): (Level, &str)| card(level.name(), summary, move || play.new_game(Choice::Level(level)));
    let daily = |level: Level| {
        let is_done = library.peek(|store| {
            store.finished().any(|record| (record.details.daily, record.details.level) == (Some(today), Some(level)))
        });
        let label = format!("{level}{}", if is_done { " (done)" } else { "" });
        Button::new("small", vec![words(&label)], move || play.daily(level))
            .named(move || format!("Daily {label}"))
            .view()
    };
    let classic = |(name, clues)| {
        button("small", &format!("Classic {name} {clues}"), move || play.new_game(Choice::Classic(name, clues)))
    };
    let streak = format!(
        "{}, the same for everyone. Your streak: {}.",
        clock::date_text(today),
        counted(library.peek(Store::records).streak(today), "day")
    );
    vec![
        group("levels", Level::GENERATED.into_iter().zip(LEVEL_SUMMARIES).map(level).collect()),
        labelled("h3", "", "Daily puzzle"),
        labelled("p", "muted", &streak),
        group("actions", Level::GENERATED.map(daily).into()),
        labelled("h3", "", "By number of clues"),
        group("actions", Choice::CLASSICS.map(classic).into()),
    ]
}

fn import(play: Play) -> Vec<AnyView> {
    let intake = Intake::new();
    let actions = move |_, grid: Grid| vec![button("primary small", "Play", move || play.play_grid(&grid))];
    vec![intake_box(intake, Vec::new()), puzzle_list(intake, Arc::new(actions))]
}

fn share(state: State) -> Vec<AnyView> {
    let game = state.play.session.game().read();
    let choice = |name, about, fragment: String| {
        let copy = move || {
            state.play.sheet.set(None);
            state.notices.copy(site::address(&format!("#{fragment}")), "Copied the link.");
        };
        card(name, about, copy)
    };
    vec![
        choice("Copy a link to the puzzle", "Only the givens", link::to_puzzle(game.puzzle().clues())),
        choice(
            "Copy a link to this position",
            "With your entries, notes and colours",
            link::to_position(game.puzzle().clues(), game.board()),
        ),
    ]
}

fn settings(settings: Kept<Settings>) -> Vec<AnyView> {
    let toggle = |label, place: fn(&mut Settings) -> &mut bool| {
        checkbox(
            label,
            Arc::new(move || *place(&mut settings.signal().get())),
            Box::new(move |is_on| settings.edit(|settings| *place(settings) = is_on)),
        )
    };
    vec![
        select(
            "Theme",
            &[Theme::System, Theme::Light, Theme::Dark],
            |theme| ["System", "Light", "Dark"][theme as usize],
            move || settings.signal().read().theme,
            move |theme| settings.edit(|settings| settings.theme = theme),
        ),
        toggle("Show the timer", |settings| &mut settings.show_timer),
        toggle("Highlight the row, column and box", |settings| &mut settings.highlight_houses),
        toggle("Highlight the same digit", |settings| &mut settings.highlight_digit),
        toggle("Clear notes when I enter a digit", |settings| &mut settings.clear_notes),
        toggle("Mark wrong entries at once", |settings| &mut settings.mark_mistakes),
        toggle("Digit first: pick a digit, then tap cells", |settings| &mut settings.digit_first),
    ]
}

fn shortcuts() -> Vec<AnyView> {
    let entry = |&(keys, meaning)| term(keys, meaning);
    vec![element("dl", "shortcuts", SHORTCUTS.iter().map(entry).collect())]
}

fn bad_link(state: State, link: BadLink) -> AnyView {
    let play = state.play;
    let diagnose = |grid| {
        button("primary", "Find the slip in Solve", move || {
            play.bad_link.set(None);
            state.solver.intake.take_grids(&[grid]);
            state.navigator.go("solve/");
        })
    };
    let restart = |grid| button("primary", "Play it from the start", move || play.play_grid(&grid));
    let close = move || {
        play.bad_link.set(None);
        play.go_home();
    };
    dialog(
        "This link did not open",
        Rc::new(close),
        vec![
            labelled("p", "error", &link.message),
            labelled("p", "", "Your own game is as you left it."),
            link.to_diagnose.map(diagnose).or(link.to_play.map(restart)).unwrap_or_else(nothing),
        ],
    )
}
