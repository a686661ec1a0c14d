use crate::components::{PageTitle, SolverPanel};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn SolvePage() -> impl IntoView {
    view! {
        <PageTitle name=t(Text::SolveTitle) />
        <SolverPanel solver=use_state().solver() />
    }
}
