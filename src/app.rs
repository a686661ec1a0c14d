use crate::components::{Masthead, NoticeArea};
use crate::pages::{LearnPage, NotFoundPage, PlayPage, PrintPage, SolvePage};
use crate::{platform::site, state};
use leptos::prelude::*;
use leptos_router::components::{FlatRoutes, Route, Router};
use leptos_router::path;

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    view! {
        <Router base=site::path("").trim_end_matches('/').to_owned()>
            <Shell />
        </Router>
    }
}

/// State is made here, above the routes, so that it outlives each page.
#[component]
fn Shell() -> impl IntoView {
    state::provide();
    view! {
        <Masthead />
        <main>
            <FlatRoutes fallback=NotFoundPage>
                <Route path=path!("") view=PlayPage />
                <Route path=path!("index.html") view=PlayPage />
                <Route path=path!("solve") view=SolvePage />
                <Route path=path!("learn") view=LearnPage />
                <Route path=path!("print") view=PrintPage />
            </FlatRoutes>
        </main>
        <NoticeArea />
    }
}
