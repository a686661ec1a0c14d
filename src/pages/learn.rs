use crate::components::{ExercisePanel, FirstGamePanel, Introduction, LessonIndex, LessonPanel, PageTitle, RulesPanel};
use crate::state::learn::{Route, Subject};
use crate::state::use_state;
use leptos::{either::EitherOf5, prelude::*};
use leptos_router::hooks::use_location;
use ninefold_course::Article;
use ninefold_text::{Text, t};

#[component]
pub fn LearnPage() -> impl IntoView {
    let (location, navigator) = (use_location(), use_state().navigator);
    let route = Memo::new(move |_| Route::of(&location.pathname.read(), &location.hash.read()));
    // A lesson that was reached by its fragment shows the address to share.
    Effect::new(move || {
        if let (own @ Route::Article(_), false) = (route.get(), location.hash.read().is_empty()) {
            request_animation_frame(move || navigator.rename(&own.path()));
        }
    });
    move || match route.get() {
        Route::Index => EitherOf5::A(view! {
            <PageTitle name=t(Text::LearnTitle) />
            <Introduction heading=Text::Learn lead=Text::LearnLead />
            <LessonIndex />
        }),
        Route::Article(article @ Article::Lesson(lesson)) => EitherOf5::B(view! {
            <PageTitle name=article.title() />
            <LessonPanel lesson />
        }),
        Route::Article(article @ Article::Rules(kind)) => EitherOf5::C(view! {
            <PageTitle name=article.title() />
            <RulesPanel kind />
        }),
        Route::FirstGame => EitherOf5::D(view! {
            <PageTitle name=t(Text::FirstGame) />
            <FirstGamePanel />
        }),
        Route::Exercise(subject) => {
            let title = match subject {
                Subject::Technique(technique) => technique.to_string(),
                Subject::Drill(_) => t(Text::MixedDrill),
            };
            EitherOf5::E(view! {
                <PageTitle name=t(Text::PracticeTitle { subject: &title }) />
                <ExercisePanel subject title />
            })
        }
    }
}
