use crate::components::ui::{Button, Kind};
use crate::state::keys::Command;
use crate::state::play::{Overlay, Play};
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// The less common actions: beside the board where there is room, and else in a dialog.
#[component]
pub fn Menu(play: Play) -> impl IntoView {
    let run = move |action: fn(Play)| move || play.choose_from_menu(action);
    let open = move |overlay| move || play.open_overlay(overlay);
    view! {
        <div class="menu">
            <Button kind=Kind::Quiet on_press=run(|play| play.run(Command::FillCandidates))>{t(Text::FillCandidates)}</Button>
            <Button kind=Kind::Quiet on_press=run(Play::toggle_solution)>
                {move || t(if play.shows_solution() { Text::HideSolution } else { Text::ShowSolution })}
            </Button>
            <Button kind=Kind::Quiet on_press=run(Play::restart)>{t(Text::Restart)}</Button>
            <Button kind=Kind::Quiet on_press=open(Overlay::Share)>{t(Text::Share)}</Button>
            <Button kind=Kind::Quiet on_press=open(Overlay::Import)>{t(Text::ImportPuzzle)}</Button>
            <Button kind=Kind::Quiet on_press=open(Overlay::Games)>{t(Text::GamesAndRecords)}</Button>
            <Button kind=Kind::Quiet on_press=open(Overlay::Settings)>{t(Text::Settings)}</Button>
            <Button kind=Kind::Quiet on_press=open(Overlay::Shortcuts)>{t(Text::KeyboardShortcuts)}</Button>
            <Button kind=Kind::Quiet on_press=run(Play::rewind)>{t(Text::Rewind)}</Button>
        </div>
    }
}
