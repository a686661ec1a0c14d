use crate::components::{ExercisePanel, FirstGamePanel, Introduction, LessonIndex, LessonPanel, PageTitle};
use crate::state::learn::{Route, Subject};
use leptos::{either::EitherOf4, prelude::*};
use leptos_router::hooks::use_location;
use ninefold_text::{Text, t};

#[component]
pub fn LearnPage() -> impl IntoView {
    let fragment = use_location().hash;
    let route = Memo::new(move |_| Route::of(&fragment.read()));
    move || match route.get() {
        Route::Index => EitherOf4::A(view! {
            <PageTitle name=t(Text::LearnTitle) />
            <Introduction heading=Text::Learn lead=Text::LearnLead />
            <LessonIndex />
        }),
        Route::Lesson(lesson) => EitherOf4::B(view! {
            <PageTitle name=lesson.to_string() />
            <LessonPanel lesson />
        }),
        Route::FirstGame => EitherOf4::D(view! {
            <PageTitle name=t(Text::FirstGame) />
            <FirstGamePanel />
        }),
        Route::Exercise(subject) => {
            let title = match subject {
                Subject::Technique(technique) => technique.to_string(),
                Subject::Drill(_) => t(Text::MixedDrill),
            };
            EitherOf4::C(view! {
                <PageTitle name=t(Text::PracticeTitle { subject: &title }) />
                <ExercisePanel subject title />
            })
        }
    }
}
