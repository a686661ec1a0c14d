//! Choosing the language, from any page.

use super::ui::{Button, Dialog, Glyph, IconButton, Lazy, Link, Notice, Part, Tone, part};
use crate::state::{State, help::Topic, use_state};
use leptos::prelude::*;
use ninefold_text::{Language, Text, t};

pub const LANGUAGES: Part = part!(languages, LanguageList);

#[component]
pub fn LanguageButton() -> impl IntoView {
    let choice = use_state().language;
    view! { <IconButton glyph=Glyph::Globe label=Text::Language on_press=move || choice.open() /> }
}

#[component]
pub fn LanguageDialog() -> impl IntoView {
    let choice = use_state().language;
    view! {
        <Show when=move || choice.is_open()>
            <Dialog title=Text::Language on_close=move || choice.close()>
                <Lazy part=LANGUAGES />
            </Dialog>
        </Show>
    }
}

#[component]
fn LanguageList() -> impl IntoView {
    let State { language: choice, library, keeping, .. } = use_state();
    let button = move |language: Language| {
        view! {
            <Button pressed=Some(language == ninefold_text::language()) on_press=move || choice.choose(language)>
                <span lang=language.tag()>{language.to_string()}</span>
            </Button>
        }
    };
    view! {
        <Notice tone=Tone::Note text=move || (!library.is_saved()).then(|| t(Text::LanguageReloads)) />
        <Show when=move || !library.is_saved()>
            <Button on_press=move || keeping.export()>{t(Text::ExportEverything)}</Button>
        </Show>
        <div class="stack tight">{Language::all().map(button).collect_view()}</div>
        <Show when=move || choice.is_changing()>
            <p class="muted late" role="status">{t(Text::Loading)}</p>
        </Show>
        <p class="muted">{t(Text::LanguageAbout)}</p>
        <p class="aside" on:click=move |_| choice.close()>
            <Link path=Topic::About.path()>{t(Text::LanguageCorrections)}</Link>
        </p>
    }
}
