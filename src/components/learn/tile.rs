use super::{mastery::Mastery, sketch::Sketch};
use crate::components::{board::RulePicture, ui::Link};
use crate::state::{Page, learn::Route, use_state};
use leptos::prelude::*;
use ninefold_course::Lesson;
use ninefold_engine::Rules;

#[component]
pub fn LessonTile(lesson: Lesson) -> impl IntoView {
    let path = use_state().path();
    view! {
        <li class:next=move || path.next().map(Lesson::Technique) == Some(lesson)>
            <Link path=Route::lesson(lesson).path() class="tile">
                <Sketch lesson />
                <span class="name">{lesson.to_string()}</span>
                {lesson.technique().map(|technique| view! { <Mastery technique /> })}
            </Link>
        </li>
    }
}

#[component]
pub fn RulesTile(kind: Rules) -> impl IntoView {
    view! {
        <li>
            <Link path=Page::rules_path(kind) class="tile">
                <RulePicture rules=kind />
                <span class="name">{kind.to_string()}</span>
            </Link>
        </li>
    }
}
