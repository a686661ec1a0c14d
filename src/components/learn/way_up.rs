use crate::components::ui::Link;
use crate::state::{learn::Route, use_state};
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// The links to the list that a page is in, and to where the reader came from if that is elsewhere.
#[component]
pub fn WayUp(list: Route, name: Text<'static>) -> impl IntoView {
    let before = use_state().navigator.way_back().filter(|before| *before != list.path());
    view! {
        {before.map(|path| view! { <Link path>{t(Text::BackFromLesson)}</Link> })}
        <Link path=list.path()>{t(name)}</Link>
    }
}
