use crate::components::pieces::{dynamic, labelled};
use crate::components::{Lesson, LessonIndex};
use crate::state::{course::Course, spawn};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ninefold_engine::Technique;

const LEAD: &str = "Each technique that the hints use, with an example and positions to practise on. \
    A house is a row, column or box; two cells see each other if they share one.";

#[component]
pub fn LearnPage() -> impl IntoView {
    let fragment = use_location().hash;
    let course = RwSignal::new(Err("Loading the lessons…"));
    spawn(async move {
        course.set(Course::fetch().await.ok_or("The lessons did not download. Check your connection, and reload."))
    });
    let index = |content| super::page("Learn Sudoku techniques", vec![super::introduction("Learn", LEAD), content]);
    dynamic(move || match (course.get(), Technique::from_slug(fragment.read().trim_start_matches('#'))) {
        (Ok(course), Some(technique)) => {
            super::page(technique.name(), vec![view! { <Lesson course technique /> }.into_any()])
        }
        (Ok(course), None) => index(view! { <LessonIndex course /> }.into_any()),
        (Err(status), _) => index(labelled("p", "empty", status)),
    })
}
