use crate::components::{GeneratorForm, PrintSheet};
use crate::state::state;
use leptos::prelude::*;

#[component]
pub fn PrintPage() -> impl IntoView {
    let studio = state().studio;
    studio.draw_pages();
    let introduction =
        super::introduction("Print", "One sheet or a whole book. Every puzzle has one solution and needs no guess.");
    super::page(
        "Print Sudoku puzzles",
        vec![introduction, view! { <div class="studio"><GeneratorForm /><PrintSheet /></div> }.into_any()],
    )
}
