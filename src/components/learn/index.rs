use super::tile::LessonTile;
use crate::components::{board::RulePicture, ui::Link};
use crate::state::learn::{Path, Route, Subject};
use crate::state::{Page, help::Topic, use_state};
use leptos::prelude::*;
use ninefold_course::{Article, CHAPTERS, PATHS, techniques};
use ninefold_engine::{Rules, Technique};
use ninefold_store::TO_MASTER;
use ninefold_text::{Text, t};

#[component]
pub fn LessonIndex() -> impl IntoView {
    let path = use_state().path();
    let chapters = (0..CHAPTERS.len()).map(|index| view! { <Chapter index /> });
    view! {
        <div class="chapters">
            <WhereToGo path />
            {chapters.collect_view()}
            <RulePaths path />
        </div>
    }
}

#[component]
fn WhereToGo(path: Path) -> impl IntoView {
    let standing = move || match techniques().filter(|&lesson| path.is_mastered(lesson)).count() {
        _ if !path.is_begun() => t(Text::PathStart { needed: &TO_MASTER }),
        mastered => t(Text::PathStanding { mastered: &mastered, total: &techniques().count() }),
    };
    let next = move || {
        let technique = path.next()?;
        let name = if path.is_begun() {
            Text::PathNext { technique: &technique }
        } else {
            Text::PathFirst { technique: &technique }
        };
        let name = t(name);
        Some(view! { <Link path=Page::lesson_path(technique) class="button primary">{name}</Link> })
    };
    view! {
        <section class="stack tight panel where-to-go">
            <p>{standing}</p>
            <div class="actions">
                <Show when=move || !path.is_begun()>
                    <Link path=Topic::Rules.path() class="button">{t(Text::PathRules)}</Link>
                    <Link path=Route::FirstGame.path() class="button">{t(Text::FirstGame)}</Link>
                </Show>
                {next}
                <Link path=Page::article_path(Article::AllRules)>{t(Text::AllRules)}</Link>
            </div>
        </section>
    }
}

#[component]
fn Chapter(index: usize) -> impl IntoView {
    let chapter = &CHAPTERS[index];
    let tile = |lesson| view! { <LessonTile lesson /> };
    view! {
        <section class="stack tight chapter">
            <h2>{t(chapter.title)}</h2>
            <p class="muted">{t(chapter.summary)}</p>
            <ul class="tiles">{chapter.lessons().map(tile).collect_view()}</ul>
            <div class="actions">
                <Link path=Route::Exercise(Subject::Drill(index)).path() class="button">
                    {t(Text::DrillOf { chapter: &chapter.title })}
                </Link>
            </div>
        </section>
    }
}

#[component]
fn RulePaths(path: Path) -> impl IntoView {
    let stop = move |&technique: &Technique| {
        view! {
            <li class:mastered=move || path.is_mastered(technique)>
                <Link path=Page::lesson_path(technique)>{technique.to_string()}</Link>
            </li>
        }
    };
    let row = move |&(rules, techniques): &(Rules, &[Technique])| {
        view! {
            <li>
                <RulePicture rules />
                <div class="row-text">
                    <b><Link path=Page::rules_path(rules)>{rules.to_string()}</Link></b>
                    <ol>{techniques.iter().map(stop).collect_view()}</ol>
                </div>
            </li>
        }
    };
    view! {
        <section class="stack tight">
            <h2>{t(Text::PathsByRule)}</h2>
            <ul class="kind-list rule-paths">{PATHS.iter().map(row).collect_view()}</ul>
        </section>
    }
}
