use super::chart::TimesChart;
use crate::state::{play::Play, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_store::LevelRecords;
use ninefold_text::{Text, t};

#[component]
pub fn Records(play: Play) -> impl IntoView {
    let library = use_state().library;
    let at = move |level| library.records().at(level);
    let levels = move || Level::GENERATED.into_iter().chain((at(Level::Extreme).wins > 0).then_some(Level::Extreme));
    let timed = move || levels().filter(|&level| at(level).times.is_some()).collect::<Vec<_>>();
    let headings = [Text::Level, Text::Wins, Text::Best, Text::Typical];
    view! {
        <h3>{t(Text::Records)}</h3>
        <table>
            <thead>
                <tr>{headings.map(|heading| view! { <th>{t(heading)}</th> })}</tr>
            </thead>
            <tbody>{move || levels().map(|level| view! { <LevelRow level records=at(level) /> }).collect_view()}</tbody>
        </table>
        <p class="muted">{move || t(Text::StreakIs { days: play.daily.streak() })}</p>
        <TimesChart levels=timed first_shown=untrack(|| play.usual_level()) />
    }
}

#[component]
fn LevelRow(level: Level, records: LevelRecords) -> impl IntoView {
    let [best, typical] = match records.times {
        Some(times) => [times.best_ms, times.typical_ms].map(words::duration),
        None => [t(Text::NoTime), t(Text::NoTime)],
    };
    let cells = [level.to_string(), records.wins.to_string(), best, typical];
    view! { <tr>{cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}</tr> }
}
