use crate::components::ui::{Fold, TextField};
use crate::state::print::PrintState;
use leptos::{ev::SubmitEvent, prelude::*};
use ninefold_text::{PrintText, t};

/// Makes a batch again from the code in a sheet's footer.
#[component]
pub fn RemakeForm(print: PrintState) -> impl IntoView {
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        print.sheet_code.remake();
    };
    view! {
        <Fold name=t(PrintText::RemakeFold)>
            <p class="muted">{t(PrintText::RemakeAbout)}</p>
            <form class="stack tight" novalidate autocapitalize="characters" spellcheck="false" on:submit=submit>
                <TextField label=PrintText::SheetCode value=print.sheet_code.typed() fault=move || print.sheet_code.fault() />
                <button type="submit">{t(PrintText::Remake)}</button>
            </form>
        </Fold>
    }
}
