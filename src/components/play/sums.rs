use crate::components::ui::{Button, Glyph, Icon, Kind};
use crate::state::keys::Command;
use crate::state::play::{Play, Sums};
use leptos::prelude::*;
use ninefold_engine::DigitSet;
use ninefold_text::{Text, t};

/// More digits would not fit in the line on a phone.
const MOST_WITH_PLUS_SIGNS: usize = 24;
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
        let is_crowded = sums.read().as_ref().is_some_and(|sums| sums.ways.len() * digits.len() > MOST_WITH_PLUS_SIGNS);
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

#[component]
pub fn SumsButton(play: Play) -> impl IntoView {
    view! {
        <div class="tools">
            <Button
                kind=Kind::Quiet
                pressed=move || Some(play.panels.shows_sums())
                disabled=move || !play.session.takes_moves()
                on_press=move || play.run(Command::Sums)
            >
                <Icon glyph=Glyph::Sums />
                {t(Text::Sums)}
            </Button>
        </div>
    }
}
