use crate::components::{ExercisePanel, Introduction, Lesson, LessonIndex, PageTitle};
use crate::state::learn::{Route, Subject};
use leptos::{either::EitherOf3, prelude::*};
use leptos_router::hooks::use_location;
use ninefold_text::{Text, t};

#[component]
pub fn LearnPage() -> impl IntoView {
    let fragment = use_location().hash;
    let route = Memo::new(move |_| Route::of(&fragment.read()));
    move || match route.get() {
        Route::Index => EitherOf3::A(view! {
            <PageTitle name=t(Text::LearnTitle) />
            <Introduction heading=Text::Learn lead=Text::LearnLead />
            <LessonIndex />
        }),
        Route::Lesson(technique) => EitherOf3::B(view! {
            <PageTitle name=technique.to_string() />
            <Lesson technique />
        }),
        Route::Exercise(subject) => {
            let title = match subject {
                Subject::Technique(technique) => technique.to_string(),
                Subject::Drill(_) => t(Text::MixedDrill),
            };
            EitherOf3::C(view! {
                <PageTitle name=t(Text::PracticeTitle { subject: &title }) />
                <ExercisePanel subject title />
            })
        }
    }
}
