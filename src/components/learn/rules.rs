use super::tile::{LessonTile, RulesTile};
use crate::components::board::RulePicture;
use crate::components::ui::{Button, Link};
use crate::state::learn::{GameRequest, Route};
use crate::state::{Page, play::Choice};
use leptos::{either::Either, prelude::*};
use ninefold_course::{Article, Lesson, kinds, path_for};
use ninefold_engine::{Level, Rules, Size, Symbols, Variant};
use ninefold_text::{HelpText, Text, t};

/// The page of one rule, or of a kind that has two.
#[component]
pub fn RulesPanel(kind: Rules) -> impl IntoView {
    let variant = Variant::new(kind, Size::Nine);
    let lessons = path_for(kind).iter().map(|&technique| view! { <LessonTile lesson=Lesson::Technique(technique) /> });
    let others = kinds().filter(|&other| other != kind).map(|kind| view! { <RulesTile kind /> });
    let way_to_play = match variant.refusal() {
        None => Either::Left(view! { <Levels variant /> }),
        Some(_) => Either::Right(view! {
            <h2>{t(Text::BringThisKind)}</h2>
            <p>{t(HelpText::KindsVariants)}</p>
            <div class="actions"><Link path=Page::Solve.path() class="button">{t(Text::Solve)}</Link></div>
        }),
    };
    view! {
        <article class="lesson">
            <div class="top-line"><Link path=Route::Index.path()>{t(Text::AllTechniques)}</Link></div>
            <h1>{Article::Rules(kind).title()}</h1>
            <div class="rule-page">
                <RulePicture rules=kind />
                <div class="stack">
                    <p class="lead">{variant.sentences(Symbols::Digits)}</p>
                    {way_to_play}
                </div>
            </div>
            <h2>{t(Text::LessonsForKind)}</h2>
            <ul class="tiles">{lessons.collect_view()}</ul>
            <h2>{t(Text::OtherRules)}</h2>
            <ul class="tiles">{others.collect_view()}</ul>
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
