use crate::components::board::Board;
use crate::components::step::{Legend, Sentence};
use crate::components::ui::{Button, Kind, Link};
use crate::state::{Page, board_view::BoardView, learn, use_state};
use leptos::{either::Either, prelude::*};
use ninefold_engine::Technique;
use ninefold_text::{Text, t};

#[component]
pub fn Lesson(technique: Technique) -> impl IntoView {
    let (previous, next) = learn::neighbours(technique);
    let link = |other: Technique, name: String| view! { <Link path=Page::lesson_path(other)>{name}</Link> };
    view! {
        <article class="lesson">
            <div class="stack">
                <Link path=Page::Learn.path()>{t(Text::AllTechniques)}</Link>
                <h1>{technique.to_string()}</h1>
                <p class="lead">{learn::idea(technique)}</p>
                <h2>{t(Text::HowToSpot)}</h2>
                <p>{learn::how_to_spot(technique)}</p>
                <p class="muted">{t(Text::LessonTerms)}</p>
                <Practise technique />
            </div>
            <Example technique />
            <div class="neighbours">
                {previous.map(|other| link(other, t(Text::PreviousLesson { technique: &other })))}
                {next.map(|other| link(other, t(Text::NextLesson { technique: &other })))}
            </div>
        </article>
    }
}

#[component]
fn Practise(technique: Technique) -> impl IntoView {
    let state = use_state();
    // Play's state is not built for a lesson that is only read.
    let has_asked = RwSignal::new(false);
    let is_waiting = move || has_asked.get() && state.play().is_making_game();
    let practise = move || {
        has_asked.set(true);
        state.play().practise(technique);
    };
    view! {
        <div class="actions">
            <Button kind=Kind::Primary disabled=is_waiting on_press=practise>{t(Text::Practise)}</Button>
            <Show when=is_waiting>
                <span class="muted late">{t(Text::FindingPosition)}</span>
            </Show>
        </div>
    }
}

#[component]
fn Example(technique: Technique) -> impl IntoView {
    let example = learn::example(technique);
    move || match example.current().as_deref().cloned() {
        Some((puzzle, step)) => Either::Left(view! {
            <figure class="stack drawn-step">
                <Board label=Text::Example view=BoardView::of_step(&step, &puzzle.setup()) />
                <figcaption class="stack tight">
                    <Sentence text=step.explanation.clone() />
                    <Legend step />
                </figcaption>
            </figure>
        }),
        None => {
            let status = example.failure().map_or_else(|| t(Text::DrawingExample), |failure| failure.message());
            Either::Right(view! { <p class="empty">{status}</p> })
        }
    }
}
