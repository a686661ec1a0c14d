use super::calendar::Calendar;
use crate::components::ui::{Button, reveal};
use crate::platform::calendar;
use crate::state::{binding::Binding, play::Play};
use leptos::{html, prelude::*};
use ninefold_engine::Level;
use ninefold_game::Day;
use ninefold_store::DailyStanding;
use ninefold_text::{Text, t};

#[component]
pub fn DailyPuzzles(play: Play) -> impl IntoView {
    let (daily, choices) = (play.daily, NodeRef::<html::Div>::new());
    let day = RwSignal::new(untrack(|| daily.today()));
    let choose = move |chosen| {
        day.set(chosen);
        reveal(choices);
    };
    let is_today = move || day.get() == daily.today();
    let heading = move || {
        let date = calendar::date_text(day.get());
        if is_today() { t(Text::TodayIs { date: &date }) } else { date }
    };
    let about = move || match (is_today(), daily.is_won_in_time(day.get())) {
        (true, true) => t(Text::DailyCounted),
        (true, false) => t(Text::DailyAbout),
        (false, _) => t(Text::PastDailyAbout),
    };
    view! {
        <div node_ref=choices class="stack tight">
            <h3 aria-live="polite">{heading}</h3>
            <p class="muted two-lines">{about}</p>
            <div class="daily-levels">{Level::GENERATED.map(|level| view! { <DailyLevel play day level /> })}</div>
        </div>
        <Calendar daily chosen=Binding::new(move || day.get(), choose) />
        <p>{move || t(Text::StreakIs { days: daily.streak() })}</p>
    }
}

#[component]
fn DailyLevel(play: Play, #[prop(into)] day: Signal<Day>, level: Level) -> impl IntoView {
    let standing = Memo::new(move |_| play.daily.standing(day.get(), level));
    let words = move || {
        Some(t(match standing.get()? {
            DailyStanding::Begun => Text::DailyBegun,
            DailyStanding::Revealed => Text::DailyRevealed,
            DailyStanding::Won => Text::DailyWon,
        }))
    };
    let label = move || {
        let game = Text::DailyGame { level: &level };
        words().map_or_else(|| t(game), |standing| t(Text::DailyWithStanding { game: &game, standing: &standing }))
    };
    view! {
        <Button label on_press=move || play.opener.open_daily(day.get(), level)>
            {level.to_string()}
            <small class:won=move || standing.get() == Some(DailyStanding::Won)>{words}</small>
        </Button>
    }
}
