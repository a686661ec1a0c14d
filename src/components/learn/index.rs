use crate::components::ui::Link;
use crate::state::Page;
use crate::state::learn::{CHAPTERS, Chapter};
use leptos::prelude::*;
use ninefold_engine::Technique;
use ninefold_text::t;

#[component]
pub fn LessonIndex() -> impl IntoView {
    let chapters = CHAPTERS.iter().map(|chapter| view! { <ChapterLinks chapter /> });
    view! { <div class="chapters">{chapters.collect_view()}</div> }
}

#[component]
fn ChapterLinks(chapter: &'static Chapter) -> impl IntoView {
    let link = |&technique: &Technique| {
        view! { <li><Link path=Page::lesson_path(technique) class="button">{technique.to_string()}</Link></li> }
    };
    view! {
        <section class="stack tight">
            <h2>{t(chapter.title)}</h2>
            <p class="muted">{t(chapter.summary)}</p>
            <ul class="actions">{chapter.techniques.iter().map(link).collect_view()}</ul>
        </section>
    }
}
