use super::{layout_form::LayoutForm, presets::Presets, puzzle_fields::PuzzleFields, results::Results};
use crate::components::ui::Checkbox;
use crate::platform::dom;
use crate::state::print::{PrintState, Printer};
use leptos::{ev::SubmitEvent, prelude::*};
use ninefold_store::Kind;
use ninefold_text::{PrintText, t};

#[component]
pub fn GeneratorForm(print: PrintState, printer: Printer) -> impl IntoView {
    let form = print.form;
    let show_any_fault = move |has_started: bool| {
        if !has_started {
            request_animation_frame(|| dom::go_to_field(".print-page form :is([aria-invalid], .mix.faulty input)"));
        }
    };
    let is_reading = move || form.read().kind == Kind::Own && print.intake.is_reading();
    let is_held = move || print.generation.holds_form();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_reading() && !print.batches.is_blank() {
            show_any_fault(print.generation.generate());
        }
    };
    view! {
        <Presets on_choose=Callback::new(move |preset| show_any_fault(print.generation.use_preset(preset))) />
        <div class="stack print-controls">
            <form novalidate on:submit=submit>
                <fieldset class="stack" class:stale=is_held disabled=is_held>
                    <legend class="unseen">{t(PrintText::PuzzlesHeading)}</legend>
                    <PuzzleFields print />
                    <Show when=move || !print.batches.is_blank()>
                        <div class="fields checks">
                            <Checkbox
                                label=PrintText::IncludeSolutions
                                value=form.bind(|form| &mut form.pages.has_solutions)
                            />
                            <Checkbox label=PrintText::PrintableFormat value=form.bind(|form| &mut form.printable) />
                        </div>
                        <button type="submit" class:primary=move || print.generation.is_outdated() aria-disabled=move || is_reading().then(|| true.to_string())>
                            {t(PrintText::Generate)}
                        </button>
                    </Show>
                </fieldset>
            </form>
            <Results print printer />
            // The layout is outside the form, so that Enter in the title never makes new puzzles.
            <LayoutForm print />
        </div>
    }
}
