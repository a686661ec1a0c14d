use super::games::GameText;
use crate::components::kinds::KindPicker;
use crate::components::ui::{Button, Checkbox, Kind, Link};
use crate::state::play::{CLUE_COUNTS, Choice, Listed, Overlay, Play};
use crate::state::{binding::Binding, help::Topic, use_state};
use leptos::prelude::*;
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
    let by_clues = move || {
        CLUE_COUNTS.map(|clues| {
            let name = t(Text::ClueCount { clues: &clues });
            view! { <Button on_press=move || play.opener.new_game(Choice::Clues(clues))>{name}</Button> }
        })
    };
    view! {
        <Unfinished play />
        <KindPicker
            choice=Binding::new(move || choice.get(), move |chosen| choice.set(chosen))
            symbols=move || settings.read().symbols_in(variant.get())
        >
            <Show when=move || Symbols::Shapes.in_variant(variant.get()) == Symbols::Shapes>
                <Checkbox label=Text::Shapes value=play.aids.shapes_setting() />
            </Show>
            <Show when=move || variant.get().size.is_large()>
                <Checkbox label=Text::Letters value=settings.bind(|settings| &mut settings.letters) />
            </Show>
        </KindPicker>
        <div class="levels">{move || levels().map(level).collect_view()}</div>
        <Show when=move || variant.get() == Variant::CLASSIC>
            <div class="by-clues" role="group" aria-label=t(Text::ByClues)>
                {by_clues()}
                <p class="muted">{t(Text::ByCluesAbout)}</p>
            </div>
        </Show>
        <Link path=Topic::Levels.path() class="aside">{t(Text::AboutLevels)}</Link>
    }
}

/// The game that was left last, and the way to the others. More rows would push the levels off a phone's screen.
#[component]
fn Unfinished(play: Play) -> impl IntoView {
    let games = Memo::new(move |_| play.games_to_continue());
    let others = move || games.read().len().saturating_sub(1);
    let row = move |game: Listed| {
        view! {
            <ul class="rows to-continue" aria-label=t(Text::Unfinished)>
                <li>
                    <GameText game />
                    <Button small=true on_press=move || play.opener.resume(game.id)>{t(Text::ContinueGame)}</Button>
                    <Show when=move || others() != 0>
                        <Button kind=Kind::Quiet small=true on_press=move || play.panels.open_overlay(Overlay::Games)>
                            {move || t(Text::MoreUnfinished { count: &others() })}
                        </Button>
                    </Show>
                </li>
            </ul>
        }
    };
    move || games.read().first().copied().map(row)
}

/// A level as a row of rising bars.
#[component]
fn Steepness(level: Level) -> impl IntoView {
    let bar = |step: Level| view! { <i class:reached=step <= level></i> };
    view! { <span class="steepness">{Level::GENERATED.map(bar)}</span> }
}
