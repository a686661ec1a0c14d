use super::pieces::{Getter, icon, labelled, live, shared, words};
use leptos::prelude::*;
use std::sync::Arc;

#[must_use]
pub struct Button {
    class: &'static str,
    content: Vec<AnyView>,
    action: Box<dyn Fn()>,
    name: Getter<Option<String>>,
    is_pressed: Getter<Option<bool>>,
    is_enabled: Getter<bool>,
}

pub fn button(class: &'static str, label: &str, action: impl Fn() + 'static) -> AnyView {
    Button::new(class, vec![words(label)], action).view()
}

/// A button with a line about itself under its name.
pub fn card(name: &str, about: &str, action: impl Fn() + 'static) -> AnyView {
    Button::new("card", vec![labelled("b", "", name), labelled("span", "muted", about)], action).view()
}

impl Button {
    pub fn new(class: &'static str, content: Vec<AnyView>, action: impl Fn() + 'static) -> Self {
        Self::boxed(class, content, Box::new(action))
    }

    fn boxed(class: &'static str, content: Vec<AnyView>, action: Box<dyn Fn()>) -> Self {
        Self {
            class,
            content,
            action,
            name: Arc::new(|| None),
            is_pressed: Arc::new(|| None),
            is_enabled: Arc::new(|| true),
        }
    }

    /// A button that shows only an icon.
    pub fn icon(path: &str, name: &'static str, action: impl Fn() + 'static) -> Self {
        Self::new("quiet square", vec![icon(path)], action).named(move || name.to_owned())
    }

    /// The name for screen readers, where it is not the text shown.
    pub fn named(self, name: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self { name: Arc::new(move || Some(name())), ..self }
    }

    pub fn pressed(self, is_pressed: impl Fn() -> Option<bool> + Send + Sync + 'static) -> Self {
        Self { is_pressed: Arc::new(is_pressed), ..self }
    }

    pub fn enabled(self, is_enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_enabled: Arc::new(is_enabled), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { class, content, action, name, is_pressed, is_enabled } = self;
        // `aria-disabled` keeps the focus on a button that has just disabled itself.
        let is_disabled = live(move || (!is_enabled()).then(|| "true".to_owned()));
        let is_off = is_disabled.clone();
        view! {
            <button
                type="button"
                class=class
                aria-label=shared(name)
                aria-pressed=live(move || is_pressed().map(|is_pressed| is_pressed.to_string()))
                aria-disabled=is_disabled
                on:click=move |_| is_off().map_or_else(&action, drop)
            >
                {content}
            </button>
        }
        .into_any()
    }
}
