use crate::state::use_state;
use leptos::{ev::MouseEvent, prelude::*};

/// A link within the app. It goes by way of the navigator, which keeps the address true.
#[component]
pub fn Link(path: String, #[prop(optional)] class: Option<&'static str>, children: Children) -> impl IntoView {
    let (navigator, target) = (use_state().navigator, path.clone());
    let follow = move |event: MouseEvent| {
        let opens_elsewhere = event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
        if !opens_elsewhere {
            event.prevent_default();
            navigator.go(&target);
        }
    };
    view! { <a href=path class=class on:click=follow>{children()}</a> }
}
