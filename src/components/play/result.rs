use super::week::Week;
use crate::components::ui::{Button, Glyph, Icon, Kind};
use crate::platform::site;
use crate::state::play::{Choice, Overlay, Play};
use crate::words;
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// The end of a game. It stands in place of the pad, so that the board stays in sight.
#[component]
pub fn ResultPanel(play: Play) -> impl IntoView {
    let outcome = Memo::new(move |_| play.results.outcome());
    let harder = move || {
        let level = outcome.read().harder?;
        let name = t(Text::TryLevel { level: &level });
        Some(
            view! { <Button on_press=move || play.opener.new_game(Choice::Level(play.session.usual_variant(), level))>{name}</Button> },
        )
    };
    let own_level = move || play.session.usual_variant().level_up_to(play.session.usual_level());
    let next = move || {
        if outcome.read().leads_to_today {
            words::play_todays(play.session.usual_daily(play.daily.today()))
        } else {
            t(Text::AnotherPuzzle { level: &own_level() })
        }
    };
    let go_on = move || {
        if outcome.get().leads_to_today {
            play.opener.accept_daily_offer()
        } else {
            play.opener.new_game(Choice::Level(play.session.usual_variant(), own_level()))
        }
    };
    view! {
        <section class="result" aria-label=t(Text::Result)>
            <header>
                <div class="grow">
                    <h2>{move || outcome.get().title}</h2>
                    <p class="muted">{move || outcome.get().time_and_hints}</p>
                </div>
                <Show when=move || play.tutor.has_review()>
                    <Button small=true on_press=move || play.panels.open_overlay(Overlay::Review)>{t(Text::Review)}</Button>
                </Show>
                <Show when=move || outcome.read().is_own_work>
                    <Button small=true label=t(Text::ShareResult) on_press=move || play.panels.open_overlay(Overlay::ResultCard)>
                        <Icon glyph=Glyph::Share />
                        <span class="word">{t(Text::Share)}</span>
                    </Button>
                </Show>
            </header>
            <p>{move || outcome.get().remarks}</p>
            <Show when=move || play.session.read().is_won() && !site::is_embedded()>
                <Week play />
            </Show>
            <div class="actions" data-leaves-puzzle="">
                <Button kind=Kind::Primary on_press=go_on>{next}</Button>
                {harder}
            </div>
        </section>
    }
}
