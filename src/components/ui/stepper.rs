use super::{Glyph, IconButton, Slider};
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_text::Text;

/// Goes back and forth through the steps from 0 to `last`.
#[component]
pub fn Stepper(#[prop(into)] last: Signal<usize>, place: Binding<usize>) -> impl IntoView {
    let place = StoredValue::new(place);
    let (now, go) = (move || place.read_value().get(), move |step| place.read_value().set(step));
    view! {
        <div class="pager">
            <IconButton
                glyph=Glyph::Previous
                label=Text::PreviousStep
                repeats=true
                disabled=move || now() == 0
                on_press=move || go(now() - 1)
            />
            <Slider label=Text::Step last value=place.get_value() />
            <IconButton
                glyph=Glyph::Next
                label=Text::NextStep
                repeats=true
                disabled=move || now() == last.get()
                on_press=move || go(now() + 1)
            />
        </div>
    }
}
