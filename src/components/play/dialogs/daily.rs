use super::calendar::Calendar;
use crate::components::ui::{Button, reveal};
use crate::platform::calendar;
use crate::state::{binding::Binding, play::Play};
use crate::words;
use leptos::{html, prelude::*};
use ninefold_engine::Level;
use ninefold_game::DailyPuzzle;
use ninefold_store::DailyStanding;
use ninefold_text::{Text, t};

#[component]
pub fn DailyPuzzles(play: Play) -> impl IntoView {
    let (daily, choices) = (play.daily, NodeRef::<html::Div>::new());
    let day = RwSignal::new(untrack(|| daily.today()));
    let place = RwSignal::new(untrack(|| play.session.usual_daily(day.get()).place()));
    let variant = Memo::new(move |_| DailyPuzzle::variants(day.get())[place.get()]);
    let kind = move |own: usize| {
        let name = move || DailyPuzzle::variants(day.get())[own].rules.to_string();
        view! { <Button pressed=move || Some(place.get() == own) on_press=move || place.set(own)>{name}</Button> }
    };
    let level = move |level: Level| {
        view! { <DailyLevel play puzzle=Signal::derive(move || DailyPuzzle { day: day.get(), variant: variant.get(), level }) /> }
    };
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
            <div class="segments" role="group" aria-label=t(Text::KindOfPuzzle)>{(0..DailyPuzzle::variants(day.get_untracked()).len()).map(kind).collect_view()}</div>
            <div class="daily-levels"><For each=move || variant.get().levels() key=|&level| level children=level /></div>
        </div>
        <Calendar daily chosen=Binding::new(move || day.get(), choose) />
        <p>{move || t(Text::StreakIs { days: daily.streak() })}</p>
    }
}

#[component]
fn DailyLevel(play: Play, puzzle: Signal<DailyPuzzle>) -> impl IntoView {
    let level = puzzle.get_untracked().level;
    let standing = Memo::new(move |_| play.daily.standing(puzzle.get()));
    let words = move || {
        Some(t(match standing.get()? {
            DailyStanding::Begun => Text::DailyBegun,
            DailyStanding::Revealed => Text::DailyRevealed,
            DailyStanding::Won => Text::DailyWon,
        }))
    };
    let label = move || {
        let game = Text::DailyGame { level: &words::level_in(puzzle.get().variant, level) };
        words().map_or_else(|| t(game), |standing| t(Text::DailyWithStanding { game: &game, standing: &standing }))
    };
    view! {
        <Button label on_press=move || play.opener.open_daily(puzzle.get())>
            {level.to_string()}
            <small class:won=move || standing.get() == Some(DailyStanding::Won)>{words}</small>
        </Button>
    }
}
