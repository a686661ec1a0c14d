use crate::components::{
    ExercisePanel, FirstGamePanel, Introduction, LessonIndex, LessonPanel, PageTitle, RuleIndex, RulesPanel,
};
use crate::state::learn::{Route, Subject};
use crate::state::use_state;
use leptos::{either::EitherOf6, prelude::*};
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
    // Each route gets elements of its own, so that the focus does not stay on a link of the last one.
    view! { <For each=move || [route.get()] key=|route| route.path() children=contents /> }
}

fn contents(route: Route) -> impl IntoView {
    match route {
        Route::Index => EitherOf6::A(view! {
            <PageTitle name=t(Text::LearnTitle) />
            <Introduction heading=Text::Learn lead=Text::LearnLead />
            <LessonIndex />
        }),
        Route::Article(article @ Article::Lesson(lesson)) => EitherOf6::B(view! {
            <PageTitle name=article.title() />
            <LessonPanel lesson />
        }),
        Route::Article(article @ Article::Rules(kind)) => EitherOf6::C(view! {
            <PageTitle name=article.title() />
            <RulesPanel kind />
        }),
        Route::Article(article @ Article::AllRules) => EitherOf6::F(view! {
            <PageTitle name=article.title() />
            <RuleIndex />
        }),
        Route::FirstGame => EitherOf6::D(view! {
            <PageTitle name=t(Text::FirstGame) />
            <FirstGamePanel />
        }),
        Route::Exercise(subject) => {
            let title = match subject {
                Subject::Technique(technique) => technique.to_string(),
                Subject::Drill(_) => t(Text::MixedDrill),
            };
            EitherOf6::E(view! {
                <PageTitle name=t(Text::PracticeTitle { subject: &title }) />
                <ExercisePanel subject title />
            })
        }
    }
}
