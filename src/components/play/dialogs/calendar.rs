use crate::components::ui::{Button, Glyph, IconButton, Kind};
use crate::platform::calendar::{self, Month};
use crate::state::{binding::Binding, play::Daily};
use leptos::prelude::*;
use ninefold_game::Day;
use ninefold_text::{Text, t};

/// Six weeks hold any month, and keep the calendar one height.
const PLACES: usize = 6 * 7;

/// The days won, a month at a time. Any day up to today can be chosen.
#[component]
pub fn Calendar(daily: &'static Daily, chosen: Binding<Day>) -> impl IntoView {
    let month = RwSignal::new(Month::of(untrack(|| chosen.get())));
    let chosen = StoredValue::new(chosen);
    let weekdays =
        (0..7).map(|day| view! { <span>{calendar::weekday_text(Day(calendar::week_start().0 + day))}</span> });
    let places = move || {
        let month = month.get();
        let days = std::iter::repeat_n(None, month.days_before()).chain(month.days().zip(1..).map(Some));
        let button = move |(day, number)| view! { <DayButton daily day number chosen /> };
        let place = |day: Option<(Day, u8)>| view! { <div>{day.map(button)}</div> };
        days.chain(std::iter::repeat(None)).take(PLACES).map(place).collect_view()
    };
    view! {
        <div class="calendar">
            <header>
                <IconButton
                    glyph=Glyph::Previous
                    label=Text::PreviousMonth
                    repeats=true
                    on_press=move || month.set(month.get().previous())
                />
                <h3 aria-live="polite">{move || month.get().text()}</h3>
                <IconButton
                    glyph=Glyph::Next
                    label=Text::NextMonth
                    repeats=true
                    disabled=move || { month.get() >= Month::of(daily.today()) }
                    on_press=move || month.set(month.get().next())
                />
            </header>
            <div class="weekdays" aria-hidden="true">{weekdays.collect_view()}</div>
            <div class="days">{places}</div>
            <ul class="legend">
                <li><i class="in-time"></i>{t(Text::WonOnTheDay)}</li>
                <li><i class="later"></i>{t(Text::WonLater)}</li>
            </ul>
        </div>
    }
}

#[component]
fn DayButton(daily: &'static Daily, day: Day, number: u8, chosen: StoredValue<Binding<Day>>) -> impl IntoView {
    let is_in_time = move || daily.is_won_in_time(day);
    let is_later = move || daily.is_won(day) && !is_in_time();
    let label = move || {
        let date = calendar::date_text(day);
        if is_in_time() {
            t(Text::DayWithMark { date: &date, mark: &Text::WonOnTheDay })
        } else if is_later() {
            t(Text::DayWithMark { date: &date, mark: &Text::WonLater })
        } else {
            date
        }
    };
    view! {
        <Button
            kind=Kind::Quiet
            label
            pressed=move || Some(chosen.read_value().get() == day)
            disabled=move || { day > daily.today() }
            on_press=move || chosen.read_value().set(day)
        >
            <span class:in-time=is_in_time class:later=is_later class:today=move || day == daily.today()>
                {number.to_string()}
            </span>
        </Button>
    }
}
