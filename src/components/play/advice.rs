//! The panel that holds a hint, the result of a check, or the way out of a shown solution.

use crate::components::board::focus_cell;
use crate::components::button::{Button, button};
use crate::components::icons;
use crate::components::lesson::{legend, lesson_link};
use crate::components::pieces::{dynamic, group, live, message, nothing, text, when};
use crate::platform::dom;
use crate::state::State;
use crate::state::keys::Command;
use crate::state::play::{Sheet, Stage};
use leptos::prelude::*;

pub fn panel(state: State) -> AnyView {
    let (play, session) = (state.play, state.play.session);
    let stage = move || play.advice.read().as_ref()?.hint.as_ref().map(|hint| hint.0);
    let says = Memo::new(move |_| match &*play.advice.read() {
        _ if session.is_paused.get() => String::new(),
        _ if play.shows_solution.get() => "This is the solution. Your entries are kept.".to_owned(),
        Some(advice) => advice.text.clone(),
        None if session.is_finished.get() => "This puzzle is solved.".to_owned(),
        None => String::new(),
    });
    // On a small screen the panel takes the tools' place, so the focus must not be left on them.
    Effect::new(move |was_open: Option<bool>| {
        let is_open = !says.read().is_empty();
        if was_open.is_some_and(|was_open| was_open != is_open) && dom::has_focus(".tools *, .advice *") {
            request_animation_frame(move || {
                if is_open { dom::focus(".advice button") } else { focus_cell(play.cursor.get_untracked()) }
            });
        }
        is_open
    });
    let next_label = move || {
        match stage() {
            Some(Stage::Where) => "Which technique?",
            Some(Stage::Technique) => "Explain it",
            _ => "Apply it",
        }
        .to_owned()
    };
    let step_from = move |earliest: Stage| {
        play.advice.read().as_ref()?.hint.clone().filter(|hint| hint.0 >= earliest).map(|hint| hint.1)
    };
    let has_mistakes = move || play.advice.read().as_ref().is_some_and(|advice| !advice.mistakes.is_empty());
    let actions = group(
        "actions",
        vec![
            when(
                move || stage().is_some(),
                move || Button::new("primary small", vec![text(next_label)], move || play.run(Command::Hint)).view(),
            ),
            when(has_mistakes, move || {
                button("primary small", "Go back to before my first mistake", move || play.rewind())
            }),
            when(
                move || play.shows_solution.get(),
                move || {
                    group("narrow-only", vec![button("primary small", "Hide solution", move || play.toggle_solution())])
                },
            ),
            when(
                move || session.is_finished.get(),
                move || button("small", "See the result", move || play.sheet.set(Some(Sheet::Finished))),
            ),
            dynamic(move || step_from(Stage::Technique).map_or_else(nothing, |step| lesson_link(step.technique))),
            when(
                move || play.advice.read().is_some(),
                move || Button::icon(icons::CLOSE, "Close the hint", move || play.dismiss_advice()).view(),
            ),
        ],
    );
    let parts = vec![
        message("sentence", move || says.get()),
        actions,
        dynamic(move || step_from(Stage::Explanation).as_ref().map_or_else(nothing, legend)),
    ];
    view! { <div class=live(move || format!("advice{}", if says.read().is_empty() { "" } else { " open panel" }))>{parts}</div> }.into_any()
}
