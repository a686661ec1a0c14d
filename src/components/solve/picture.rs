use crate::components::picture::PictureDialog;
use crate::components::ui::Button;
use crate::state::use_state;
use crate::state::{picture::PictureSubject, solve::Solver};
use leptos::prelude::*;
use ninefold_text::{PrintText, t};

#[component]
pub fn SavePicture(solver: Solver, #[prop(optional)] starts_solved: bool) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let settings = use_state().settings;
    let subject = move || {
        let puzzle = solver.editor.examining.drawn()?;
        let symbols = settings.read().letters_in(puzzle.layout().variant());
        Some(PictureSubject::dated(puzzle, None, symbols))
    };
    view! {
        <Button disabled=move || solver.is_stale() on_press=move || is_open.set(true)>
            {t(PrintText::SavePicture)}
        </Button>
        <Show when=move || is_open.get()>
            <PictureDialog subject starts_solved on_close=move || is_open.set(false) />
        </Show>
    }
}
