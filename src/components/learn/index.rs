use super::{mastery::Mastery, sketch::TechniqueSketch};
use crate::components::ui::Link;
use crate::state::learn::course::{CHAPTERS, lessons};
use crate::state::learn::{Path, Route, Subject};
use crate::state::{help::Topic, use_state};
use leptos::prelude::*;
use ninefold_engine::Technique;
use ninefold_store::TO_MASTER;
use ninefold_text::{Text, t};

#[component]
pub fn LessonIndex() -> impl IntoView {
    let path = use_state().path();
    let chapters = (0..CHAPTERS.len()).map(|index| view! { <Chapter path index /> });
    view! {
        <div class="chapters">
            <WhereToGo path />
            {chapters.collect_view()}
        </div>
    }
}

#[component]
fn WhereToGo(path: Path) -> impl IntoView {
    let standing = move || match lessons().filter(|&lesson| path.is_mastered(lesson)).count() {
        _ if !path.is_begun() => t(Text::PathStart { needed: &TO_MASTER }),
        mastered => t(Text::PathStanding { mastered: &mastered, total: &lessons().count() }),
    };
    let next = move || {
        let technique = path.next()?;
        let name = if path.is_begun() {
            Text::PathNext { technique: &technique }
        } else {
            Text::PathFirst { technique: &technique }
        };
        let name = t(name);
        Some(view! { <Link path=Route::Lesson(technique).path() class="button primary">{name}</Link> })
    };
    view! {
        <section class="stack tight panel where-to-go">
            <p>{standing}</p>
            <div class="actions">
                <Show when=move || !path.is_begun()>
                    <Link path=Topic::Rules.path() class="button">{t(Text::PathRules)}</Link>
                </Show>
                {next}
            </div>
        </section>
    }
}

#[component]
fn Chapter(path: Path, index: usize) -> impl IntoView {
    let chapter = &CHAPTERS[index];
    let tile = |&technique: &Technique| {
        view! {
            <li class:next=move || path.next() == Some(technique)>
                <Link path=Route::Lesson(technique).path() class="tile">
                    <TechniqueSketch technique />
                    <span class="name">{technique.to_string()}</span>
                    <Mastery technique />
                </Link>
            </li>
        }
    };
    view! {
        <section class="stack tight">
            <h2>{t(chapter.title)}</h2>
            <p class="muted">{t(chapter.summary)}</p>
            <ul class="tiles">{chapter.techniques.iter().map(tile).collect_view()}</ul>
            <div class="actions">
                <Link path=Route::Exercise(Subject::Drill(index)).path() class="button">
                    {t(Text::DrillOf { chapter: &chapter.title })}
                </Link>
            </div>
        </section>
    }
}
