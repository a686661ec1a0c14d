use crate::components::{Lesson, LessonIndex, pieces::dynamic};
use leptos::prelude::*;
use leptos_router::hooks::use_location;
use ninefold_engine::Technique;

#[component]
pub fn LearnPage() -> impl IntoView {
    let fragment = use_location().hash;
    dynamic(move || match Technique::from_slug(fragment.read().trim_start_matches('#')) {
        Some(technique) => super::page(technique.name(), vec![view! { <Lesson technique /> }.into_any()]),
        None => {
            let lead = "Each technique that the hints use, with an example and positions to practise on. A house is a row, column or box; two cells see each other if they share one.";
            super::page("Learn Sudoku techniques", vec![super::introduction("Learn", lead), LessonIndex().into_any()])
        }
    })
}
