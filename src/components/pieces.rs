//! The small pieces that every view is built from.
//!
//! Each takes its closures as trait objects and gives an `AnyView`. Leptos otherwise compiles
//! its rendering code again for every closure and element, which swells the download.

use super::icons;
use leptos::prelude::*;
use std::sync::Arc;

pub type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;
pub type Setter<T> = Box<dyn Fn(T)>;

/// A closure in the one shape that the renderer is compiled for.
pub fn live<T: 'static>(get: impl Fn() -> T + Send + Sync + 'static) -> impl Fn() -> T + Clone + Send + Sync + 'static {
    shared(Arc::new(get))
}

pub fn shared<T: 'static>(get: Getter<T>) -> impl Fn() -> T + Clone + Send + Sync + 'static {
    move || get()
}

/// Text that follows signals.
pub fn text(get: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    fn erased(get: Getter<String>) -> AnyView {
        shared(get).into_any()
    }
    erased(Arc::new(get))
}

/// A view that is made again whenever the signals it reads change.
pub fn dynamic(make: impl Fn() -> AnyView + Send + Sync + 'static) -> AnyView {
    fn erased(make: Getter<AnyView>) -> AnyView {
        shared(make).into_any()
    }
    erased(Arc::new(make))
}

/// A view that is there while `condition` holds, and is not made again in between.
pub fn when(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    make: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    fn erased(condition: Getter<bool>, make: Getter<AnyView>) -> AnyView {
        let holds = Memo::new(move |_| condition());
        dynamic(move || if holds.get() { untrack(|| make()) } else { nothing() })
    }
    erased(Arc::new(condition), Arc::new(make))
}

pub fn nothing() -> AnyView {
    ().into_any()
}

pub fn words(text: &str) -> AnyView {
    text.to_owned().into_any()
}

/// An element that only holds other views.
pub fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    leptos::html::custom(tag).class((!class.is_empty()).then_some(class)).child(children).into_any()
}

pub fn group(class: &'static str, children: Vec<AnyView>) -> AnyView {
    element("div", class, children)
}

/// An element that only holds fixed text.
pub fn labelled(tag: &'static str, class: &'static str, text: &str) -> AnyView {
    element(tag, class, vec![words(text)])
}

/// A message that screen readers speak when it changes, and that takes no room while empty.
pub fn message(class: &'static str, get: impl Fn() -> String + Send + Sync + 'static) -> AnyView {
    live_region(class, vec![text(get)])
}

pub fn live_region(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class role=if class.contains("error") { "alert" } else { "status" }>{children}</div> }.into_any()
}

pub fn link(class: &'static str, href: String, label: &str) -> AnyView {
    view! { <a class=class href=href>{words(label)}</a> }.into_any()
}

pub fn icon(path: &str) -> AnyView {
    view! { <span inner_html=icons::markup(path)></span> }.into_any()
}

/// One entry of a description list.
pub fn term(name: &str, meaning: &str) -> AnyView {
    group("", vec![labelled("dt", "", name), labelled("dd", "", meaning)])
}
