use crate::components::ui::{Button, Checkbox, Kind, Notice, Select, Tone};
use crate::platform::cues;
use crate::state::{look, play::Play, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_store::{Accent, TextSize, Theme};
use ninefold_text::{Text, t};

const THEMES: &[Theme] = &[Theme::System, Theme::Light, Theme::Dark, Theme::Paper, Theme::Black, Theme::Contrast];
const TEXT_SIZES: [(TextSize, Text); 3] = [
    (TextSize::Normal, Text::TextSizeNormal),
    (TextSize::Large, Text::TextSizeLarge),
    (TextSize::Largest, Text::TextSizeLargest),
];
const ACCENTS: [(Accent, Text); 4] = [
    (Accent::Blue, Text::Blue),
    (Accent::Green, Text::Green),
    (Accent::Purple, Text::Purple),
    (Accent::Grey, Text::Grey),
];

#[component]
pub fn SettingsForm(play: Play) -> impl IntoView {
    let settings = use_state().settings;
    let game_keeps_tools = move || play.aids.has_expert_tools() && !play.aids.expert_tools_setting().get();
    view! {
        <div class="fields">
            <Select label=Text::Theme choices=THEMES name=words::theme value=settings.bind(|settings| &mut settings.theme) />
            <Accents />
        </div>
        <TextSizes />
        <Checkbox label=Text::BigBoard value=settings.bind(|settings| &mut settings.big_board) />
        <Checkbox label=Text::ShowTimer value=settings.bind(|settings| &mut settings.show_timer) />
        <Checkbox label=Text::HighlightHouses value=settings.bind(|settings| &mut settings.highlight_houses) />
        <Checkbox label=Text::HighlightDigit value=settings.bind(|settings| &mut settings.highlight_digit) />
        <Checkbox label=Text::TintCages value=settings.bind(|settings| &mut settings.tint_cages) />
        <Checkbox label=Text::ShapesSetting value=play.aids.shapes_setting() />
        <Checkbox label=Text::LettersSetting value=settings.bind(|settings| &mut settings.letters) />
        <h3>{t(Text::SettingsOfPlay)}</h3>
        <Checkbox label=Text::ClearNotes value=settings.bind(|settings| &mut settings.clear_notes) />
        <Checkbox label=Text::AutomaticNotesSetting value=play.aids.automatic_notes_setting() />
        <Checkbox label=Text::MarkMistakes value=settings.bind(|settings| &mut settings.mark_mistakes) />
        <Checkbox label=Text::DigitFirst value=settings.bind(|settings| &mut settings.digit_first) />
        <Checkbox label=Text::Sound value=settings.bind(|settings| &mut settings.sound) />
        <Show when=cues::can_vibrate>
            <Checkbox label=Text::Vibrate value=settings.bind(|settings| &mut settings.vibrate) />
        </Show>
        <Checkbox label=Text::ExpertTools value=play.aids.expert_tools_setting() />
        <Notice tone=Tone::Note text=move || game_keeps_tools().then(|| t(Text::GameKeepsExpertTools)) />
    }
}

/// A letter in each size.
#[component]
pub fn TextSizes() -> impl IntoView {
    let settings = use_state().settings;
    let button = move |(size, name): (TextSize, Text<'static>)| {
        view! {
            <Button
                label=t(name)
                pressed=move || Some(settings.read().text_size == size)
                on_press=move || settings.bind(|settings| &mut settings.text_size).set(size)
            >
                {t(Text::TextSizeSample)}
            </Button>
        }
    };
    view! {
        <div class="top-line text-sizes" role="group" aria-label=t(Text::TextSize)>
            <span>{t(Text::TextSize)}</span>
            <div class="segments">{TEXT_SIZES.map(button)}</div>
        </div>
    }
}

#[component]
fn Accents() -> impl IntoView {
    let settings = use_state().settings;
    let button = move |(accent, name): (Accent, Text<'static>)| {
        view! {
            <Button
                kind=Kind::Icon
                label=t(name)
                pressed=move || Some(settings.read().accent == accent)
                on_press=move || settings.bind(|settings| &mut settings.accent).set(accent)
            >
                <i class=format!("swatch {}", look::accent_name(accent))></i>
            </Button>
        }
    };
    view! {
        <div class="field accents" role="group" aria-label=t(Text::Accent)>
            <span>{t(Text::Accent)}</span>
            <div>{ACCENTS.map(button)}</div>
        </div>
    }
}
