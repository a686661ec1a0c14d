use super::chart::TimesChart;
use crate::components::ui::ChoiceList;
use crate::state::{binding::Binding, play::Play, use_state};
use crate::words;
use leptos::prelude::*;
use ninefold_engine::{Level, Variant};
use ninefold_store::LevelRecords;
use ninefold_text::{Text, t};

#[component]
pub fn Records(play: Play) -> impl IntoView {
    let library = use_state().library;
    let variant = RwSignal::new(untrack(|| play.session.layout().variant()));
    let first = variant.get_untracked();
    // Classic, that of the game on the board, and those that have wins.
    let variants = Memo::new(move |_| {
        let mut variants = vec![Variant::CLASSIC];
        for other in library.records().variants().chain([first]) {
            variants.extend((!variants.contains(&other)).then_some(other));
        }
        variants.sort_by_key(|own| (own.rules, std::cmp::Reverse(own.size)));
        variants
    });
    let choice = move || {
        let all = variants.get();
        let (names, chosen) =
            (all.iter().map(Variant::to_string).collect(), move |place: usize| variant.set(variants.read()[place]));
        let place = move || all.iter().position(|&own| own == variant.get()).unwrap_or(0);
        view! { <ChoiceList label=Text::KindOfPuzzle names chosen=Binding::new(place, chosen) /> }
    };
    let at = move |level| library.records().at(variant.get(), level);
    let is_listed = move |&level: &Level| variant.get().clue_band(level).is_some() || at(level).wins > 0;
    let levels = move || Level::GENERATED.into_iter().chain([Level::Extreme]).filter(is_listed);
    let timed = move || levels().filter(|&level| at(level).times.is_some()).collect::<Vec<_>>();
    let headings = [Text::Level, Text::Wins, Text::Best, Text::Typical];
    view! {
        <h3>{t(Text::Records)}</h3>
        <Show when=move || { variants.read().len() > 1 }>{choice}</Show>
        <table>
            <thead>
                <tr>{headings.map(|heading| view! { <th>{t(heading)}</th> })}</tr>
            </thead>
            <tbody>{move || levels().map(|level| view! { <LevelRow level records=at(level) /> }).collect_view()}</tbody>
        </table>
        <p class="muted">{t(Text::HintsSetNoBest)}</p>
        <p class="muted">{move || t(Text::StreakIs { days: play.daily.streak() })}</p>
        <TimesChart levels=timed variant=variant.into() first_shown=untrack(|| play.session.usual_level()) />
    }
}

#[component]
fn LevelRow(level: Level, records: LevelRecords) -> impl IntoView {
    let times = [records.times.and_then(|times| times.best_ms), records.times.map(|times| times.typical_ms)];
    let [best, typical] = times.map(|time| time.map_or_else(|| t(Text::NoTime), words::duration));
    let cells = [level.to_string(), records.wins.to_string(), best, typical];
    view! { <tr>{cells.into_iter().map(|text| view! { <td>{text}</td> }).collect_view()}</tr> }
}
