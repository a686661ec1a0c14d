use super::{layout_form::LayoutForm, puzzle_fields::PuzzleFields};
use crate::components::ui::Card;
use crate::platform::dom;
use crate::state::print::{PRESETS, Studio};
use leptos::{ev::SubmitEvent, html, prelude::*};
use ninefold_store::Kind;
use ninefold_text::{Text, t};

#[component]
pub fn GeneratorForm(studio: Studio) -> impl IntoView {
    let form = NodeRef::<html::Form>::new();
    let generate = move || {
        if !studio.generate() {
            request_animation_frame(move || {
                let faulty = dom::first_in(form.try_get_untracked().flatten(), "[aria-invalid], .mix input");
                dom::reveal(faulty.as_ref().and_then(|field| field.parent_element()));
                dom::focus(faulty);
            });
        }
    };
    let is_reading = move || studio.form.read().kind == Kind::Own && studio.intake.is_reading();
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        if !is_reading() {
            generate();
        }
    };
    let presets = PRESETS.iter().map(|preset| {
        let choose = move || {
            studio.use_preset(preset);
            generate();
        };
        view! { <Card name=t(preset.name) about=preset.description on_press=choose /> }
    });
    view! {
        <div class="presets">{presets.collect_view()}</div>
        <div class="stack studio-form">
            <form node_ref=form novalidate on:submit=submit>
                <fieldset class="stack">
                    <legend>{t(Text::PuzzlesHeading)}</legend>
                    <PuzzleFields studio />
                    <button type="submit" class="primary" aria-disabled=move || is_reading().then(|| true.to_string())>
                        {t(Text::Generate)}
                    </button>
                </fieldset>
            </form>
            // The layout is outside the form, so that Enter in the title never makes new puzzles.
            <LayoutForm studio />
        </div>
    }
}
