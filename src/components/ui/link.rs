use crate::state::use_state;
use leptos::{either::Either, ev::MouseEvent, prelude::*};
use leptos_router::components::A;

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
    // Lessons share their page's path, and must not all be marked as the current page.
    if path.contains('#') {
        Either::Left(view! { <a href=path class=class on:click=follow>{children()}</a> })
    } else {
        Either::Right(view! { <A href=path exact=true attr:class=class on:click=follow>{children()}</A> })
    }
}
