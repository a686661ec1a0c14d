use crate::components::ui::{Checkbox, Select};
use crate::{state::use_state, words};
use leptos::prelude::*;
use ninefold_store::Theme;
use ninefold_text::Text;

const THEMES: &[Theme] = &[Theme::System, Theme::Light, Theme::Dark];

#[component]
pub fn SettingsForm() -> impl IntoView {
    let settings = use_state().settings;
    view! {
        <Select label=Text::Theme choices=THEMES name=words::theme value=settings.bind(|settings| &mut settings.theme) />
        <Checkbox label=Text::ShowTimer value=settings.bind(|settings| &mut settings.show_timer) />
        <Checkbox label=Text::HighlightHouses value=settings.bind(|settings| &mut settings.highlight_houses) />
        <Checkbox label=Text::HighlightDigit value=settings.bind(|settings| &mut settings.highlight_digit) />
        <Checkbox label=Text::ClearNotes value=settings.bind(|settings| &mut settings.clear_notes) />
        <Checkbox label=Text::MarkMistakes value=settings.bind(|settings| &mut settings.mark_mistakes) />
        <Checkbox label=Text::DigitFirst value=settings.bind(|settings| &mut settings.digit_first) />
    }
}
