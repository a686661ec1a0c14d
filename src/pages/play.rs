use crate::components::{PageTitle, PlayBoard};
use crate::state::use_state;
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ninefold_text::{Text, t};

#[component]
pub fn PlayPage() -> impl IntoView {
    let (play, location) = (use_state().play(), use_location());
    let (path, fragment) = (location.pathname.get_untracked(), location.hash);
    // The first call is not left to the effect, so that a link's puzzle is in the first paint.
    untrack(|| play.opener.arrive(&fragment.get()));
    Effect::watch(
        move || fragment.get(),
        move |fragment, _, _| {
            // The fragment also changes on the way to another page.
            if location.pathname.get_untracked() == path {
                untrack(|| play.opener.follow(fragment));
            }
        },
        false,
    );
    view! {
        <PageTitle name=t(Text::PlayTitle) />
        <h1 class="unseen">{t(Text::PlayTitle)}</h1>
        <PlayBoard play />
    }
}
