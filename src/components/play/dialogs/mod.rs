//! The dialogs that open over the board.

mod all_steps;
mod backup;
mod bad_link;
mod calendar;
mod card;
mod chart;
mod daily;
mod games;
mod import;
mod menu;
mod new_game;
mod records;
mod review;
mod settings;

use crate::components::picture::PictureDialog;
use crate::components::rules::{RuleList, SudokuPadLink};
use crate::components::ui::{Button, Card, Dialog, Fact, Kind, Lazy, Part, part};
use crate::state::keys::{
    CAGE_SHORTCUTS, EXPERT_SHORTCUTS, LETTER_SHORTCUTS, NOTE_SHORTCUTS, NUMBER_SHORTCUTS, SHORTCUTS,
};
use crate::state::play::{Overlay, Play};
use crate::state::{picture::PictureSubject, use_state};
use all_steps::AllSteps;
use bad_link::BadLinkDialog;
use card::ResultCard;
use daily::DailyPuzzles;
use games::Games;
use import::Import;
use leptos::prelude::*;
use menu::Menu;
use new_game::NewGame;
use ninefold_engine::Symbols;
use ninefold_text::{PrintText, Text, t};
use review::Review;
use settings::SettingsForm;

pub const DIALOGS: Part = part!(dialogs, OpenDialog);

#[component]
pub fn Dialogs(play: Play) -> impl IntoView {
    view! {
        <Show when=move || play.panels.overlay().is_some()>
            <div class="over-page">
                <Lazy part=DIALOGS />
            </div>
        </Show>
    }
}

#[component]
fn OpenDialog() -> impl IntoView {
    let play = use_state().play();
    let is = move |overlay: Overlay| move || play.panels.overlay().as_ref() == Some(&overlay);
    let on_close = move || play.panels.close_overlay();
    let bad_link = move || match play.panels.overlay()? {
        Overlay::BadLink(error) => Some(error),
        _ => None,
    };
    view! {
        <Show when=is(Overlay::More)>
            <Dialog title=Text::More on_close><Menu play /></Dialog>
        </Show>
        <Show when=is(Overlay::NewGame)>
            <Dialog title=Text::NewGame on_close><NewGame play /></Dialog>
        </Show>
        <Show when=is(Overlay::Rules)>
            <Dialog title=Text::Rules on_close><SettersRules play /></Dialog>
        </Show>
        <Show when=is(Overlay::Import)>
            <Dialog title=Text::ImportPuzzle on_close><Import play /></Dialog>
        </Show>
        <Show when=is(Overlay::Share)>
            <Dialog title=Text::Share on_close><Share play /></Dialog>
        </Show>
        <Show when=is(Overlay::Picture)>
            <GamePicture play />
        </Show>
        <Show when=is(Overlay::Games)>
            <Dialog title=Text::GamesAndRecords on_close><Games play /></Dialog>
        </Show>
        <Show when=is(Overlay::Settings)>
            <Dialog title=Text::Settings on_close><SettingsForm play /></Dialog>
        </Show>
        <Show when=is(Overlay::Shortcuts)>
            <Dialog title=Text::KeyboardShortcuts on_close><Shortcuts play /></Dialog>
        </Show>
        <Show when=is(Overlay::Daily)>
            <Dialog title=Text::DailyPuzzle on_close><DailyPuzzles play /></Dialog>
        </Show>
        <Show when=is(Overlay::AllSteps)>
            <Dialog title=Text::AllStepsHere on_close><AllSteps play /></Dialog>
        </Show>
        <Show when=is(Overlay::Review)>
            <Dialog title=Text::Review on_close><Review play /></Dialog>
        </Show>
        <Show when=is(Overlay::ResultCard)>
            <Dialog title=Text::ShareResult on_close><ResultCard play /></Dialog>
        </Show>
        <Show when=move || bad_link().is_some()>
            <BadLinkDialog play error=bad_link />
        </Show>
    }
}

#[component]
fn SettersRules(play: Play) -> impl IntoView {
    let puzzle = play.session.peek().puzzle().clone();
    view! {
        {(!puzzle.is_proved()).then(|| view! { <p class="note">{puzzle.why_unproved()}</p> })}
        <RuleList layout=puzzle.layout().clone() symbols=untrack(|| play.aids.symbols()) />
        <div class="actions offers dialog-foot">
            <Button kind=Kind::Primary on_press=move || play.panels.close_overlay()>{t(Text::GotIt)}</Button>
        </div>
    }
}

#[component]
fn Share(play: Play) -> impl IntoView {
    let puzzle = play.session.peek().puzzle().clone();
    view! {
        <Card name=t(Text::CopyPuzzleLink) about=Text::CopyPuzzleLinkAbout on_press=move || play.copy_link(false) />
        <Card name=t(Text::CopyPositionLink) about=Text::CopyPositionLinkAbout on_press=move || play.copy_link(true) />
        <Card
            name=PrintText::SavePicture
            about=PrintText::SavePictureAbout
            on_press=move || play.panels.open_overlay(Overlay::Picture)
        />
        <Card name=t(Text::CopyHtml) about=Text::CopyHtmlAbout on_press=move || play.copy_html() />
        <SudokuPadLink puzzle=(puzzle.setup(), puzzle.has_solution().then(|| *puzzle.solution())) />
    }
}

#[component]
fn GamePicture(play: Play) -> impl IntoView {
    let subject = PictureSubject::dated(
        play.session.peek().puzzle().clone(),
        play.session.peek().details.level,
        untrack(|| play.aids.symbols()),
    );
    let hides_solution = untrack(|| !play.session.is_finished() && !play.panels.shows_solution());
    view! { <PictureDialog subject=Some(subject) hides_solution on_close=move || play.panels.close_overlay() /> }
}

#[component]
fn Shortcuts(play: Play) -> impl IntoView {
    let for_notes = if untrack(|| play.aids.has_expert_tools()) { EXPERT_SHORTCUTS } else { NOTE_SHORTCUTS };
    let (for_digits, others) = SHORTCUTS.split_at(1);
    let for_cages = if untrack(|| play.session.layout().has_sums()) { CAGE_SHORTCUTS } else { &[] };
    let for_high_digits = match untrack(|| (play.session.layout().size().is_large(), play.aids.symbols())) {
        (false, _) => &[],
        (true, Symbols::Letters) => LETTER_SHORTCUTS,
        (true, _) => NUMBER_SHORTCUTS,
    };
    let entries = [for_digits, for_high_digits, for_notes, for_cages, others]
        .into_iter()
        .flatten()
        .map(|&(keys, meaning)| view! { <Fact name=keys value=t(meaning) /> });
    view! {
        <p class="muted">{t(Text::ShortcutsAbout)}</p>
        <dl class="shortcuts" tabindex="0">{entries.collect_view()}</dl>
    }
}
