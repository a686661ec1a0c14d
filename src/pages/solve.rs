use crate::components::{PageTitle, SolverPanel};
use crate::state::{Page, use_state};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ninefold_text::{Text, t};

#[component]
pub fn SolvePage() -> impl IntoView {
    let (solver, navigator) = (use_state().solver(), use_state().navigator);
    if let Some(rule) = Page::rule_to_draw(&use_location().hash.read_untracked()) {
        request_animation_frame(move || {
            solver.editor.tools.open_for(rule);
            navigator.rename(&Page::Solve.path());
        });
    }
    view! {
        <PageTitle name=t(Text::SolveTitle) />
        <SolverPanel solver />
    }
}
