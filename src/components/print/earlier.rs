use super::words;
use crate::components::ui::{Button, Fold};
use crate::platform::calendar;
use crate::state::print::PrintState;
use leptos::prelude::*;
use ninefold_store::EarlierBatch;
use ninefold_text::{PrintText, SheetText, t};

/// The batches that later ones have replaced, and each printing, to print again.
#[component]
pub fn EarlierBatches(print: PrintState, #[prop(into)] on_reopen: Callback<()>) -> impl IntoView {
    let batches = Memo::new(move |_| print.batches.earlier_batches());
    let row = move |earlier| view! { <Row print earlier on_reopen /> };
    view! {
        <Show when=move || !batches.read().is_empty()>
            <Fold name=move || t(PrintText::EarlierBatches { count: &batches.read().len() })>
                <ul class="rows">{move || batches.get().into_iter().map(row).collect_view()}</ul>
                <p class="muted">{t(PrintText::EarlierAbout)}</p>
            </Fold>
        </Show>
    }
}

#[component]
fn Row(print: PrintState, earlier: EarlierBatch, on_reopen: Callback<()>) -> impl IntoView {
    let ([easiest, hardest], origin) = (&earlier.levels, earlier.origin);
    let levels = &if easiest == hardest { easiest.to_string() } else { t(SheetText::LevelRange { easiest, hardest }) };
    let holdings = t(SheetText::Holds { count: earlier.count, levels });
    let title = earlier.title();
    let name = if title.is_empty() { holdings } else { t(PrintText::BatchName { title: &title, holdings: &holdings }) };
    let first_puzzle =
        earlier.form.as_ref().map(|form| form.pages.first_puzzle.trim()).filter(|first| !first.is_empty());
    let facts = words::dotted([
        earlier.printed_ms.or(origin.made_ms).map(calendar::moment_text),
        first_puzzle.map(|number| t(PrintText::FromPuzzle { number: &number })),
        words::seed(origin),
        origin.is_printed.then(|| t(PrintText::WasPrinted)),
    ]);
    let label = t(PrintText::ReopenBatch { batch: &name });
    let reopen = move || {
        print.generation.reopen(&earlier);
        on_reopen.run(());
    };
    view! {
        <li>
            <span class="row-text grow">{name} <small class="muted">{facts}</small></span>
            <Button small=true label on_press=reopen>{t(PrintText::Reopen)}</Button>
        </li>
    }
}
