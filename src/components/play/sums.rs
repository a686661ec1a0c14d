use crate::state::play::{Play, Sums};
use leptos::prelude::*;
use ninefold_engine::DigitSet;
use ninefold_text::{Text, t};

/// The ways to fill the selected cage.
#[component]
pub fn SumsPanel(play: Play) -> impl IntoView {
    let sums = Memo::new(move |_| play.sums());
    let heading = move || match &*sums.read() {
        Some(Sums { cage, .. }) => t(Text::SumInCells { sum: &cage.sum, count: cage.cells.len() }),
        None => t(Text::InNoCage),
    };
    let way = |(digits, fits): (DigitSet, bool)| {
        view! {
            <span class="way" class:gone=!fits>{digits.to_sum()}</span>
            <span class="unseen">{(!fits).then(|| t(Text::WayIsRuledOut))} " "</span>
        }
    };
    view! {
        <section class="rules sums panel" aria-label=t(Text::CageCombinations)>
            <p class="scrolls" tabindex="0" role="status">
                <b>{heading}</b>
                {move || sums.get().map(|sums| sums.ways.into_iter().map(way).collect_view())}
            </p>
        </section>
    }
}
