use crate::components::{Introduction, Lesson, LessonIndex, PageTitle};
use leptos::{either::Either, prelude::*};
use leptos_router::hooks::use_location;
use ninefold_engine::Technique;
use ninefold_text::{Text, t};

#[component]
pub fn LearnPage() -> impl IntoView {
    let fragment = use_location().hash;
    move || match Technique::from_slug(fragment.read().trim_start_matches('#')) {
        Some(technique) => Either::Left(view! {
            <PageTitle name=technique.to_string() />
            <Lesson technique />
        }),
        None => Either::Right(view! {
            <PageTitle name=t(Text::LearnTitle) />
            <Introduction heading=Text::Learn lead=Text::LearnLead />
            <LessonIndex />
        }),
    }
}
