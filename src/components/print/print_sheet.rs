use super::{
    cards::Cards, earlier::EarlierBatches, pages::PageImages, pictures::Pictures, remake::RemakeForm, toolbar::Toolbar,
};
use crate::components::ui::{Button, Notice, Tone, Waiting, reveal};
use crate::state::print::{Printer, Studio};
use leptos::{html, prelude::*};
use ninefold_text::{PrintText, Text, t};

/// The batch: its making, its pages, and the ways to take it away.
#[component]
pub fn PrintSheet(studio: Studio) -> impl IntoView {
    let (output, printer) = (NodeRef::<html::Div>::new(), Printer::new(studio));
    let is_generating = Memo::new(move |_| studio.progress().is_some());
    Effect::new(move |was_generating: Option<bool>| {
        if is_generating.get() || was_generating == Some(true) {
            reveal(output);
        }
        is_generating.get()
    });
    let has_grids = move || studio.count() > 0 || studio.is_blank();
    let pictured = RwSignal::new(None);
    let on_picture = Callback::new(move |index| pictured.set(Some(index)));
    view! {
        <div node_ref=output class="stack studio-output" tabindex="-1">
            <Show when=move || is_generating.get()>
                <Progress studio />
            </Show>
            <Notice tone=Tone::Error text=move || studio.generation_problem() />
            <Show when=move || !has_grids() && !is_generating.get() && studio.generation_problem().is_none()>
                <Waiting query=studio.sample text=PrintText::MakingSample />
            </Show>
            <Show when=has_grids>
                <Toolbar studio printer on_picture />
            </Show>
            <EarlierBatches studio on_reopen=move || reveal(output) />
            <RemakeForm studio />
            <Show when=has_grids>
                <Show when=move || !studio.form.read().printable && !studio.is_blank()>
                    <Cards studio on_picture />
                </Show>
                <PageImages studio printer />
            </Show>
            <Pictures studio pictured />
        </div>
    }
}

#[component]
fn Progress(studio: Studio) -> impl IntoView {
    let counts = move || studio.progress().unwrap_or_default();
    view! {
        <div class="pager panel">
            <progress
                aria-label=t(PrintText::PuzzlesMade)
                value=move || counts().0.to_string()
                max=move || counts().1.to_string()
            ></progress>
            <span class="muted">
                {move || t(PrintText::MadeOfWanted {
                    made: &counts().0,
                    wanted: &counts().1,
                })}
            </span>
            <Button small=true on_press=move || studio.cancel()>
                {t(Text::Cancel)}
            </Button>
        </div>
    }
}
