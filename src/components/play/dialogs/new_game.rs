use crate::components::ui::{Button, Card};
use crate::platform::clock;
use crate::state::play::{CLASSICS, Choice, Play};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_store::Store;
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
    let (library, today) = (use_state().library, clock::today());
    let levels = LEVELS.map(|(level, about)| {
        view! { <Card name=level.to_string() about on_press=move || play.new_game(Choice::Level(level)) /> }
    });
    let dailies = Level::GENERATED.map(|level| {
        let wanted = (Some(today), Some(level));
        let is_done = library.peek(|store| store.finished().any(|game| (game.details.daily, game.details.level) == wanted));
        let name = if is_done { t(Text::LevelDone { level: &level }) } else { level.to_string() };
        view! {
            <Button small=true label=t(Text::DailyGame { level: &name }) on_press=move || play.daily(level)>{name}</Button>
        }
    });
    let classics = CLASSICS.map(|classic| {
        view! { <Button small=true on_press=move || play.new_game(Choice::Clues(classic.clues))>{t(classic.name)}</Button> }
    });
    let streak = library.peek(Store::records).streak(today);
    view! {
        <div class="levels">{levels}</div>
        <h3>{t(Text::DailyPuzzle)}</h3>
        <p class="muted">{t(Text::DailyAbout { date: &clock::date_text(today), days: streak })}</p>
        <div class="actions">{dailies}</div>
        <h3>{t(Text::ByClues)}</h3>
        <div class="actions">{classics}</div>
    }
}
