//! What goes with a step of logic, in a hint, a walk-through or a lesson.

use super::board::{Board, ZoomButton};
use super::ui::{Button, Glyph, Icon, IconButton, Kind, Link};
use crate::state::board_view::{BoardView, Flag};
use crate::state::{Page, binding::Binding, use_state};
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Scene, Setup, Symbols, Technique};
use ninefold_text::{Text, t};
use ninefold_worker::StepView;
use std::cmp::Reverse;

#[component]
pub fn LessonLink(technique: Technique) -> impl IntoView {
    technique.is_taught().then(
        || view! { <Link path=Page::lesson_path(technique)>{t(Text::LessonLink { technique: &technique })}</Link> },
    )
}

/// Text that may name cells as `r4c6`, with the first such name explained under it.
#[component]
pub fn Sentence(
    #[prop(into)] text: Signal<String>,
    /// What a screen reader says after it, in place of the drawing.
    #[prop(optional, into)]
    spoken: Signal<String>,
) -> impl IntoView {
    view! {
        <p class="sentence" role="status">{move || text.get()} <span class="unseen">" " {move || spoken.get()}</span></p>
        <Gloss text />
    }
}

/// The first cell's name in a text, explained.
#[component]
pub fn Gloss(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let gloss = move || {
        let text = text.read();
        // `r1c12` starts as `r1c1` does.
        let found = |cell: Cell| Some((text.find(&cell.to_string())?, Reverse(cell)));
        let (_, Reverse(cell)) = CellSet::ALL.iter().filter_map(found).min()?;
        Some(t(Text::CellGloss { cell: &cell, row: &(cell.row() + 1), column: &(cell.column() + 1) }))
    };
    view! { <p class="gloss">{gloss}</p> }
}

pub fn scene_name(step: &StepView, place: usize) -> String {
    let (number, total) = (&(place + 1), &step.scenes.len());
    match step.scenes.get(place).map(|scene| &scene.case[..]) {
        None | Some([]) => t(Text::SceneOfTotal { number, total }),
        Some(case) => t(Text::CaseSceneOfTotal { case: &Scene::case_name(case), number, total }),
    }
}

/// Goes through a step's scenes, if it has any.
#[component]
pub fn ScenePager(step: StepView, place: Binding<usize>) -> impl IntoView {
    let (total, place) = (step.scenes.len(), StoredValue::new(place));
    let (now, go) = (move || place.read_value().get(), move |scene| place.read_value().set(scene));
    let name = move || scene_name(&step, now());
    (total > 1).then(|| {
        view! {
            <div class="scenes">
                <IconButton glyph=Glyph::Previous label=Text::PreviousScene repeats=true disabled=move || now() == 0 on_press=move || go(now() - 1) />
                <span class="muted">{name}</span>
                <Button kind=Kind::Plain small=true repeats=true disabled=move || { now() + 1 >= total } on_press=move || go(now() + 1)>
                    {t(Text::NextScene)}
                    <Icon glyph=Glyph::Next />
                </Button>
            </div>
        }
    })
}

/// A step on a board of its own. The children come between the board and the text.
#[component]
pub fn StepFigure(
    label: Text<'static>,
    setup: Setup,
    step: StepView,
    #[prop(optional)] symbols: Symbols,
    #[prop(optional)] outlined: CellSet,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (scene, whole) = (RwSignal::new(0), step.clone());
    let (zoom, is_large) = (use_state().zoom, setup.layout().size().is_large());
    let shown = Memo::new(move |_| whole.in_scene(scene.get()));
    let board = move || {
        let mut view = BoardView::of_step(&shown.read(), &setup).with_symbols(symbols);
        view.flag(outlined, Flag::Selected);
        view
    };
    view! {
        <figure class="stack tight drawn-step">
            <Board label view=board zoom=move || zoom.is_on() />
            <figcaption class="stack tight">
                {is_large.then(|| view! { <div class="large-tools"><ZoomButton /></div> })}
                {children.map(|children| children())}
                <ScenePager step place=Binding::new(move || scene.get(), move |place| scene.set(place)) />
                <Sentence text=move || shown.read().explanation.clone() spoken=move || shown.read().spoken.clone() />
            </figcaption>
        </figure>
    }
}
