use crate::components::{GeneratorForm, Introduction, PageTitle, PrintSheet};
use crate::state::{print::Printer, use_state};
use leptos::prelude::*;
use ninefold_text::{PrintText, Text, t};

#[component]
pub fn PrintPage() -> impl IntoView {
    let print = use_state().print();
    let printer = Printer::new(print);
    view! {
        <PageTitle name=t(Text::TitleOfPrint) />
        <Introduction heading=Text::Print lead=PrintText::Lead />
        <div class="print-page">
            <GeneratorForm print printer />
            <PrintSheet print printer />
        </div>
    }
}
