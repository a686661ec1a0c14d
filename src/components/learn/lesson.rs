use super::mastery::Mastery;
use crate::components::step::StepFigure;
use crate::components::ui::{Button, Link};
use crate::state::learn::{self, Route, Subject, course};
use crate::state::use_state;
use leptos::{either::Either, prelude::*};
use ninefold_engine::Technique;
use ninefold_text::{Text, t};

#[component]
pub fn Lesson(technique: Technique) -> impl IntoView {
    let (previous, next) = course::neighbours(technique);
    let link = |other: Technique, name: String| view! { <Link path=Route::Lesson(other).path()>{name}</Link> };
    view! {
        <article class="lesson">
            <div class="stack">
                <div class="top-line">
                    <Link path=Route::Index.path()>{t(Text::AllTechniques)}</Link>
                    <Mastery technique />
                </div>
                <h1>{technique.to_string()}</h1>
                <p class="lead">{course::idea(technique)}</p>
                <p class="muted">{t(Text::LessonTerms)}</p>
            </div>
            <Example technique />
            <div class="stack">
                <h2>{t(Text::HowToSpot)}</h2>
                <p>{course::how_to_spot(technique)}</p>
                <Training technique />
            </div>
            <div class="neighbours">
                {previous.map(|other| link(other, t(Text::PreviousLesson { technique: &other })))}
                {next.map(|other| link(other, t(Text::NextLesson { technique: &other })))}
            </div>
        </article>
    }
}

#[component]
fn Training(technique: Technique) -> impl IntoView {
    let state = use_state();
    // Play's state is not built for a lesson that is only read.
    let has_asked = RwSignal::new(false);
    let is_waiting = move || has_asked.get() && state.play().opener.is_making_game();
    let play = move || {
        has_asked.set(true);
        state.play().opener.new_game_needing(technique);
    };
    on_cleanup(move || {
        if untrack(is_waiting) {
            state.play().opener.stop_making_game();
        }
    });
    view! {
        <div class="actions">
            <Link path=Route::Exercise(Subject::Technique(technique)).path() class="button primary">{t(Text::Practise)}</Link>
            <Show when=move || !technique.is_beyond_generating()>
                <Button disabled=is_waiting on_press=play>
                    {move || t(if is_waiting() { Text::FindingPuzzle } else { Text::PlayPuzzleNeeding })}
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn Example(technique: Technique) -> impl IntoView {
    let example = learn::example(technique);
    move || match example.current().as_deref().cloned() {
        Some((puzzle, step)) => Either::Left(view! { <StepFigure label=Text::Example setup=puzzle.setup() step /> }),
        None => {
            let status = example.failure().map_or_else(|| t(Text::DrawingExample), |failure| failure.message());
            Either::Right(view! { <p class="empty">{status}</p> })
        }
    }
}
