use crate::components::ui::{Button, Kind, Link, reveal};
use crate::state::help::Topic;
use crate::state::play::{CLUE_COUNTS, Choice, Play};
use leptos::{html, prelude::*};
use ninefold_engine::Level;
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
    let levels = LEVELS.map(|(level, about)| {
        view! {
            <Button kind=Kind::Card on_press=move || play.new_game(Choice::Level(level))>
                <b>{level.to_string()}</b>
                <span class="muted">{t(about)}</span>
                <Steepness level />
            </Button>
        }
    });
    let by_clues = CLUE_COUNTS.map(|clues| {
        let name = t(Text::ClueCount { clues: &clues });
        view! { <Button on_press=move || play.new_game(Choice::Clues(clues))>{name}</Button> }
    });
    let further = NodeRef::<html::Div>::new();
    view! {
        <div class="levels">{levels}</div>
        <div node_ref=further>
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
