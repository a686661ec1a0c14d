use crate::platform::clock;
use crate::{state::use_state, words};
use leptos::prelude::*;
use ninefold_engine::Level;
use ninefold_store::{LevelRecords, Store};
use ninefold_text::{Text, t};

#[component]
pub fn RecordsTable() -> impl IntoView {
    let library = use_state().library;
    let headings = [Text::Level, Text::Wins, Text::Best, Text::Typical];
    move || {
        let records = library.read(Store::records);
        let levels =
            Level::GENERATED.into_iter().chain((records.at(Level::Extreme).wins > 0).then_some(Level::Extreme));
        view! {
            <table>
                <thead>
                    <tr>{headings.into_iter().map(|heading| view! { <th>{t(heading)}</th> }).collect_view()}</tr>
                </thead>
                <tbody>{levels.map(|level| view! { <LevelRow level records=records.at(level) /> }).collect_view()}</tbody>
            </table>
            <p class="muted">{t(Text::StreakIs { days: records.streak(clock::today()) })}</p>
        }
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
