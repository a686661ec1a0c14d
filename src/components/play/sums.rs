use crate::state::play::{Play, Sums};
use leptos::prelude::*;
use ninefold_engine::DigitSet;
use ninefold_text::{Text, t};

/// More would not fit in two lines of a phone.
const MOST_WITH_PLUS_SIGNS: usize = 5;
const HAIR_SPACE: &str = "\u{200a}";

/// The ways to fill the selected cage.
#[component]
pub fn SumsPanel(play: Play) -> impl IntoView {
    let sums = Memo::new(move |_| play.sums());
    let heading = move || match &*sums.read() {
        Some(Sums { cage, .. }) => t(Text::SumInCells { sum: &cage.total, count: cage.cells.len() }),
        None => t(Text::InNoCage),
    };
    let way = move |(digits, fits): (DigitSet, bool)| {
        let is_crowded = sums.read().as_ref().is_some_and(|sums| sums.ways.len() > MOST_WITH_PLUS_SIGNS);
        let text = if is_crowded { digits.to_sum().replace('+', HAIR_SPACE) } else { digits.to_sum() };
        view! {
            <span class="way" class:gone=!fits>{text}</span>
            <span class="unseen">{(!fits).then(|| t(Text::WayIsRuledOut))} " "</span>
        }
    };
    view! {
        <section class="line sums" aria-label=t(Text::CageCombinations)>
            <p role="status">
                <b>{heading}</b>
                {move || sums.get().map(|sums| sums.ways.into_iter().map(way).collect_view())}
            </p>
        </section>
    }
}
