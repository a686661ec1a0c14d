//! The Play page's board and what stands around it.

mod advice;
mod analysis;
mod controls;
mod covers;
mod dialogs;
mod keyboard;
mod line;
mod result;
mod rules;
mod sheet;
mod status_bar;
mod sums;
mod week;

pub use analysis::ANALYSIS;
pub use dialogs::DIALOGS;

use super::board::{Board, Interaction};
use crate::state::{high_digits::HighDigits, play::Play, use_state};
use advice::AdvicePanel;
use controls::Controls;
use covers::Covers;
use dialogs::Dialogs;
use leptos::{ev::MouseEvent, html, prelude::*};
use line::Line;
use ninefold_text::Text;
use result::ResultPanel;
use rules::RulesSheet;
use status_bar::StatusBar;

#[component]
pub fn PlayBoard(play: Play) -> impl IntoView {
    let notices = use_state().notices;
    Effect::new(move || play.session.set_board_in_view(notices.open_dialogs() == 0 && !play.opener.is_making_game()));
    on_cleanup(move || {
        play.session.set_board_in_view(false);
        play.panels.close_unless_reviewing();
    });
    let take_focus = Trigger::new();
    let interaction = Interaction {
        cursor: Signal::derive(move || play.selection.cursor()),
        on_press: Callback::new(move |(cell, press)| play.press(cell, press)),
        on_candidate: Some(Callback::new(move |note| untrack(|| play.marks.use_tool_on(note)))),
        on_lift: Some(Callback::new(move |point: Option<_>| {
            untrack(|| point.into_iter().for_each(|point| play.clues.note_tap(point)))
        })),
        selects_several: Signal::derive(move || play.aids.has_expert_tools()),
        take_focus,
    };
    let (game, controls) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let (zoom, high_digits) = (use_state().zoom, HighDigits::new(true, move |command| play.run(command)));
    keyboard::listen(play, game, high_digits, take_focus);
    // A click on the controls leaves the focus on the board, so that Space does not repeat it.
    let keep_focus = move |event: MouseEvent| {
        event.prevent_default();
        take_focus.notify();
    };
    let shows_result = move || play.session.is_finished() && !play.panels.offer_covers_board();
    let is_large = Memo::new(move |_| play.session.layout().size().is_large());
    zoom.lend_while(move || is_large.get() && play.view.board_view().has_candidates());
    let is_zoomed = move || zoom.is_on() && !play.session.is_finished();
    view! {
        <div
            node_ref=game
            class="play"
            class:awaits-figure=move || high_digits.is_waiting()
            tabindex="-1"
            on:focus=move |_| take_focus.notify()
            on:pointerdown:capture=move |_| high_digits.settle()
        >
            <StatusBar play />
            <div class="play-board" class:finished=shows_result>
                <Board label=Text::SudokuBoard view=move || play.view.board_view() interaction zoom=is_zoomed />
                <Covers play />
            </div>
            <div class="play-side">
                <Show when=move || !shows_result() fallback=move || view! { <ResultPanel play /> }>
                    <div node_ref=controls class="controls" class:of-large=is_large on:mousedown=keep_focus>
                        <Controls play />
                    </div>
                    <Line play />
                    <RulesSheet play />
                    <AdvicePanel play controls />
                </Show>
            </div>
        </div>
        <Dialogs play />
    }
}
