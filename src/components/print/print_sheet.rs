use super::{book_form::CoverImage, cards::Cards, earlier::EarlierBatches, pages::PageImages};
use super::{pictures::Pictures, remake::RemakeForm, toolbar::Toolbar};
use crate::components::ui::{Waiting, reveal};
use crate::state::print::{PrintState, Printer};
use leptos::{html, prelude::*};
use ninefold_text::PrintText;

/// The batch: its paper, its pages, and the batches before it.
#[component]
pub fn PrintSheet(print: PrintState, printer: Printer) -> impl IntoView {
    let output = NodeRef::<html::Div>::new();
    let has_grids = move || print.batches.count() > 0 || print.batches.is_blank();
    let pictured = RwSignal::new(None);
    let on_picture = Callback::new(move |index| pictured.set(Some(index)));
    view! {
        <div node_ref=output class="stack print-output" tabindex="-1">
            <Show when=move || !has_grids() && !print.generation.is_busy() && print.generation.problem().is_none()>
                <Waiting query=print.batches.sample text=PrintText::MakingSample />
            </Show>
            <Show when=has_grids>
                <Toolbar print on_picture />
            </Show>
            <EarlierBatches print on_reopen=move || reveal(output) />
            <RemakeForm print />
            <Show when=has_grids>
                <Show when=move || !print.form.read().printable && !print.batches.is_blank()>
                    <Cards print on_picture />
                </Show>
                <Show when=move || print.form.read().printable>
                    <CoverImage print />
                </Show>
                <PageImages print printer />
            </Show>
            <Pictures print pictured />
        </div>
    }
}
