use crate::components::pieces::{dynamic, element};
use crate::components::{Masthead, NoticeArea};
use crate::pages::{LearnPage, NotFoundPage, PlayPage, PrintPage, SolvePage};
use crate::{platform::site, state};
use leptos::prelude::*;
use leptos_router::location::{BrowserUrl, LocationProvider};
use leptos_router::{components::Router, hooks::use_location};

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    view! {
        <Router>
            <Shell />
        </Router>
    }
}

/// State is made here, above the pages, so that it outlives each of them.
#[component]
fn Shell() -> impl IntoView {
    state::provide();
    let path = use_location().pathname;
    let route = Memo::new(move |_| site::route(&path.read()));
    // Four fixed routes need none of the matching and transitions that `<Routes>` would link.
    // What it would also do is tell the router when a link's address may go into the history.
    let history: BrowserUrl = expect_context();
    Effect::new(move || {
        drop(path.read());
        history.ready_to_complete();
    });
    let page = move || {
        let page: fn() -> AnyView = match route.read().as_str() {
            "" => || PlayPage().into_any(),
            "solve" => || SolvePage().into_any(),
            "learn" => || LearnPage().into_any(),
            "print" => || PrintPage().into_any(),
            _ => || NotFoundPage().into_any(),
        };
        untrack(page)
    };
    vec![view! { <Masthead route /> }.into_any(), element("main", "", vec![dynamic(page)]), NoticeArea().into_any()]
}
