use super::{mastery::Mastery, way_up::WayUp};
use crate::components::ui::{Button, Link};
use crate::components::{board::Board, step::StepFigure};
use crate::state::learn::{self, Figure, GameRequest, Route, Subject};
use leptos::{either::Either, prelude::*};
use ninefold_course::Lesson;
use ninefold_engine::Technique;
use ninefold_text::{Text, t};

#[component]
pub fn LessonPanel(lesson: Lesson) -> impl IntoView {
    let ([previous, next], [idea, miss, spotting], technique) =
        (lesson.neighbours(), lesson.texts(), lesson.technique());
    let link = |other: Lesson, name: String| view! { <Link path=Route::lesson(other).path()>{name}</Link> };
    let figure = |heading: Text<'static>, label, figure: Figure, caption: Option<String>| {
        view! {
            <section>
                <h2>{t(heading)}</h2>
                <figure class="drawn-step idea">
                    <Board label view=figure.view() />
                    <figcaption class="lead">{caption}</figcaption>
                </figure>
            </section>
        }
    };
    let figures = Figure::of(lesson).map(|[own, near]| {
        [figure(Text::TheIdea, Text::Example, own, idea), figure(Text::NearMiss, Text::NearMiss, near, miss)]
    });
    view! {
        <article class="lesson">
            <div class="top-line">
                <WayUp list=Route::Index name=Text::AllTechniques />
                {technique.map(|technique| view! { <Mastery technique /> })}
            </div>
            <h1>{lesson.to_string()}</h1>
            <div class="lesson-parts">
                {figures}
                <section>
                    <h2>{t(Text::HowToSpot)}</h2>
                    <p class="lead">{spotting}</p>
                    {technique.map(|technique| view! { <Training technique /> })}
                </section>
            </div>
            {technique.map(|technique| view! {
                <h2>{t(Text::InRealPuzzle)}</h2>
                <Example technique />
            })}
            <div class="neighbours">
                {previous.map(|other| link(other, t(Text::PreviousLesson { technique: &other })))}
                {next.map(|other| link(other, t(Text::NextLesson { technique: &other })))}
            </div>
        </article>
    }
}

#[component]
fn Training(technique: Technique) -> impl IntoView {
    let request = GameRequest::new();
    let (is_waiting, play) = (move || request.is_waiting(), move || request.ask().new_game_needing(technique));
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
        Some((puzzle, step)) => {
            Either::Left(view! { <StepFigure label=Text::InRealPuzzle setup=puzzle.setup() step /> })
        }
        None => {
            let status = example.failure().map_or_else(|| t(Text::DrawingExample), |failure| failure.message());
            Either::Right(view! { <p class="empty">{status}</p> })
        }
    }
}
