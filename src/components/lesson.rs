use super::board::board;
use super::button::Button;
use super::pieces::{dynamic, element, group, labelled, link, nothing, words};
use crate::platform::site;
use crate::platform::worker::{Failure, Worker};
use crate::state::course::{Chapter, Course, LessonText};
use crate::state::{cell_view::BoardView, spawn, state};
use leptos::prelude::*;
use ninefold_engine::{Role, Technique};
use ninefold_worker::{Practise, StepView};
use std::sync::Arc;

const EXAMPLE_SEED: u64 = 0;

fn address(technique: Technique) -> String {
    site::path(&format!("learn/#{}", technique.slug()))
}

pub(super) fn lesson_link(technique: Technique) -> AnyView {
    if technique == Technique::Guess {
        nothing()
    } else {
        link("", address(technique), &format!("Lesson: {technique}"))
    }
}

/// What the marks in a step's drawing mean.
pub(super) fn legend(step: &StepView) -> AnyView {
    let has_role = |role| step.diagram.marks.iter().any(|mark| mark.1 == role);
    let has_link = |strong| step.diagram.links.iter().any(|link| link.strong == strong);
    let is_chain = has_link(true);
    let entries = [
        (has_role(Role::Pattern), "on", if is_chain { "true along the chain" } else { "the pattern" }),
        (has_role(Role::Contrast), "off", if is_chain { "false along the chain" } else { "link or extra" }),
        (has_role(Role::Placed), "placed", "placed"),
        (has_role(Role::Removed), "removed", "removed"),
        (is_chain, "strong", "strong link"),
        (has_link(false), "weak", "weak link"),
    ];
    let shown = entries.into_iter().filter(|entry| entry.0);
    let items =
        shown.map(|(_, class, meaning)| element("li", "", vec![element("i", class, Vec::new()), words(meaning)]));
    element("ul", "legend", items.chain([labelled("li", "", "r4c6 is row 4, column 6")]).collect())
}

#[component]
pub fn LessonIndex(course: Course) -> impl IntoView {
    let chapter = |chapter: Chapter| {
        let item = |lesson: LessonText| {
            element("li", "", vec![link("button", address(lesson.technique), lesson.technique.name())])
        };
        let links = element("ul", "actions", chapter.lessons().map(item).collect());
        element(
            "section",
            "stack tight",
            vec![labelled("h2", "", chapter.title), labelled("p", "muted", chapter.summary), links],
        )
    };
    group("chapters", course.chapters().map(chapter).collect())
}

#[component]
pub fn Lesson(course: Course, technique: Technique) -> impl IntoView {
    let play = state().play;
    let all: Vec<_> = course.lessons().collect();
    let place = all.iter().position(|lesson| lesson.technique == technique).unwrap_or(0);
    let (idea, spotting) = all.get(place).map_or(("", ""), |lesson| (lesson.idea, lesson.spotting));
    let example = RwSignal::new(Err("Drawing an example…".to_owned()));
    spawn(async move {
        match Worker::QUICK.run(Practise { technique, seed: EXAMPLE_SEED }).await {
            Ok(Some(found)) => example.set(Ok(found)),
            Err(Failure::Message(message)) => example.set(Err(message)),
            _ => example.set(Err("No example was found.".to_owned())),
        }
    });
    let drawing = dynamic(move || match example.get() {
        Ok((puzzle, step)) => {
            let (view, links) = (BoardView::of_step(&step, puzzle.clues()), step.diagram.links.clone());
            let drawn = board("Example", Arc::new(move || view.clone()), Arc::new(move || links.clone()), None);
            element(
                "figure",
                "stack",
                vec![
                    drawn,
                    element(
                        "figcaption",
                        "stack tight",
                        vec![labelled("p", "sentence", &step.explanation), legend(&step)],
                    ),
                ],
            )
        }
        Err(status) => labelled("p", "empty", &status),
    });
    let neighbour = |place: Option<usize>, word: &str| {
        place.and_then(|place| all.get(place)).map_or_else(nothing, |&LessonText { technique: other, .. }| {
            link("", address(other), &format!("{word}: {other}"))
        })
    };
    let practise = Button::new("primary", vec![words("Practise")], move || play.practise(technique))
        .enabled(move || !play.is_waiting.get());
    element(
        "article",
        "lesson",
        vec![
            group(
                "stack",
                vec![
                    link("", site::path("learn/"), "All techniques"),
                    labelled("h1", "", technique.name()),
                    labelled("p", "lead", idea),
                    labelled("h2", "", "How to spot it"),
                    labelled("p", "", spotting),
                    group("actions", vec![practise.view()]),
                ],
            ),
            drawing,
            group("neighbours", vec![neighbour(place.checked_sub(1), "Previous"), neighbour(Some(place + 1), "Next")]),
        ],
    )
}
