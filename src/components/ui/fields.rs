//! Form controls, each with its label.

use crate::platform::files::{self, Blob};
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_text::{Text, t};
use std::sync::atomic::{AtomicUsize, Ordering};

fn new_id() -> String {
    static FIELDS: AtomicUsize = AtomicUsize::new(0);
    format!("field-{}", FIELDS.fetch_add(1, Ordering::Relaxed))
}

#[component]
pub fn Checkbox(
    #[prop(into)] label: String,
    value: Binding<bool>,
    /// Whether another choice needs it ticked, whatever its own value.
    #[prop(optional, into)]
    forced: Option<Signal<bool>>,
) -> impl IntoView {
    let (shown, is_forced) = (value.clone(), move || forced.is_some_and(|forced| forced.get()));
    view! {
        <label class="check">
            <input
                type="checkbox"
                disabled=is_forced
                prop:checked=move || is_forced() || shown.get()
                on:change:target=move |event| value.set(event.target().checked())
            />
            {label}
        </label>
    }
}

#[component]
pub fn Select<T: Copy + PartialEq + Send + Sync + 'static>(
    #[prop(into)] label: String,
    choices: &'static [T],
    name: fn(T) -> String,
    value: Binding<T>,
) -> impl IntoView {
    let shown = value.clone();
    let chosen = Binding::new(
        move || choices.iter().position(|&choice| choice == shown.get()).unwrap_or(0),
        move |place| value.set(choices[place]),
    );
    view! { <ChoiceList label names=choices.iter().copied().map(name).collect() chosen /> }
}

/// A choice by its place among some names.
#[component]
pub fn ChoiceList(#[prop(into)] label: String, names: Vec<String>, chosen: Binding<usize>) -> impl IntoView {
    let (id, shown) = (new_id(), chosen.clone());
    let option = move |(place, name): (usize, String)| {
        let shown = shown.clone();
        view! { <option prop:selected=move || shown.get() == place>{name}</option> }
    };
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <select id=id on:change:target=move |event| chosen.set(event.target().selected_index().max(0) as usize)>
                {names.into_iter().enumerate().map(option).collect_view()}
            </select>
        </div>
    }
}

/// A one-line field, with what is wrong with it shown beside it.
#[component]
pub fn TextField(
    #[prop(into)] label: String,
    #[prop(optional, into)] placeholder: String,
    value: Binding<String>,
    #[prop(optional)] numeric: bool,
    #[prop(optional)] is_date: bool,
    #[prop(optional, into)] fault: Option<Signal<Option<String>>>,
) -> impl IntoView {
    let (id, fault_id, shown) = (new_id(), new_id(), value.clone());
    let fault = move || fault?.get();
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <input
                type=if is_date { "date" } else { "text" }
                id=id
                inputmode=if numeric { "numeric" } else { "text" }
                placeholder=placeholder
                autocomplete="off"
                aria-describedby=fault_id.clone()
                aria-invalid=move || fault().map(|_| true.to_string())
                prop:value=move || shown.get()
                on:input:target=move |event| value.set(event.target().value())
            />
            <div id=fault_id class="field-error" role="alert">{fault}</div>
        </div>
    }
}

/// A text field of several lines.
#[component]
pub fn TextArea(
    #[prop(into)] label: String,
    #[prop(into)] placeholder: Signal<String>,
    value: Binding<String>,
    #[prop(into)] fault: Signal<Option<String>>,
) -> impl IntoView {
    let (id, fault_id, shown) = (new_id(), new_id(), value.clone());
    view! {
        <div class="field">
            <label for=id.clone()>{label}</label>
            <textarea
                id=id
                class="prose"
                rows="4"
                placeholder=placeholder
                aria-describedby=fault_id.clone()
                aria-invalid=move || fault.get().map(|_| true.to_string())
                prop:value=move || shown.get()
                on:input:target=move |event| value.set(event.target().value())
            ></textarea>
            <div id=fault_id class="field-error" role="alert">{fault}</div>
        </div>
    }
}

/// A button that opens the file chooser, or the camera.
#[component]
pub fn FileButton(
    label: Text<'static>,
    #[prop(into)] on_choose: Callback<(Blob,)>,
    #[prop(optional)] is_camera: bool,
) -> impl IntoView {
    let choose = move |event| {
        if let Some(file) = files::chosen(&event) {
            on_choose.run((file,));
        }
    };
    view! {
        <label class=if is_camera { "button primary camera" } else { "button" }>
            {t(label)}
            <input
                type="file"
                class="unseen"
                accept=is_camera.then_some("image/*")
                capture=is_camera.then_some("environment")
                on:change=choose
            />
        </label>
    }
}

/// A slider from 0 to `last`.
#[component]
pub fn Slider(label: Text<'static>, #[prop(into)] last: Signal<usize>, value: Binding<usize>) -> impl IntoView {
    let shown = value.clone();
    view! {
        <input
            type="range"
            aria-label=t(label)
            max=move || last.get().to_string()
            prop:value=move || shown.get().to_string()
            on:input:target=move |event| value.set(event.target().value().parse().unwrap_or(0))
        />
    }
}
