use crate::components::ui::{Button, Glyph, Icon, IconButton, Kind};
use crate::state::play::{Overlay, Play};
use crate::state::{keys::Command, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_text::{Text, t};

#[component]
pub fn StatusBar(play: Play) -> impl IntoView {
    let (settings, session) = (use_state().settings, play.session);
    view! {
        <div class="play-status">
            <Button kind=Kind::Primary small=true on_press=move || play.open_overlay(Overlay::NewGame)>{t(Text::NewGame)}</Button>
            <span class="game-name grow">{move || words::game_name(&session.read().details)}</span>
            <Show when=move || settings.read().show_timer>
                <span class="timer" role="timer">{move || words::duration(session.seconds() * 1000)}</span>
            </Show>
            <Button
                kind=Kind::Icon
                label=t(Text::Pause)
                pressed=move || Some(session.is_paused())
                disabled=move || session.is_finished()
                on_press=move || play.run(Command::Pause)
            >
                {move || view! { <Icon glyph=if session.is_paused() { Glyph::Resume } else { Glyph::Pause } /> }}
            </Button>
            <div class="narrow-only">
                <IconButton glyph=Glyph::Menu label=Text::More on_press=move || play.open_overlay(Overlay::More) />
            </div>
        </div>
    }
}
