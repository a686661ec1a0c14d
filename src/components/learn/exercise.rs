use super::mastery::Mastery;
use crate::components::board::{Board, Interaction};
use crate::components::step::{LessonLink, Sentence, StepFigure};
use crate::components::ui::{Button, Keypad, Kind, Link};
use crate::platform::{dom, keyboard::Keystroke};
use crate::state::keys::Command;
use crate::state::learn::{Exercise, Feedback, Route, Subject};
use crate::state::{Page, use_state};
use leptos::{
    either::Either,
    ev::{FocusEvent, KeyboardEvent},
    prelude::*,
};
use ninefold_course::Lesson;
use ninefold_engine::{Candidate, Cell, Digit, Puzzle};
use ninefold_text::{Text, all_of, t};
use ninefold_worker::StepView;
use std::sync::Arc;

#[component]
pub fn ExercisePanel(subject: Subject, title: String) -> impl IntoView {
    let state = use_state();
    let exercise = untrack(|| Exercise::open(subject, state.path(), state.notices));
    let outcome = Memo::new(move |_| exercise.outcome());
    let (back, name, named) = match subject {
        Subject::Technique(technique) => {
            (Route::lesson(Lesson::Technique(technique)), Text::BackToLesson, Some(technique))
        }
        Subject::Drill(_) => (Route::Index, Text::AllTechniques, None),
    };
    view! {
        <article class="exercise" tabindex="-1">
            <div class="top-line">
                <Link path=back.path()>{t(name)}</Link>
                <h1>{title}</h1>
                {named.map(|technique| view! { <Mastery technique /> })}
            </div>
            {move || match outcome.get() {
                None => Either::Left(view! { <Question exercise /> }),
                Some((puzzle, step)) => Either::Right(view! { <Outcome exercise puzzle step /> }),
            }}
        </article>
    }
}

#[component]
fn Question(exercise: Exercise) -> impl IntoView {
    let take_focus = Trigger::new();
    let interaction = Interaction {
        cursor: Signal::derive(move || exercise.cursor().unwrap_or(Cell::FIRST)),
        on_press: Callback::new(move |(cell, _)| untrack(|| exercise.tap(cell))),
        on_candidate: None,
        on_lift: None,
        selects_several: false.into(),
        take_focus,
    };
    let on_key = move |event: KeyboardEvent| {
        let stroke = Keystroke::from(&event);
        let is_enter = stroke.key == "Enter" && dom::is_within(&event, "[role=grid]");
        if is_enter
            .then_some(Command::Check)
            .or_else(|| Command::of(&stroke))
            .is_some_and(|command| exercise.run(command))
        {
            event.prevent_default();
        }
    };
    // The board tells of the focus only when that moves its cursor, which starts on the first cell.
    let on_focus = move |event: FocusEvent| {
        if untrack(|| exercise.cursor()).is_none() && dom::is_within(&event, "[role=gridcell]") {
            untrack(|| exercise.tap(Cell::FIRST));
        }
    };
    let key = move |digit: Digit| {
        view! {
            <Button
                pressed=move || exercise.key_state(digit)
                disabled=move || exercise.key_state(digit).is_none()
                on_press=move || exercise.press_key(digit)
            >
                <b>{digit.to_string()}</b>
            </Button>
        }
    };
    let is_wrong = move || matches!(exercise.feedback(), Some(Feedback::False(_)));
    let is_waiting = move || !exercise.is_ready();
    view! {
        <div class="question" on:keydown=on_key on:focusin=on_focus>
            <Board label=Text::PracticeBoard view=move || exercise.view() interaction />
            <div class="stack tight">
                <div class="feedback" class:error=is_wrong>
                    <Sentence text=move || words(exercise) />
                </div>
                <Show when=move || exercise.has_choice_of_answer()>
                    <div class="segments" role="group" aria-label=t(Text::SortOfAnswer)>
                        <SortButton exercise is_placing=false name=Text::CrossOut />
                        <SortButton exercise is_placing=true name=Text::PlaceDigit />
                    </div>
                </Show>
                <Keypad size=move || exercise.layout().size() key />
                <div class="actions">
                    <Button kind=Kind::Primary disabled=move || is_waiting() || exercise.is_checking() on_press=move || exercise.check()>
                        {t(Text::Check)}
                    </Button>
                    <Button disabled=is_waiting on_press=move || exercise.help()>
                        {move || t(if exercise.is_at_last_help() { Text::ShowAnswer } else { Text::Hint })}
                    </Button>
                    <Button on_press=move || exercise.another()>{t(Text::AnotherPosition)}</Button>
                </div>
            </div>
        </div>
    }
}

#[component]
fn SortButton(exercise: Exercise, is_placing: bool, name: Text<'static>) -> impl IntoView {
    view! {
        <Button small=true pressed=move || Some(exercise.is_placing() == is_placing) on_press=move || exercise.set_placing(is_placing)>
            {t(name)}
        </Button>
    }
}

#[component]
fn Outcome(exercise: Exercise, puzzle: Puzzle, step: Arc<StepView>) -> impl IntoView {
    let (path, technique) = (use_state().path(), step.technique);
    let is_right = matches!(untrack(|| exercise.feedback()), Some(Feedback::Right { .. }));
    let is_drill = matches!(exercise.subject, Subject::Drill(_));
    let onward = move || {
        let next = path.next().filter(|_| !is_drill && path.is_mastered(technique))?;
        let name = t(Text::PathNext { technique: &next });
        Some(view! { <Link path=Page::lesson_path(next) class="button">{name}</Link> })
    };
    view! {
        <StepFigure label=Text::PracticeBoard setup=puzzle.setup() step=(*step).clone()>
            <p class="result-line" class:right=is_right role="status">{untrack(|| words(exercise))}</p>
            <div class="actions">
                <Button kind=Kind::Primary on_press=move || exercise.another()>{t(Text::AnotherPosition)}</Button>
                {onward}
                {is_drill.then(|| view! { <LessonLink technique /> })}
            </div>
        </StepFigure>
    }
}

fn words(exercise: Exercise) -> String {
    let Some(feedback) = exercise.feedback() else {
        return exercise.failure().unwrap_or_else(|| t(Text::FindingPosition));
    };
    let listed = |parts: &[Candidate]| all_of(parts);
    match feedback {
        Feedback::Task => task(exercise),
        Feedback::Where(nudge) => nudge,
        Feedback::Pattern(technique) => t(Text::PatternIsMarked { technique: &technique }),
        Feedback::NothingMarked => format!("{} {}", t(Text::NothingMarked), t(how_to_answer(exercise))),
        Feedback::Shown(step) => t(Text::AnswerShown { technique: &step.technique }),
        Feedback::Right { step, counts: true } => t(Text::AnswerRight { technique: &step.technique }),
        Feedback::Right { step, counts: false } => t(Text::AnswerRightWithHelp { technique: &step.technique }),
        Feedback::False(parts) if exercise.is_placing() => t(Text::AnswerFalseDigit { part: &listed(&parts) }),
        Feedback::False(parts) => t(Text::AnswerFalseRemoval { parts: &listed(&parts), count: parts.len() }),
        Feedback::Unproved(parts, provable_by) => {
            let parts = &listed(&parts);
            let truth = t(if exercise.is_placing() {
                Text::AnswerTrueDigit { parts }
            } else {
                Text::AnswerTrueRemoval { parts }
            });
            let lack = match exercise.subject {
                Subject::Technique(technique) => t(Text::NotByTechnique { technique: &technique }),
                Subject::Drill(_) => t(Text::NotByChapter),
            };
            let other = provable_by.map(|technique| t(Text::ProvableBy { technique: &technique }));
            [truth, lack].into_iter().chain(other).collect::<Vec<_>>().join(" ")
        }
    }
}

fn task(exercise: Exercise) -> String {
    let task = match exercise.subject {
        Subject::Technique(technique) => t(Text::PracticeTask { technique: &technique }),
        Subject::Drill(_) => t(Text::DrillTask),
    };
    format!("{task} {}", t(how_to_answer(exercise)))
}

fn how_to_answer(exercise: Exercise) -> Text<'static> {
    if exercise.is_placing() { Text::AnswerWithKey } else { Text::AnswerByRemoving }
}
