use crate::components::{GeneratorForm, Introduction, PageTitle, PrintSheet};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn PrintPage() -> impl IntoView {
    let studio = use_state().studio();
    view! {
        <PageTitle name=t(Text::PrintTitle) />
        <Introduction heading=Text::Print lead=Text::PrintLead />
        <div class="studio">
            <GeneratorForm studio />
            <PrintSheet studio />
        </div>
    }
}
