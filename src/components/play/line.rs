//! The line between the board and the keys, for what stays in sight during play.

use super::{
    ANALYSIS,
    rules::{ClueLine, NewcomerNotice},
    sheet::ClosedByBack,
    sums::{SumsButton, SumsPanel},
};
use crate::components::ui::{Button, Glyph, IconButton, Kind, Lazy};
use crate::state::play::{Finish, Play};
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Analysis,
    Sums,
    Checkpoint,
    Finish,
    Clue,
    Newcomer,
}

impl Content {
    /// There is room for one, and what the player has asked for comes first.
    fn of(play: Play) -> Option<Self> {
        if !play.session.takes_moves() || play.panels.advice().is_some() || play.rules.shows_rules() {
            return None;
        }
        let wanted = [
            (Self::Analysis, play.panels.analysis().is_some()),
            (Self::Sums, play.panels.shows_sums()),
            (Self::Checkpoint, play.shortcuts.has_checkpoint()),
            (Self::Finish, play.shortcuts.offers_finish()),
            (Self::Clue, play.session.layout().has_more_rules()),
            (Self::Newcomer, play.rules.shows_notice()),
        ];
        wanted.into_iter().find_map(|(content, is_wanted)| is_wanted.then_some(content))
    }
}

#[component]
pub fn Line(play: Play) -> impl IntoView {
    let content = Memo::new(move |_| Content::of(play));
    let is = move |wanted| move || content.get() == Some(wanted);
    view! {
        <div class="line-room">
            <Show when=is(Content::Analysis)><Lazy part=ANALYSIS /></Show>
            <Show when=is(Content::Sums)><SumsPanel play /></Show>
            <Show when=is(Content::Checkpoint)><Checkpoint play /></Show>
            <Show when=is(Content::Finish)><FinishOffer play /></Show>
            <Show when=is(Content::Clue)><ClueLine play /></Show>
            <Show when=is(Content::Newcomer)><NewcomerNotice play /></Show>
            <Show when=move || play.session.layout().has_sums() && !is(Content::Analysis)()>
                <SumsButton play />
            </Show>
        </div>
        <Show when=move || play.panels.is_analysing() || play.panels.wants_sums()>
            <ClosedByBack on_close=move || play.panels.put_side_away() />
        </Show>
    }
}

#[component]
fn Checkpoint(play: Play) -> impl IntoView {
    view! {
        <section class="line checkpoint" aria-label=t(Text::Checkpoint)>
            <p class="grow">{t(Text::CheckpointAbout)}</p>
            <Button small=true label=t(Text::ReturnToCheckpoint) on_press=move || play.shortcuts.return_to_checkpoint()>
                {t(Text::ReturnShort)}
            </Button>
            <IconButton glyph=Glyph::Close label=Text::ClearCheckpoint on_press=move || play.shortcuts.clear_checkpoint() />
        </section>
    }
}

#[component]
fn FinishOffer(play: Play) -> impl IntoView {
    let is_free = Memo::new(move |_| play.shortcuts.finish() == Some(Finish::Free));
    view! {
        <div class="line finish">
            <p class="grow">{move || t(if is_free.get() { Text::OnlySinglesLeft } else { Text::OnlySinglesAsHint })}</p>
            <Button kind=Kind::Plain small=true on_press=move || play.shortcuts.finish_singles()>{t(Text::FinishSingles)}</Button>
            <IconButton glyph=Glyph::Close label=Text::FinishMyself on_press=move || play.shortcuts.decline_finish() />
        </div>
    }
}
