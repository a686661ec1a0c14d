//! "Games and records".

use super::{backup::Backup, records::RecordsTable};
use crate::components::ui::{Button, Kind, Pager, reveal};
use crate::platform::clock;
use crate::state::play::{Archive, Listed, Play, Target};
use crate::words;
use leptos::{html, prelude::*};
use ninefold_text::{Text, t};

#[component]
pub fn Games(play: Play) -> impl IntoView {
    let archive = play.archive();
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
    // The list of finished games may be long, and is put together only when it is asked for.
    let (lists_finished, finished) = (RwSignal::new(false), NodeRef::<html::Div>::new());
    view! {
        <h3>{t(Text::Unfinished)}</h3>
        <GameList play archive are_finished=false />
        <Pager class="rows" count=move || unreadable.read().len() item=unreadable_row />
        <h3>{t(Text::Records)}</h3>
        <RecordsTable />
        <div node_ref=finished>
            <details on:toggle=move |_| {
                lists_finished.set(true);
                reveal(finished);
            }>
                <summary>{t(Text::FinishedGames)}</summary>
                <Show when=move || lists_finished.get()>
                    <GameList play archive are_finished=true />
                    <ul class="rows">
                        <li>
                            <RowText name=t(Text::AllFinishedGames) about=t(Text::RoomForGames) />
                            <DeleteButton archive target=Some(Target::AllFinished) />
                        </li>
                    </ul>
                </Show>
            </details>
        </div>
        <Backup archive />
    }
}

#[component]
fn GameList(play: Play, archive: Archive, are_finished: bool) -> impl IntoView {
    let games = Memo::new(move |_| archive.games(are_finished));
    let row = move |index: usize| view! { <GameRow play archive game=move || games.read().get(index).copied() /> };
    view! {
        <p class="muted">{move || games.read().is_empty().then(|| t(Text::NoGames))}</p>
        <Pager class="rows" count=move || games.read().len() item=row />
    }
}

#[component]
fn GameRow(play: Play, archive: Archive, #[prop(into)] game: Signal<Option<Listed>>) -> impl IntoView {
    let target = move || game.get().map(Target::Game);
    let unfinished = move || Some(game.get().filter(|game| game.cells_left.is_some())?.id);
    let is_on_board = move || unfinished() == Some(play.session.read().id());
    let can_resume = move || unfinished().is_some() && target().is_some_and(|target| !archive.is_deleted(&target));
    let resume = move || {
        if let Some(id) = unfinished() {
            play.resume(id);
        }
    };
    view! {
        <li>
            {move || game.get().map(|game| view! { <RowText name=words::game_name(&game.details) about=about(&game) /> })}
            <Show when=move || !is_on_board() fallback=|| view! { <span class="muted">{t(Text::OnTheBoard)}</span> }>
                <Show when=can_resume>
                    <Button kind=Kind::Primary small=true on_press=resume>{t(Text::Resume)}</Button>
                </Show>
                <DeleteButton archive target />
            </Show>
        </li>
    }
}

fn about(Listed { details, cells_left, .. }: &Listed) -> String {
    let time = &words::duration(details.elapsed_ms);
    let date = &clock::date_text(details.daily.unwrap_or_else(|| clock::day_of(details.updated_ms)));
    t(match *cells_left {
        Some(cells) => Text::GameInProgress { date, cells, time },
        None if details.revealed => Text::GameRevealed { date, time },
        None if details.practice => Text::GameSolved { date, time },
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
    view! {
        <span class="muted deleted" role="status">{move || is_deleted().then(|| t(Text::Deleted))}</span>
        <Button small=true on_press=toggle>{move || t(if is_deleted() { Text::Undo } else { Text::Delete })}</Button>
    }
}
