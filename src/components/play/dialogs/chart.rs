//! The latest times at a level, as a chart and as a table.

use crate::components::ui::Button;
use crate::platform::{calendar, clock};
use crate::{state::use_state, words};
use leptos::prelude::*;
use ninefold_engine::{Level, Variant};
use ninefold_game::Details;
use ninefold_text::{Text, t};

const MOST_TIMES: usize = 20;
/// The edges of the plot, in a drawing of 320 by 124.
const LEFT: u64 = 46;
const RIGHT: u64 = 314;
const TOP: u64 = 10;
const BOTTOM: u64 = 104;
const MINUTE_MS: u64 = 60_000;

#[component]
pub fn TimesChart(
    /// The levels that have times.
    #[prop(into)]
    levels: Signal<Vec<Level>>,
    variant: Signal<Variant>,
    first_shown: Level,
) -> impl IntoView {
    let library = use_state().library;
    let wanted = RwSignal::new(first_shown);
    let shown = Memo::new(move |_| {
        let levels = levels.read();
        levels.iter().find(|&&level| level == wanted.get()).or(levels.first()).copied()
    });
    let choice = move |level: Level| {
        view! {
            <Button small=true pressed=move || Some(shown.get() == Some(level)) on_press=move || wanted.set(level)>
                {level.to_string()}
            </Button>
        }
    };
    let figure = move || {
        let level = shown.get()?;
        let wins = library.read_finished(|store| store.latest_times(variant.get(), level, MOST_TIMES));
        let caption = t(Text::TimesAtLevel { count: wins.len(), level: &words::level_in(variant.get(), level) });
        Some(view! {
            <figure class="chart">
                <figcaption class="muted">{caption.clone()}</figcaption>
                <Plot wins=wins.clone() />
                <TimesTable caption wins />
            </figure>
        })
    };
    view! {
        <Show when=move || shown.get().is_some()>
            <h3>{t(Text::Times)}</h3>
            <div class="actions">
                <For each=move || levels.get() key=|&level| level as usize children=choice />
            </div>
            {figure}
        </Show>
    }
}

fn date_of(win: &Details) -> String {
    calendar::date_text(win.finished_on.unwrap_or_else(|| clock::day_of(win.updated_ms)))
}

/// The wins stand evenly apart, so that those of one evening do not pile up.
#[component]
fn Plot(wins: Vec<Details>) -> impl IntoView {
    let slowest = wins.iter().map(|win| win.elapsed_ms).max().unwrap_or(0);
    let scale_ms = slowest.div_ceil(MINUTE_MS).max(1).saturating_mul(MINUTE_MS);
    let height = |time_ms: u64| BOTTOM - time_ms / scale_ms.div_ceil(BOTTOM - TOP);
    let across = |place: usize| LEFT + (RIGHT - LEFT) * (2 * place as u64 + 1) / (2 * wins.len() as u64);
    let points: Vec<_> = wins.iter().enumerate().map(|(place, win)| (across(place), height(win.elapsed_ms))).collect();
    let line = points.iter().map(|(x, y)| format!("{x},{y} ")).collect::<String>();
    let dots = points.into_iter().map(|(x, y)| view! { <circle cx=x.to_string() cy=y.to_string() r="3" /> });
    let rules = [0, scale_ms / 2, scale_ms].map(|time_ms| {
        let y = height(time_ms);
        view! {
            <path d=format!("M{LEFT} {y}H{RIGHT}") />
            <text x=(LEFT - 6).to_string() y=(y + 4).to_string() text-anchor="end">{words::duration(time_ms)}</text>
        }
    });
    let (first, last) = (wins.first().map(date_of), wins.last().map(date_of));
    let last = last.filter(|last| Some(last) != first.as_ref());
    view! {
        <svg viewBox="0 0 320 124" aria-hidden="true">
            {rules}
            <polyline points=line />
            {dots.collect_view()}
            <text x=LEFT.to_string() y="120">{first}</text>
            <text x=RIGHT.to_string() y="120" text-anchor="end">{last}</text>
        </svg>
    }
}

#[component]
fn TimesTable(caption: String, wins: Vec<Details>) -> impl IntoView {
    let row = |win: &Details| view! { <tr><td>{date_of(win)}</td><td>{words::duration(win.elapsed_ms)}</td></tr> };
    view! {
        <div class="unseen">
            <table aria-label=caption>
                <thead>
                    <tr><th>{t(Text::Date)}</th><th>{t(Text::Time)}</th></tr>
                </thead>
                <tbody>{wins.iter().map(row).collect_view()}</tbody>
            </table>
        </div>
    }
}
