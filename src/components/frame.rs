//! What stands around and above every page.

use super::ui::{Glyph, Icon, Link};
use crate::platform::site;
use crate::state::{Page, use_state};
use leptos::prelude::*;
use leptos_meta::Title;
use leptos_router::hooks::use_location;
use ninefold_text::{Text, t};

/// `public/first-page.html` has the same markup.
#[component]
pub fn Masthead(children: Children) -> impl IntoView {
    view! {
        <header class="masthead">
            <span class="brand">
                <Icon glyph=Glyph::Logo />
                <span>{t(Text::Ninefold)}</span>
            </span>
            <nav>{children()}</nav>
        </header>
    }
}

#[component]
pub fn Tabs() -> impl IntoView {
    let path = use_location().pathname;
    Page::ALL.map(|page| {
        let current = move || page.has(&path.read()).then_some("page");
        view! { <Link path=page.path() attr:aria-current=current><TabName page /></Link> }
    })
}

/// What an embedded puzzle has in place of the tabs: the same puzzle in the whole app.
#[component]
pub fn WayToApp() -> impl IntoView {
    let address = site::address(&window().location().hash().unwrap_or_default());
    view! { <a href=address target="_blank" rel="noopener">{t(Text::OpenInNinefold)}</a> }
}

/// On a phone, Help has only its icon.
#[component]
fn TabName(page: Page) -> impl IntoView {
    view! {
        {(page == Page::Help).then(|| view! { <Icon glyph=Glyph::Help /> })}
        <span>{t(page.name())}</span>
    }
}

/// Names the tab. It also ends an offer to undo when the page is left.
#[component]
pub fn PageTitle(name: String) -> impl IntoView {
    let notices = use_state().notices;
    on_cleanup(move || notices.withdraw_undo());
    view! { <Title text=t(Text::TabTitle { page: &name }) /> }
}

#[component]
pub fn Introduction(heading: Text<'static>, #[prop(into)] lead: String) -> impl IntoView {
    view! {
        <div class="introduction">
            <h1>{t(heading)}</h1>
            <p class="lead">{lead}</p>
        </div>
    }
}
