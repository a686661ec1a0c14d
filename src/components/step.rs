//! What goes with a step of logic, in a hint, a walk-through or a lesson.

use super::ui::Link;
use crate::state::Page;
use leptos::prelude::*;
use ninefold_engine::{Cell, Role, Technique};
use ninefold_text::{Text, t};
use ninefold_worker::StepView;

#[component]
pub fn LessonLink(technique: Technique) -> impl IntoView {
    (technique != Technique::Guess).then(
        || view! { <Link path=Page::lesson_path(technique)>{t(Text::LessonLink { technique: &technique })}</Link> },
    )
}

/// Text that may name cells as `r4c6`, with the first such name explained under it.
#[component]
pub fn Sentence(#[prop(into)] text: Signal<String>) -> impl IntoView {
    view! {
        <p class="sentence" role="status">{move || text.get()}</p>
        <Gloss text />
    }
}

/// The first cell's name in a text, explained.
#[component]
pub fn Gloss(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let gloss = move || {
        let text = text.read();
        let (_, cell) = Cell::all().filter_map(|cell| Some((text.find(&cell.to_string())?, cell))).min()?;
        Some(t(Text::CellGloss { cell: &cell, row: &(cell.row() + 1), column: &(cell.column() + 1) }))
    };
    view! { <p class="gloss">{gloss}</p> }
}

/// What the marks in a step's drawing mean.
#[component]
pub fn Legend(step: StepView) -> impl IntoView {
    let has_role = |role| step.diagram.marks.iter().any(|&(_, other)| other == role);
    let has_link = |strong| step.diagram.links.iter().any(|link| link.strong == strong);
    let is_chain = has_link(true);
    let entries = [
        (has_role(Role::Pattern), "on", if is_chain { Text::LegendTrue } else { Text::LegendPattern }),
        (has_role(Role::Contrast), "off", if is_chain { Text::LegendFalse } else { Text::LegendExtra }),
        (has_role(Role::Placed), "placed", Text::LegendPlaced),
        (has_role(Role::Removed), "removed", Text::LegendRemoved),
        (is_chain, "strong", Text::LegendStrong),
        (has_link(false), "weak", Text::LegendWeak),
    ];
    let entry = |(is_used, class, meaning): (bool, &'static str, Text)| {
        is_used.then(|| view! { <li><i class=class></i>{t(meaning)}</li> })
    };
    view! { <ul class="legend">{entries.into_iter().filter_map(entry).collect_view()}</ul> }
}
