//! The Play page's board and what stands around it.

mod advice;
mod controls;
mod games;
mod sheets;

use super::board::{Interaction, board, focus_cell};
use super::button::button;
use super::pieces::{group, labelled, when};
use crate::platform::dom::{self, Keystroke};
use crate::state::keys::Command;
use crate::state::play::Play;
use crate::state::state;
use leptos::prelude::*;
use std::sync::Arc;

#[component]
pub fn PlayBoard() -> impl IntoView {
    let state = state();
    let play = state.play;
    Effect::new(move || {
        let has_dialog = play.sheet.read().is_some() || play.bad_link.read().is_some();
        let is_covered = has_dialog || play.is_waiting.get() || state.notices.to_copy_by_hand.read().is_some();
        play.session.set_board_in_view(!is_covered);
    });
    on_cleanup(move || {
        play.session.set_board_in_view(false);
        play.sheet.set(None);
    });
    listen_to_keys(play);
    let interaction =
        Interaction { cursor: play.cursor, on_press: Callback::new(move |(cell, press)| play.press(cell, press)) };
    let paused = move || {
        group(
            "cover",
            vec![labelled("p", "lead", "Paused"), button("primary", "Resume", move || play.run(Command::Pause))],
        )
    };
    group(
        "play",
        vec![
            controls::status_bar(state),
            group(
                "play-board",
                vec![
                    board(
                        "Sudoku board",
                        Arc::new(move || play.board_view()),
                        Arc::new(move || play.links()),
                        Some(interaction),
                    ),
                    when(move || play.session.is_paused.get(), paused),
                    when(
                        move || play.is_waiting.get(),
                        || group("cover late", vec![labelled("p", "lead", "Making your puzzle…")]),
                    ),
                ],
            ),
            group(
                "play-side",
                vec![
                    controls::pad(state),
                    advice::panel(state),
                    controls::modes(play),
                    controls::tools(play),
                    group("wide-only", vec![sheets::more_actions(play)]),
                ],
            ),
            sheets::open_sheet(state),
        ],
    )
}

fn listen_to_keys(play: Play) {
    // A click on the controls leaves the focus where it was, so that Space does not repeat it.
    dom::listen(
        "mousedown",
        Box::new(|event| {
            if dom::is_within(&event, ".pad, .modes, .tools") {
                event.prevent_default();
            }
        }),
    );
    dom::listen(
        "keydown",
        Box::new(move |event| {
            let Some(command) = Keystroke::of(&event).as_ref().and_then(Command::of) else { return };
            // Space belongs to a focused button, and all keys to a dialog.
            if dom::is_within(&event, if command == Command::NextMode { "dialog, button, a" } else { "dialog" }) {
                return;
            }
            event.prevent_default();
            play.run(command);
            if matches!(command, Command::Move { .. }) || dom::is_within(&event, "[role=grid]") {
                focus_cell(play.cursor.get());
            }
        }),
    );
}
