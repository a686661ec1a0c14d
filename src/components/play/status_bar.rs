use crate::components::board::ZoomButton;
use crate::components::ui::{Button, Glyph, Icon, IconButton, Kind};
use crate::platform::calendar;
use crate::state::play::{Overlay, Play};
use crate::state::{keys::Command, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_text::{Text, t};

const LONGEST_KIND: usize = 16;

#[component]
pub fn StatusBar(play: Play) -> impl IntoView {
    let (settings, session) = (use_state().settings, play.session);
    let name = Memo::new(move |_| words::game_name(&session.read().details));
    let other_day = Memo::new(move |_| session.read().details.daily.filter(|&day| day != play.daily.today()));
    // There is no room for the names of several rules, or for a size after a long one. The menu has the rules in full.
    let other_kind = move || match session.layout().variant() {
        variant if !session.read().puzzle().is_proved() => Some(variant.size.to_string()),
        variant if variant.rules.kinds().len() > 1 => Some(t(Text::MixedRules { size: &variant.size })),
        variant if variant.to_string().chars().count() > LONGEST_KIND => Some(variant.rules.to_string()),
        variant => variant.mention(),
    };
    view! {
        <div class="play-status">
            <div class="game-title">
                <span class="game-name">{name}</span>
                <small>{move || other_day.get().map(calendar::date_text).or_else(other_kind)}</small>
            </div>
            <Show when=move || settings.read().show_timer>
                <span class="timer" role="timer">{move || words::duration(session.seconds() * 1000)}</span>
            </Show>
            <Show when=move || !session.is_finished()>
                <Button
                    kind=Kind::Icon
                    label=t(Text::Pause)
                    pressed=move || Some(session.is_paused())
                    on_press=move || play.run(Command::Pause)
                >
                    {move || view! { <Icon glyph=if session.is_paused() { Glyph::Resume } else { Glyph::Pause } /> }}
                </Button>
            </Show>
            <div class="ways">
                // There is room for one, and the menu has the way to the daily puzzle too.
                <Show when=move || session.layout().size().is_large() && !session.is_finished() fallback=move || view! { <DailyButton play /> }>
                    <ZoomButton />
                </Show>
                <Button
                    attr:data-leaves-puzzle=""
                    kind=Kind::Quiet
                    small=true
                    label=t(Text::NewGame)
                    on_press=move || play.panels.open_overlay(Overlay::NewGame)
                >
                    <Icon glyph=Glyph::Plus />
                    <span class="word">{t(Text::NewGameShort)}</span>
                </Button>
                <IconButton glyph=Glyph::Menu label=Text::More on_press=move || play.panels.open_overlay(Overlay::More) />
            </div>
        </div>
    }
}

/// The way to today's puzzle, with the streak. Its flame is lit once today counts.
#[component]
fn DailyButton(play: Play) -> impl IntoView {
    let daily = play.daily;
    let streak = Memo::new(move |_| daily.streak());
    view! {
        <Button
            attr:data-leaves-puzzle=""
            kind=Kind::Quiet
            small=true
            label=move || t(Text::DailyWithStreak { days: streak.get() })
            on_press=move || play.panels.open_overlay(Overlay::Daily)
        >
            <Show when=move || streak.get() == 0>
                <Icon glyph=Glyph::Calendar />
            </Show>
            {t(Text::Daily)}
            <Show when=move || streak.get() != 0>
                <span class="streak" class:lit=move || daily.is_won_in_time(daily.today())>
                    <Icon glyph=Glyph::Flame />
                    {move || streak.get().to_string()}
                </span>
            </Show>
        </Button>
    }
}
