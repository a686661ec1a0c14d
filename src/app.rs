use crate::components::{
    ANALYSIS, DIALOGS, KeepingOffer, LANGUAGES, LanguageButton, LanguageDialog, Lazy, Masthead, NotSaving, NoticeArea,
    Part, Tabs, WayToApp, part, prefetch,
};
use crate::pages::{HelpPage, LearnPage, NotFoundPage, PlayPage, PrintPage, SolvePage};
use crate::platform::site;
use crate::state::provide_state;
use leptos::prelude::*;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;

const SOLVE: Part = part!(solve, SolvePage);
const LEARN: Part = part!(learn, LearnPage);
const PRINT: Part = part!(print, PrintPage);
const HELP: Part = part!(help, HelpPage);

#[component]
pub fn App() -> impl IntoView {
    leptos_meta::provide_meta_context();
    view! {
        <Router base=site::base()>
            <Shell />
        </Router>
    }
}

/// What every page has around it. State is provided here, so that it outlives each page.
#[component]
fn Shell() -> impl IntoView {
    provide_state();
    prefetch(DIALOGS, if site::is_embedded() { &[] } else { &[SOLVE, LEARN, PRINT, HELP, ANALYSIS, LANGUAGES] });
    view! {
        <Masthead>
            <Show when=|| !site::is_embedded() fallback=WayToApp>
                <Tabs />
                <LanguageButton />
            </Show>
        </Masthead>
        <NotSaving />
        <main tabindex="-1">
            <Routes fallback=NotFoundPage>
                <Route path=path!("") view=PlayPage />
                <Route path=path!("solve") view=|| view! { <Lazy part=SOLVE /> } />
                <Route path=path!("learn/*article") view=|| view! { <Lazy part=LEARN /> } />
                <Route path=path!("print") view=|| view! { <Lazy part=PRINT /> } />
                <Route path=path!("help") view=|| view! { <Lazy part=HELP /> } />
            </Routes>
        </main>
        <LanguageDialog />
        <KeepingOffer />
        <NoticeArea />
    }
}
