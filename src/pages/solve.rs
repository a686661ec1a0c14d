use crate::components::SolverPanel;
use leptos::prelude::*;

#[component]
pub fn SolvePage() -> impl IntoView {
    let introduction =
        super::introduction("Solve", "Stuck on a puzzle? Bring it here in any form, for the answer and the reasons.");
    super::page("Solve a Sudoku", vec![introduction, SolverPanel().into_any()])
}
