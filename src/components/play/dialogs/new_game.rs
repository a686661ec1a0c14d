use crate::components::kinds::KindPicker;
use crate::components::ui::{Button, Checkbox, Kind, Link, reveal};
use crate::state::play::{CLUE_COUNTS, Choice, Play};
use crate::state::{binding::Binding, help::Topic, use_state};
use leptos::{html, prelude::*};
use ninefold_engine::{Level, Symbols, Variant};
use ninefold_store::KindChoice;
use ninefold_text::{Text, t};

const LEVELS: [(Level, Text); 5] = [
    (Level::Easy, Text::EasyAbout),
    (Level::Medium, Text::MediumAbout),
    (Level::Hard, Text::HardAbout),
    (Level::Expert, Text::ExpertAbout),
    (Level::Master, Text::MasterAbout),
];

#[component]
pub fn NewGame(play: Play) -> impl IntoView {
    let settings = use_state().settings;
    let choice = RwSignal::new(KindChoice::from(untrack(|| play.session.usual_variant())));
    let variant = Memo::new(move |_| choice.read().first());
    let level = move |(level, about): (Level, Text<'static>)| {
        view! {
            <Button kind=Kind::Card on_press=move || play.opener.new_game(Choice::Level(variant.get(), level))>
                <b>{level.to_string()}</b>
                <span class="muted">{t(about)}</span>
                <Steepness level />
            </Button>
        }
    };
    let levels = move || LEVELS.into_iter().filter(move |&(level, _)| variant.get().clue_band(level).is_some());
    let by_clues = CLUE_COUNTS.map(|clues| {
        let name = t(Text::ClueCount { clues: &clues });
        view! { <Button on_press=move || play.opener.new_game(Choice::Clues(clues))>{name}</Button> }
    });
    let further = NodeRef::<html::Div>::new();
    view! {
        <KindPicker
            choice=Binding::new(move || choice.get(), move |chosen| choice.set(chosen))
            symbols=move || settings.read().symbols
        >
            <Show when=move || Symbols::Shapes.in_variant(variant.get()) == Symbols::Shapes>
                <Checkbox label=Text::Shapes value=play.aids.shapes_setting() />
            </Show>
        </KindPicker>
        <div class="levels">{move || levels().map(level).collect_view()}</div>
        <div node_ref=further hidden=move || variant.get() != Variant::CLASSIC>
            <details class="further" on:toggle=move |_| reveal(further)>
                <summary>{t(Text::ByClues)}</summary>
                <div class="stack tight">
                    <p class="muted">{t(Text::ByCluesAbout)}</p>
                    <div class="actions">{by_clues}</div>
                </div>
            </details>
        </div>
        <Link path=Topic::Levels.path() class="aside">{t(Text::AboutLevels)}</Link>
    }
}

/// A level as a row of rising bars.
#[component]
fn Steepness(level: Level) -> impl IntoView {
    let bar = |step: Level| view! { <i class:reached=step <= level></i> };
    view! { <span class="steepness">{Level::GENERATED.map(bar)}</span> }
}
