use crate::components::intake::CameraButton;
use crate::components::ui::{Button, FileButton, reveal};
use crate::platform::{clipboard, dom};
use crate::state::solve::Solver;
use leptos::{html, prelude::*, task::spawn_local};
use ninefold_text::{Text, t};

/// The ways to bring a puzzle. Where the clipboard cannot be read, "Paste" leads to the box in `text`.
#[component]
pub fn Sources(solver: Solver, text: NodeRef<html::Div>) -> impl IntoView {
    let intake = solver.intake;
    let paste = move || {
        let pasting = clipboard::paste();
        spawn_local(async move {
            if let Some(content) = pasting.await {
                return intake.open_file(content);
            }
            dom::focus(dom::first_in(text.try_get_untracked().flatten(), "textarea"));
            reveal(text);
        });
    };
    view! {
        <h1>{t(Text::Solve)}</h1>
        <div class="actions sources">
            <CameraButton intake />
            <FileButton label=Text::OpenFile on_choose=move |file| intake.open_file(file) />
            <Button on_press=paste>{t(Text::Paste)}</Button>
            <Button on_press=move || solver.clear()>{t(Text::Clear)}</Button>
        </div>
    }
}
