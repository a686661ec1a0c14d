//! The Play page's board and what stands around it.

mod advice;
mod controls;
mod dialogs;
mod keyboard;
mod menu;
mod status_bar;

pub use dialogs::DIALOGS;

use super::board::{Board, Interaction};
use super::ui::{Button, Kind};
use crate::state::{keys::Command, play::Play, use_state};
use advice::AdvicePanel;
use controls::{Modes, Pad, Tools};
use dialogs::Dialogs;
use leptos::{ev::MouseEvent, html, prelude::*};
use menu::Menu;
use ninefold_engine::Cell;
use ninefold_text::{Text, t};
use status_bar::StatusBar;

#[component]
pub fn PlayBoard(play: Play) -> impl IntoView {
    let notices = use_state().notices;
    Effect::new(move || play.session.set_board_in_view(notices.open_dialogs() == 0 && !play.is_making_game()));
    on_cleanup(move || {
        play.session.set_board_in_view(false);
        play.close_overlay();
    });
    let take_focus = Trigger::new();
    let interaction = Interaction {
        cursor: Signal::derive(move || play.cursor().index()),
        on_press: Callback::new(move |(index, press)| play.press(Cell::new(index).unwrap_or(Cell::FIRST), press)),
        take_focus,
    };
    let (game, controls) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    keyboard::listen(play, game, take_focus);
    // A click on the controls leaves the focus on the board, so that Space does not repeat it.
    let keep_focus = move |event: MouseEvent| {
        event.prevent_default();
        take_focus.notify();
    };
    view! {
        <div node_ref=game class="play" tabindex="-1" on:focus=move |_| take_focus.notify()>
            <StatusBar play />
            <div class="play-board">
                <Board label=Text::SudokuBoard view=move || play.board_view() interaction />
                <Covers play />
            </div>
            <div class="play-side">
                <div node_ref=controls class="controls" on:mousedown=keep_focus>
                    <Pad play />
                    <Modes play />
                    <Tools play />
                </div>
                <AdvicePanel play controls />
                <div class="wide-only">
                    <Menu play />
                </div>
            </div>
        </div>
        <Dialogs play />
    }
}

/// What hides the board.
#[component]
fn Covers(play: Play) -> impl IntoView {
    view! {
        <Show when=move || play.session.is_paused()>
            <div class="cover">
                <p class="lead">{t(Text::PausedHeading)}</p>
                <Button kind=Kind::Primary on_press=move || play.run(Command::Pause)>{t(Text::Resume)}</Button>
            </div>
        </Show>
        <Show when=move || play.is_making_game()>
            <div class="cover late">
                <p class="lead" role="status">{t(Text::MakingPuzzle)}</p>
                <Button on_press=move || play.stop_making_game()>{t(Text::Cancel)}</Button>
            </div>
        </Show>
    }
}
