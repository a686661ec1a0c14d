use crate::components::ui::{Checkbox, Notice, Select, Tone};
use crate::state::{play::Play, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_store::{TextSize, Theme};
use ninefold_text::{Text, t};

const THEMES: &[Theme] = &[Theme::System, Theme::Light, Theme::Dark];
const TEXT_SIZES: &[TextSize] = &[TextSize::Normal, TextSize::Large, TextSize::Largest];

#[component]
pub fn SettingsForm(play: Play) -> impl IntoView {
    let settings = use_state().settings;
    let game_keeps_tools = move || play.aids.has_expert_tools() && !play.aids.expert_tools_setting().get();
    view! {
        <div class="fields">
            <Select
                label=Text::Theme
                choices=THEMES
                name=words::theme
                value=settings.bind(|settings| &mut settings.theme)
            />
            <Select
                label=Text::TextSize
                choices=TEXT_SIZES
                name=words::text_size
                value=settings.bind(|settings| &mut settings.text_size)
            />
        </div>
        <Checkbox label=Text::ShowTimer value=settings.bind(|settings| &mut settings.show_timer) />
        <Checkbox label=Text::HighlightHouses value=settings.bind(|settings| &mut settings.highlight_houses) />
        <Checkbox label=Text::HighlightDigit value=settings.bind(|settings| &mut settings.highlight_digit) />
        <Checkbox label=Text::ClearNotes value=settings.bind(|settings| &mut settings.clear_notes) />
        <Checkbox label=Text::AutomaticNotesSetting value=play.aids.automatic_notes_setting() />
        <Checkbox label=Text::MarkMistakes value=settings.bind(|settings| &mut settings.mark_mistakes) />
        <Checkbox label=Text::DigitFirst value=settings.bind(|settings| &mut settings.digit_first) />
        <Checkbox label=Text::ShapesSetting value=play.aids.shapes_setting() />
        <Checkbox label=Text::ExpertTools value=play.aids.expert_tools_setting() />
        <Notice tone=Tone::Note text=move || game_keeps_tools().then(|| t(Text::GameKeepsExpertTools)) />
    }
}
