use crate::components::ui::{Button, Card, Kind};
use crate::state::print::{FIRST_PRESETS, PRESETS, Preset};
use leptos::prelude::*;
use ninefold_text::{PrintText, Text, t};

/// The usual jobs, each one tap away, and the way to the rest.
#[component]
pub fn Presets(on_choose: Callback<&'static Preset>) -> impl IntoView {
    let shows_all = RwSignal::new(false);
    let cards = move |presets: &'static [Preset]| {
        let card = |preset: &'static Preset| view! { <Card name=preset.name about=preset.description on_press=move || on_choose.run(preset) /> };
        presets.iter().map(card).collect_view()
    };
    view! {
        <div class="presets">
            {cards(&PRESETS[..FIRST_PRESETS])}
            <Button kind=Kind::Card pressed=move || Some(shows_all.get()) on_press=move || shows_all.set(!shows_all.get())>
                <b>{t(Text::More)}</b>
                <span class="muted">{t(PrintText::MorePresets)}</span>
            </Button>
            <Show when=move || shows_all.get()>{cards(&PRESETS[FIRST_PRESETS..])}</Show>
        </div>
    }
}
