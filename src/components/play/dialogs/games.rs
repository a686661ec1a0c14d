//! "Games and records".

use super::{backup::Backup, records::Records};
use crate::components::ui::{Button, Pager};
use crate::platform::{calendar, clock};
use crate::state::play::{Archive, Listed, Play, Target};
use crate::words;
use leptos::prelude::*;
use ninefold_text::{Text, t};

const GAMES_A_PAGE: usize = 6;

#[component]
pub fn Games(play: Play) -> impl IntoView {
    let archive = play.open_archive();
    let unreadable = Memo::new(move |_| archive.unreadable());
    let unreadable_row = move |index: usize| {
        let item = move || unreadable.read().get(index).cloned();
        view! {
            <li>
                <span class="grow">{move || item().map(|item| words::unreadable(&item))}</span>
                <DeleteButton archive target=move || item().map(Target::Unreadable) />
            </li>
        }
    };
    view! {
        <h3>{t(Text::Unfinished)}</h3>
        <GameList play archive are_finished=false />
        <Pager class="rows" count=move || unreadable.read().len() item=unreadable_row />
        <Records play />
        <h3>{t(Text::FinishedGames)}</h3>
        <GameList play archive are_finished=true />
        <Show when=move || archive.has_finished_games()>
            <ul class="rows">
                <li>
                    <RowText name=t(Text::AllFinishedGames) about=t(Text::RoomForGames) />
                    <DeleteButton archive target=Some(Target::AllFinished) />
                </li>
            </ul>
        </Show>
        <Backup play archive />
    }
}

#[component]
fn GameList(play: Play, archive: Archive, are_finished: bool) -> impl IntoView {
    let games = Memo::new(move |_| archive.games(are_finished));
    let row = move |index: usize| view! { <GameRow play archive game=move || games.read().get(index).copied() /> };
    view! {
        <p class="muted">{move || games.read().is_empty().then(|| t(Text::NoGames))}</p>
        <Pager class="rows" count=move || games.read().len() item=row page_size=GAMES_A_PAGE />
    }
}

#[component]
fn GameRow(play: Play, archive: Archive, #[prop(into)] game: Signal<Option<Listed>>) -> impl IntoView {
    let target = move || game.get().map(Target::Game);
    let is_unfinished = move || game.get().is_some_and(|game| game.cells_left.is_some());
    let is_on_board = move || is_unfinished() && game.get().is_some_and(|game| game.id == play.session.read().id());
    let can_open = move || target().is_some_and(|target| !archive.is_deleted(&target));
    let open = move || {
        if let Some(game) = game.get() {
            play.opener.resume(game.id);
        }
    };
    view! {
        <li>
            {move || game.get().map(|game| view! { <GameText game /> })}
            <Show when=move || !is_on_board() fallback=|| view! { <span class="muted">{t(Text::OnTheBoard)}</span> }>
                <Show when=can_open>
                    <Button small=true on_press=open>
                        {move || t(if is_unfinished() { Text::Resume } else { Text::ViewGame })}
                    </Button>
                </Show>
                <DeleteButton archive target />
            </Show>
        </li>
    }
}

#[component]
pub fn GameText(game: Listed) -> impl IntoView {
    view! { <RowText name=words::full_game_name(&game.details, game.variant) about=about(&game) /> }
}

fn about(Listed { details, cells_left, .. }: &Listed) -> String {
    let time = &words::duration(details.elapsed_ms);
    let date = &calendar::date_text(details.finished_on.unwrap_or_else(|| clock::day_of(details.updated_ms)));
    let with_hints = &t(Text::TimeAndHints { time, hints: details.hints as usize });
    t(match *cells_left {
        Some(cells) => Text::GameInProgress { date, cells, time },
        None if details.revealed => Text::GameRevealed { date, time },
        None if details.practice => Text::GameSolved { date, time },
        None if details.hints > 0 => Text::GameWon { date, time: with_hints },
        None => Text::GameWon { date, time },
    })
}

#[component]
fn RowText(name: String, about: String) -> impl IntoView {
    view! {
        <div class="grow row-text">
            <b>{name}</b>
            <span class="muted">{about}</span>
        </div>
    }
}

/// It turns into the way back.
#[component]
fn DeleteButton(archive: Archive, #[prop(into)] target: Signal<Option<Target>>) -> impl IntoView {
    let is_deleted = move || target.get().is_some_and(|target| archive.is_deleted(&target));
    let toggle = move || match target.get() {
        Some(target) if is_deleted() => archive.restore(&target),
        Some(target) => archive.delete(target),
        None => {}
    };
    let name = move || match target.get() {
        _ if is_deleted() => Text::UndoThat,
        Some(Target::AllFinished) => Text::DeleteAll,
        _ => Text::Delete,
    };
    view! {
        <span class="muted deleted" role="status">{move || is_deleted().then(|| t(Text::Deleted))}</span>
        <Button small=true on_press=toggle>{move || t(name())}</Button>
    }
}
