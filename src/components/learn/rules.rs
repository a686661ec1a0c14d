use super::tile::{LessonTile, RulesTile};
use super::way_up::WayUp;
use crate::components::board::RulePicture;
use crate::components::ui::{Button, Link};
use crate::state::learn::{GameRequest, Route};
use crate::state::{Page, play::Choice};
use leptos::{either::Either, prelude::*};
use ninefold_course::{Article, Lesson, kinds, path_for, rules_of};
use ninefold_engine::{Level, Rules, Size, Variant};
use ninefold_text::{HelpText, Text, t};

#[component]
pub fn RuleIndex() -> impl IntoView {
    view! {
        <article class="lesson">
            <div class="top-line"><WayUp list=Route::Index name=Text::AllTechniques /></div>
            <h1>{Article::AllRules.title()}</h1>
            <p class="lead">{Article::AllRules.description()}</p>
            <ul class="tiles">{kinds().map(|kind| view! { <RulesTile kind /> }).collect_view()}</ul>
        </article>
    }
}

/// The page of one rule, or of a kind that has two.
#[component]
pub fn RulesPanel(kind: Rules) -> impl IntoView {
    let variant = Variant::new(kind, Size::Nine);
    let lessons = path_for(kind).iter().map(|&technique| view! { <LessonTile lesson=Lesson::Technique(technique) /> });
    let to_editor = |rule| view! { <Link path=Page::drawing_path(rule) class="button">{t(Text::SetThisKind)}</Link> };
    let way_to_play = match variant.refusal() {
        None => Either::Left(view! { <Levels variant /> }),
        Some(_) => Either::Right(view! {
            <h2>{t(Text::BringThisKind)}</h2>
            <p>{t(HelpText::KindsVariants)}</p>
            <div class="actions">{kind.iter().next().map(to_editor)}</div>
        }),
    };
    view! {
        <article class="lesson">
            <div class="top-line"><WayUp list=Route::Article(Article::AllRules) name=Text::AllRules /></div>
            <h1>{Article::Rules(kind).title()}</h1>
            <div class="rule-page">
                <RulePicture rules=kind />
                <div class="stack">
                    <p class="lead">{rules_of(kind)}</p>
                    {way_to_play}
                </div>
            </div>
            <h2>{t(Text::LessonsForKind)}</h2>
            <ul class="tiles">{lessons.collect_view()}</ul>
        </article>
    }
}

#[component]
fn Levels(variant: Variant) -> impl IntoView {
    let request = GameRequest::new();
    let button = move |level: Level| {
        let play = move || request.ask().new_game(Choice::Level(variant, level));
        view! { <Button disabled=move || request.is_waiting() on_press=play>{level.to_string()}</Button> }
    };
    let levels = Level::GENERATED.into_iter().filter(|&level| variant.clue_band(level).is_some());
    view! {
        <h2>{move || t(if request.is_waiting() { Text::FindingPuzzle } else { Text::PlayThisKind })}</h2>
        <div class="actions">{levels.map(button).collect_view()}</div>
    }
}
