use super::{
    cards::Cards, earlier::EarlierBatches, pages::PageImages, pictures::Pictures, remake::RemakeForm, toolbar::Toolbar,
};
use crate::components::ui::{Button, Notice, Tone, Waiting, reveal};
use crate::state::print::{PrintState, Printer};
use leptos::{html, prelude::*};
use ninefold_text::{PrintText, Text, t};

/// The batch: its making, its pages, and the ways to take it away.
#[component]
pub fn PrintSheet(print: PrintState) -> impl IntoView {
    let (output, printer) = (NodeRef::<html::Div>::new(), Printer::new(print));
    let is_generating = Memo::new(move |_| print.generation.progress().is_some());
    Effect::new(move |was_generating: Option<bool>| {
        if is_generating.get() || was_generating == Some(true) {
            reveal(output);
        }
        is_generating.get()
    });
    let has_grids = move || print.batches.count() > 0 || print.batches.is_blank();
    let pictured = RwSignal::new(None);
    let on_picture = Callback::new(move |index| pictured.set(Some(index)));
    view! {
        <div node_ref=output class="stack print-output" tabindex="-1">
            <Show when=move || is_generating.get()>
                <Progress print />
            </Show>
            <Notice tone=Tone::Error text=move || print.generation.problem() />
            <Show when=move || !has_grids() && !is_generating.get() && print.generation.problem().is_none()>
                <Waiting query=print.batches.sample text=PrintText::MakingSample />
            </Show>
            <Show when=has_grids>
                <Toolbar print printer on_picture />
            </Show>
            <EarlierBatches print on_reopen=move || reveal(output) />
            <RemakeForm print />
            <Show when=has_grids>
                <Show when=move || !print.form.read().printable && !print.batches.is_blank()>
                    <Cards print on_picture />
                </Show>
                <PageImages print printer />
            </Show>
            <Pictures print pictured />
        </div>
    }
}

#[component]
fn Progress(print: PrintState) -> impl IntoView {
    let counts = move || print.generation.progress().unwrap_or_default();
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
            <Button small=true on_press=move || print.generation.cancel()>
                {t(Text::Cancel)}
            </Button>
        </div>
    }
}
