use crate::components::ui::{Button, Glyph, Icon, Kind};
use crate::platform::calendar;
use crate::state::keys::Command;
use crate::state::play::{Overlay, Play};
use crate::words;
use leptos::prelude::*;
use ninefold_text::{Text, t};

const CONFETTI: usize = 30;

/// What lies over the board.
#[component]
pub fn Covers(play: Play) -> impl IntoView {
    view! {
        <Show when=move || play.session.is_paused()>
            <div class="cover">
                <p class="lead">{t(Text::PausedHeading)}</p>
                <Button kind=Kind::Primary on_press=move || play.run(Command::Pause)>{t(Text::Resume)}</Button>
            </div>
        </Show>
        <Show when=move || play.view.is_celebrating()>
            <div class="confetti" aria-hidden="true">
                {(0..CONFETTI).map(|number| view! { <i style=("--number", number.to_string())></i> }).collect_view()}
            </div>
        </Show>
        <Show when=move || play.panels.offer_covers_board()>
            <NewDay play />
        </Show>
        <Show when=move || play.opener.is_making_game()>
            <div class="cover late">
                <p class="lead" role="status">{move || t(if play.opener.is_proving() { Text::ProvingLink } else { Text::MakingPuzzle })}</p>
                <Button on_press=move || play.opener.stop_making_game()>{t(Text::Cancel)}</Button>
            </div>
        </Show>
    }
}

#[component]
fn NewDay(play: Play) -> impl IntoView {
    view! {
        <section class="cover new-day" aria-label=t(Text::TodaysPuzzle)>
            <Icon glyph=Glyph::Calendar />
            <h2>{move || calendar::date_text(play.daily.today())}</h2>
            <p>{move || t(Text::DailyOffer { days: play.daily.streak() })}</p>
            <Button kind=Kind::Primary on_press=move || play.opener.accept_daily_offer()>
                {move || words::play_todays(play.session.usual_daily(play.daily.today()))}
            </Button>
            <div class="actions">
                <Button kind=Kind::Quiet small=true on_press=move || play.panels.open_overlay(Overlay::Daily)>
                    {t(Text::AnotherLevel)}
                </Button>
                <Button kind=Kind::Quiet small=true on_press=move || play.panels.dismiss_advice()>
                    {t(Text::NotNow)}
                </Button>
            </div>
        </section>
    }
}
