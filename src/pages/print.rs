use crate::components::{GeneratorForm, Introduction, PageTitle, PrintSheet};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_text::{PrintText, Text, t};

#[component]
pub fn PrintPage() -> impl IntoView {
    let print = use_state().print();
    view! {
        <PageTitle name=t(Text::TitleOfPrint) />
        <Introduction heading=Text::Print lead=PrintText::Lead />
        <div class="print-page">
            <GeneratorForm print />
            <PrintSheet print />
        </div>
    }
}
