use crate::platform::site;
use leptos::prelude::*;

#[component]
pub fn NotFoundPage() -> impl IntoView {
    let introduction = super::introduction("Page not found", "There is nothing at this address.");
    super::page(
        "Page not found",
        vec![introduction, view! { <a class="button primary" href=site::path("")>"Play a puzzle"</a> }.into_any()],
    )
}
