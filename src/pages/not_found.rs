use crate::components::{Introduction, Link, PageTitle};
use crate::state::Page;
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn NotFoundPage() -> impl IntoView {
    view! {
        <PageTitle name=t(Text::NotFound) />
        <Introduction heading=Text::NotFound lead=Text::NotFoundLead />
        <Link path=Page::Play.path() class="button primary">{t(Text::PlayAPuzzle)}</Link>
    }
}
