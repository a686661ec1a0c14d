use leptos::prelude::*;
use ninefold_text::{Text, t};

/// One entry of a description list.
#[component]
pub fn Fact(name: Text<'static>, value: String) -> impl IntoView {
    view! {
        <div>
            <dt>{t(name)}</dt>
            <dd>{value}</dd>
        </div>
    }
}
