use crate::components::board::{Board, BoardPicture, RulePicture};
use crate::components::ui::{Link, Stepper};
use crate::state::help::{backtracking, diagrams::Diagram};
use crate::state::{Page, binding::Binding};
use leptos::prelude::*;
use ninefold_course::Article;
use ninefold_engine::{Rules, Size, Symbols, Variant};
use ninefold_text::{HelpText, Text, each_of, t};

#[component]
pub fn Diagrams(diagrams: [Diagram; 3]) -> impl IntoView {
    let figure = |(caption, view): Diagram| {
        view! {
            <figure>
                <BoardPicture label=t(caption) view />
                <figcaption class="muted" aria-hidden="true">{t(caption)}</figcaption>
            </figure>
        }
    };
    view! { <div class="diagrams">{diagrams.map(figure)}</div> }
}

#[component]
pub fn Backtracking() -> impl IntoView {
    let frames = backtracking::frames();
    let (last, place) = (frames.len() - 1, RwSignal::new(0));
    let frame = Signal::derive(move || frames[place.get()].clone());
    view! {
        <div class="demonstration panel">
            <Board label=Text::BacktrackingGrid view=move || frame.get().view />
            <p role="status">{move || frame.get().words}</p>
            <Stepper last place=Binding::new(move || place.get(), move |step| place.set(step)) />
        </div>
    }
}

#[component]
pub fn Kinds() -> impl IntoView {
    let entry = |kind: Rules| {
        let sizes: Vec<_> =
            Size::GENERATED.iter().filter(|&&size| Variant::new(kind, size).refusal().is_none()).collect();
        let name = t(Text::KindInSizes { kind: &kind, sizes: &each_of(sizes) });
        view! {
            <li>
                <RulePicture rules=kind />
                <div class="row-text">
                    <b><Link path=Page::rules_path(kind)>{name}</Link></b>
                    {kind.sentences(Size::Nine, Symbols::Digits)}
                </div>
            </li>
        }
    };
    view! {
        <ul class="kind-list">{Rules::GENERATED.iter().copied().map(entry).collect_view()}</ul>
        <p><Link path=Page::article_path(Article::AllRules)>{t(HelpText::OtherRules)}</Link></p>
    }
}
