use crate::components::ui::{Glyph, Icon};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_engine::Technique;
use ninefold_store::TO_MASTER;
use ninefold_text::{Text, t};

/// A dot for each position that it takes to master a technique, or a tick once that is done.
#[component]
pub fn Mastery(technique: Technique) -> impl IntoView {
    let path = use_state().path();
    let dot = move |place| view! { <i class:filled=move || { path.solved(technique) > place }></i> };
    let dots = move || {
        let label = move || t(Text::SolvedOf { solved: &path.solved(technique), needed: &TO_MASTER });
        view! { <span class="mastery" role="img" aria-label=label>{(0..TO_MASTER).map(dot).collect_view()}</span> }
    };
    view! {
        <Show when=move || path.is_mastered(technique) fallback=dots>
            <span class="mastery mastered"><Icon glyph=Glyph::Check /> {t(Text::Mastered)}</span>
        </Show>
    }
}
