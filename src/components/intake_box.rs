//! The text box that takes puzzles by typing, pasting, opening or dropping.

use super::button::button;
use super::fields::file_button;
use super::pieces::{dynamic, element, group, labelled, live, live_region, message, nothing, words};
use super::{counted, pager::pager};
use crate::platform::{dom, files};
use crate::state::intake::Intake;
use leptos::prelude::*;
use ninefold_engine::Grid;
use ninefold_worker::Unreadable;
use std::sync::Arc;

/// `actions` stand beside the box's own buttons.
pub fn intake_box(intake: Intake, mut actions: Vec<AnyView>) -> AnyView {
    dom::listen("dragover", Box::new(|event| event.prevent_default()));
    dom::listen(
        "drop",
        Box::new(move |event| {
            if let Some(file) = files::dropped(&event) {
                event.prevent_default();
                intake.take_file(file);
            }
        }),
    );
    let is_held = move || Intake::is_too_long_to_show(&intake.text.read());
    let placeholder = move || {
        Some(match intake.text.read().len() {
            length if is_held() => {
                format!("{} KB of text, too long to show here. Paste or type to replace it.", length / 1000)
            }
            _ => "Paste or type 81 cells or nine rows, with 0 or . for a blank. Or drop a file here.".to_owned(),
        })
    };
    let has_errors = move || intake.reading.read().as_ref().is_some_and(|reading| reading.error_count > 0);
    let area = view! {
        <textarea
            aria-label="Puzzle text"
            rows="9"
            spellcheck="false"
            autocapitalize="off"
            placeholder=live(placeholder)
            aria-invalid=live(move || has_errors().then(|| "true".to_owned()))
            prop:value=live(move || if is_held() { String::new() } else { intake.text.get() })
            on:input=move |event| intake.take_text(event_target_value(&event))
            on:paste=move |event| {
                if let Some(text) = files::pasted(&event).filter(|text| Intake::is_too_long_to_show(text)) {
                    event.prevent_default();
                    intake.take_text(text);
                }
            }
        ></textarea>
    };
    actions.push(file_button("Open a file", Box::new(move |file| intake.take_file(file))));
    actions.push(button("", "Clear", move || intake.take_text(String::new())));
    let errors = dynamic(move || {
        let reading = intake.reading.read();
        let Some(reading) = reading.as_ref().filter(|reading| reading.error_count > 0) else { return nothing() };
        let mut lines: Vec<_> = reading.errors.iter().map(unreadable).collect();
        if reading.error_count > reading.errors.len() {
            lines.push(labelled("p", "", &format!("And {} more.", reading.error_count - reading.errors.len())));
        }
        if !reading.grids.is_empty() {
            lines.push(labelled("p", "", &format!("The rest was read: {}.", counted(reading.grids.len(), "puzzle"))));
        }
        group("stack tight", lines)
    });
    group(
        "stack",
        vec![
            area.into_any(),
            group("actions", actions),
            message("error", move || intake.refusal.get()),
            live_region("error", vec![errors]),
        ],
    )
}

fn unreadable(error: &Unreadable) -> AnyView {
    let excerpt = |[before, spot, after]: &[String; 3]| {
        element("code", "", vec![words(before), labelled("mark", "", spot), words(after)])
    };
    group("", vec![labelled("p", "", &error.message), error.excerpt.as_ref().map_or_else(nothing, excerpt)])
}

/// The puzzles found, each with the buttons that `actions` makes from its index and grid.
pub fn puzzle_list(intake: Intake, actions: Arc<dyn Fn(usize, Grid) -> Vec<AnyView> + Send + Sync>) -> AnyView {
    let item = move |index| {
        let Some((grid, line)) = intake.grid(index) else { return nothing() };
        let about = labelled("span", "muted", &format!("line {line}, {} clues", grid.clue_count()));
        let name = group("grow", vec![labelled("b", "", &format!("Puzzle {} ", index + 1)), about]);
        element("li", "", std::iter::once(name).chain(actions(index, grid)).collect())
    };
    pager("rows", Arc::new(move || intake.count()), Arc::new(item))
}
