//! Form controls, each with its label.

use super::pieces::{Getter, Setter, element, group, labelled, live, message, nothing, shared, words};
use crate::platform::files;
use leptos::prelude::*;
use std::sync::Arc;

pub fn checkbox(label: &str, get: Getter<bool>, set: Setter<bool>) -> AnyView {
    let input = view! { <input type="checkbox" prop:checked=shared(get) on:change=move |event| set(event_target_checked(&event)) /> };
    element("label", "check", vec![input.into_any(), words(label)])
}

fn id_for(label: &str) -> String {
    label.to_ascii_lowercase().replace(|character: char| !character.is_ascii_alphanumeric(), "-")
}

fn field(label: &str, control: AnyView, below: AnyView) -> AnyView {
    group("field", vec![view! { <label for=id_for(label)>{words(label)}</label> }.into_any(), control, below])
}

/// A menu of `choices`.
pub fn select<T: Copy + PartialEq + Send + Sync + 'static>(
    label: &str,
    choices: &'static [T],
    name: fn(T) -> &'static str,
    get: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    fn erased(label: &str, names: Vec<&'static str>, get: Getter<String>, set: Setter<String>) -> AnyView {
        let options: Vec<_> = names.into_iter().map(|name| labelled("option", "", name)).collect();
        let menu = view! { <select id=id_for(label) prop:value=shared(get) on:change=move |event| set(event_target_value(&event))>{options}</select> };
        field(label, menu.into_any(), nothing())
    }
    let choose = move |chosen: String| choices.iter().copied().filter(|&choice| name(choice) == chosen).for_each(&set);
    erased(
        label,
        choices.iter().copied().map(name).collect(),
        Arc::new(move || name(get()).to_owned()),
        Box::new(choose),
    )
}

/// A one-line text field, with what is wrong with it shown beside it.
pub fn input(
    label: &str,
    keyboard: &'static str,
    placeholder: &'static str,
    get: Getter<String>,
    set: Setter<String>,
    fault: Getter<Option<String>>,
) -> AnyView {
    let fault_id = id_for(label) + "-fault";
    let is_faulty = fault.clone();
    let control = view! {
        <input
            type="text"
            id=id_for(label)
            inputmode=keyboard
            placeholder=placeholder
            autocomplete="off"
            aria-describedby=fault_id.clone()
            aria-invalid=live(move || is_faulty().map(|_| "true".to_owned()))
            prop:value=shared(get)
            on:input=move |event| set(event_target_value(&event))
        />
    };
    let below = view! { <div id=fault_id>{message("field-error", move || fault().unwrap_or_default())}</div> };
    field(label, control.into_any(), below.into_any())
}

/// A button that opens the file chooser.
pub fn file_button(label: &str, take: Setter<files::File>) -> AnyView {
    let choose = move |event| files::chosen(&event).into_iter().for_each(&take);
    element(
        "label",
        "button",
        vec![words(label), view! { <input type="file" class="unseen" on:change=choose /> }.into_any()],
    )
}

/// A slider from 0 to `last`.
pub fn slider(name: &'static str, last: Getter<usize>, get: Getter<usize>, set: Setter<usize>) -> AnyView {
    view! {
        <input
            type="range"
            aria-label=name
            max=live(move || Some(last().to_string()))
            prop:value=live(move || get().to_string())
            on:input=move |event| set(event_target_value(&event).parse().unwrap_or(0))
        />
    }
    .into_any()
}
