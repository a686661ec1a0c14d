use crate::components::{Introduction, Manual, PageTitle};
use crate::platform::dom;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ninefold_text::{Text, t};

#[component]
pub fn HelpPage() -> impl IntoView {
    let fragment = use_location().hash;
    // The browser looks for a fragment's topic before this page is there.
    Effect::new(move || {
        let slug = fragment.read().trim_start_matches('#').to_owned();
        request_animation_frame(move || dom::jump_to(&slug));
    });
    view! {
        <PageTitle name=t(Text::TitleOfHelp) />
        <Introduction heading=Text::Help lead=Text::LeadOfHelp />
        <Manual />
    }
}
