//! The board on which a puzzle is copied from paper, with its keys, its picture and what is wrong with it.

mod corners;
mod drawing;
mod faults;
mod pad;
mod picture;
mod rule_choice;

pub use faults::Faults;
pub use picture::{CellOfPicture, PhotoStatus, PictureReview};

use super::board::{Board, Interaction, ZoomButton};
use super::ui::{Button, Checkbox, Glyph, Icon, Kind};
use crate::platform::{dom, keyboard::Keystroke};
use crate::state::{State, board_view::BoardView, editor::Editor, high_digits::HighDigits, use_state};
use drawing::DrawingTools;
use leptos::{ev::KeyboardEvent, prelude::*};
use ninefold_engine::Symbols;
use ninefold_text::{Text, t};
use pad::Pad;

/// The children stand under the keys, or in their place.
#[component]
pub fn Workspace(
    editor: Editor,
    #[prop(into)] view: Signal<BoardView>,
    #[prop(default = true.into(), into)] takes_typing: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let take_focus = Trigger::new();
    let is_drawing = Memo::new(move |_| editor.tools.drawing().is_some());
    Effect::watch(move || is_drawing.get(), move |_, _, _| take_focus.notify(), false);
    let is_drawing_outside = move || editor.tools.drawing().is_some_and(|drawing| drawing.rule.place().is_outside());
    let to_trace =
        move || editor.photo.straightened().filter(|_| is_drawing.get()).map(|address| format!("url({address})"));
    let interaction = Interaction {
        cursor: Signal::derive(move || editor.contents.cursor()),
        on_press: Callback::new(move |(cell, press)| untrack(|| editor.tools.press(cell, press))),
        on_candidate: None,
        on_lift: Some(Callback::new(move |point| untrack(|| editor.tools.lift(point)))),
        selects_several: is_drawing.into(),
        take_focus,
    };
    let State { settings, zoom, .. } = use_state();
    let symbols = Memo::new(move |_| settings.read().letters_in(editor.layout().variant()));
    let high_digits = HighDigits::new(false, move |command| editor.typing.run(command));
    let types_high_digit =
        move |stroke: &Keystroke| !is_drawing.get() && high_digits.take(stroke, editor.layout().size(), symbols.get());
    let on_key = move |event: KeyboardEvent| {
        let stroke = Keystroke::from(&event);
        // Space and Enter belong to a focused button.
        let is_ours = dom::is_within(
            &event,
            if matches!(&*stroke.key, " " | "Enter") { "[role=grid]" } else { "[role=grid], .entry-pad" },
        );
        let is_wanted = takes_typing.get() || stroke.key.starts_with("Arrow");
        if is_ours && is_wanted && (types_high_digit(&stroke) || editor.take_key(&stroke)) {
            event.prevent_default();
            take_focus.notify();
        }
    };
    view! {
        <div
            class="workspace"
            class:drawing=is_drawing
            class:tracing=move || to_trace().is_some()
            style=("--picture", to_trace)
            class:drawing-outside=is_drawing_outside
            class:awaits-figure=move || high_digits.is_waiting()
            on:keydown=on_key
            on:pointerdown:capture=move |_| high_digits.settle()
        >
            <Board label=Text::PuzzleToSolve view=move || view.get().with_symbols(symbols.get()) interaction zoom=move || zoom.is_on() />
            <div class="stack beside" tabindex="-1">
                <Show when=move || editor.layout().size().is_large()>
                    <div class="large-tools">
                        <ZoomButton />
                        <Show when=move || Symbols::Letters.in_layout(&editor.layout()) == Symbols::Letters>
                            <Checkbox label=Text::Letters value=settings.bind(|settings| &mut settings.letters) />
                        </Show>
                    </div>
                </Show>
                <Show when=move || takes_typing.get() && !is_drawing.get()>
                    <Pad editor symbols take_focus />
                </Show>
                <Show when=move || is_drawing.get()>
                    <DrawingTools editor />
                </Show>
                <Show when=move || takes_typing.get() && editor.contents.can_redo()>
                    <Button kind=Kind::Quiet small=true repeats=true on_press=move || editor.contents.redo()>
                        <Icon glyph=Glyph::Redo />
                        {t(Text::RedoChange)}
                    </Button>
                </Show>
                {children()}
            </div>
        </div>
    }
}
