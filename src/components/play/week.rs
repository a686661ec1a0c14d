use crate::components::ui::{Glyph, Icon};
use crate::platform::calendar;
use crate::state::play::Play;
use leptos::prelude::*;
use ninefold_game::Day;
use ninefold_text::{Text, t};

/// The last seven days. A tick marks a win, and a flame a daily puzzle that was won on its day.
#[component]
pub fn Week(play: Play) -> impl IntoView {
    let daily = play.daily;
    let days = move || (-6..=0).map(move |offset| Day(daily.today().0 + offset));
    let label = move || t(Text::WeekOfWins { count: &days().filter(|&day| daily.has_win_on(day)).count() });
    let day = move |day: Day| {
        let (is_daily, has_win) = (daily.is_won_in_time(day), daily.has_win_on(day));
        view! {
            <span class="day" class:won=has_win class:lit=is_daily>
                <i>{has_win.then(|| view! { <Icon glyph=if is_daily { Glyph::Flame } else { Glyph::Check } /> })}</i>
                {calendar::weekday_text(day)}
            </span>
        }
    };
    view! {
        <div class="week" role="img" aria-label=label>{move || days().map(day).collect_view()}</div>
    }
}
