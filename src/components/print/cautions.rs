use crate::components::ui::{Button, Notice, Tone};
use crate::platform::dom;
use crate::state::print::PrintState;
use leptos::prelude::*;
use ninefold_sheet::Answers;
use ninefold_text::{PrintText, SheetText, t};

/// What stops the pages from being printed, and what to know before they are.
#[component]
pub fn Cautions(print: PrintState) -> impl IntoView {
    let (form, pages) = (print.form, print.pages);
    let fault = move || pages.fault();
    let small_answers = move || Some(t(SheetText::SmallAnswers { millimetres: &pages.current()?.small_answers()? }));
    let others = move || Some(pages.current()?.cautions().join(" ")).filter(|all| !all.is_empty());
    view! {
        <Notice tone=Tone::Error follows_typing=true text=fault />
        <Show when=move || fault().is_some() && pages.faulty_field().is_some()>
            <Button on_press=|| dom::go_to_field(".print-page :is(.print-controls > fieldset, .toolbar) [aria-invalid]")>{t(PrintText::GoToField)}</Button>
        </Show>
        <Notice tone=Tone::Note follows_typing=true text=others />
        <Notice tone=Tone::Note follows_typing=true text=small_answers />
        <Show when=move || small_answers().is_some() && form.read().pages.answers == Answers::Under>
            <Button on_press=move || print.fields.move_answers_to_key()>{t(PrintText::MoveToKey)}</Button>
        </Show>
        <Notice tone=Tone::Note follows_typing=true text=move || (form.read().pages.booklet && !print.batches.is_column()).then(|| t(PrintText::BookletHow)) />
    }
}
