use super::{layout_form::LayoutForm, puzzle_fields::PuzzleFields};
use crate::components::ui::{Card, Checkbox};
use crate::platform::dom;
use crate::state::print::{PRESETS, PrintState};
use leptos::{ev::SubmitEvent, prelude::*};
use ninefold_store::Kind;
use ninefold_text::{PrintText, t};

#[component]
pub fn GeneratorForm(print: PrintState) -> impl IntoView {
    let form = print.form;
    let show_any_fault = move |has_started: bool| {
        if !has_started {
            request_animation_frame(|| dom::go_to_field(".print-page form :is([aria-invalid], .mix.faulty input)"));
        }
    };
    let is_reading = move || form.read().kind == Kind::Own && print.intake.is_reading();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_reading() && !print.batches.is_blank() {
            show_any_fault(print.generation.generate());
        }
    };
    let presets = PRESETS.iter().map(|preset| {
        let choose = move || show_any_fault(print.generation.use_preset(preset));
        view! { <Card name=preset.name about=preset.description on_press=choose /> }
    });
    view! {
        <div class="presets">{presets.collect_view()}</div>
        <div class="stack print-controls">
            <form novalidate on:submit=submit>
                <fieldset class="stack">
                    <legend>{t(PrintText::PuzzlesHeading)}</legend>
                    <PuzzleFields print />
                    <Show when=move || !print.batches.is_blank()>
                        <div class="fields checks">
                            <Checkbox
                                label=PrintText::IncludeSolutions
                                value=form.bind(|form| &mut form.pages.has_solutions)
                            />
                            <Checkbox label=PrintText::PrintableFormat value=form.bind(|form| &mut form.printable) />
                        </div>
                        <button type="submit" class="primary" aria-disabled=move || is_reading().then(|| true.to_string())>
                            {t(PrintText::Generate)}
                        </button>
                    </Show>
                </fieldset>
            </form>
            // The layout is outside the form, so that Enter in the title never makes new puzzles.
            <LayoutForm print />
        </div>
    }
}
