//! The bar over the board, the pad, and the rows of modes and tools.

use crate::components::button::{Button, button};
use crate::components::pieces::{dynamic, element, group, icon, labelled, live, message, text, when, words};
use crate::components::{duration_text, icons, keypad::keypad};
use crate::state::State;
use crate::state::cell_view::COLOUR_NAMES;
use crate::state::keys::Command;
use crate::state::play::{Mode, Play, Sheet};
use leptos::prelude::*;
use ninefold_engine::Digit;
use ninefold_game::Details;

/// `Daily Hard`, `Easy`, `Practice`.
pub fn game_name(details: &Details) -> String {
    let kind = if details.daily.is_some() {
        "Daily "
    } else if details.practice {
        "Practice "
    } else {
        ""
    };
    [kind, details.level.map_or("", |level| level.name())].concat()
}

pub fn status_bar(state: State) -> AnyView {
    let (play, session) = (state.play, state.play.session);
    let open = move |sheet| move || play.sheet.set(Some(sheet));
    let timer = move || {
        view! { <span class="timer" role="timer">{text(move || duration_text(session.seconds()))}</span> }.into_any()
    };
    let pause = Button::new(
        "quiet square",
        vec![dynamic(move || icon(if session.is_paused.get() { icons::RESUME } else { icons::PAUSE }))],
        move || play.run(Command::Pause),
    );
    let unsaved = move || {
        if state.library.is_saved() { "" } else { "Not saving: this browser's storage is full or blocked. You can play on, and export from “Games and records”." }.to_owned()
    };
    group(
        "play-status",
        vec![
            button("primary small", "New game", open(Sheet::NewGame)),
            element("span", "game-name grow", vec![text(move || game_name(&session.game().read().details))]),
            when(move || state.settings.signal().read().show_timer, timer),
            pause
                .named(|| "Pause".to_owned())
                .pressed(move || Some(session.is_paused.get()))
                .enabled(move || !session.is_finished.get())
                .view(),
            group("narrow-only", vec![Button::icon(icons::MENU, "More", open(Sheet::More)).view()]),
            message("note unsaved", unsaved),
        ],
    )
}

pub fn pad(state: State) -> AnyView {
    let play = state.play;
    let keys = keypad(&|digit: Digit, face| {
        let left = Memo::new(move |_| play.left(digit));
        let is_colour = move || play.mode.get() == Mode::Colour;
        let name = move || match COLOUR_NAMES.get(digit.index()).filter(|_| is_colour()) {
            Some(colour) => format!("{digit}, {colour}"),
            None => format!("{digit}, {} left", left.get()),
        };
        let count = element("small", "", vec![text(move || left.get().to_string())]);
        let mark = when(move || left.get() == 0, || labelled("span", "done", ""));
        Button::new("", vec![face, count, mark], move || play.press_pad(digit))
            .named(name)
            .pressed(move || state.settings.signal().read().digit_first.then(|| play.armed.get() == Some(digit)))
            .enabled(move || !is_colour() || digit.index() < COLOUR_NAMES.len())
    });
    view! { <div class=live(move || format!("pad mode-{}", play.mode.get() as u8))>{keys}</div> }.into_any()
}

pub fn modes(play: Play) -> AnyView {
    let mode = |mode: Mode| {
        let short = mode.name().split(' ').next().unwrap_or_default();
        let button = Button::new("", vec![words(short)], move || play.mode.set(mode));
        button.named(move || mode.name().to_owned()).pressed(move || Some(play.mode.get() == mode)).view()
    };
    group("modes", Mode::ALL.map(mode).into())
}

pub fn tools(play: Play) -> AnyView {
    let game = play.session.game();
    let tool = |path, name, command| Button::new("quiet", vec![icon(path), words(name)], move || play.run(command));
    group(
        "tools",
        vec![
            tool(icons::UNDO, "Undo", Command::Undo).enabled(move || game.read().can_undo()).view(),
            tool(icons::REDO, "Redo", Command::Redo).enabled(move || game.read().can_redo()).view(),
            tool(icons::ERASE, "Erase", Command::Erase).view(),
            tool(icons::CHECK, "Check", Command::Check).view(),
            tool(icons::HINT, "Hint", Command::Hint).view(),
        ],
    )
}
