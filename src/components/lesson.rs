use super::board::board;
use super::button::Button;
use super::pieces::{dynamic, element, group, labelled, link, nothing, words};
use crate::platform::site;
use crate::platform::worker::{Failure, Worker};
use crate::state::{cell_view::BoardView, spawn, state};
use leptos::prelude::*;
use ninefold_engine::{Role, Technique};
use ninefold_worker::{Practise, StepView};
use std::sync::Arc;

/// `# Chapter|summary` lines, each followed by its `slug|idea|how to spot it` lines.
const LESSONS: &str = include_str!("lessons.txt");
const EXAMPLE_SEED: u64 = 0;

fn lessons() -> impl Iterator<Item = (Technique, &'static str, &'static str)> {
    LESSONS.lines().filter_map(parse_lesson)
}

fn parse_lesson(line: &'static str) -> Option<(Technique, &'static str, &'static str)> {
    let mut parts = line.split('|');
    Some((Technique::from_slug(parts.next()?)?, parts.next()?, parts.next()?))
}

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
pub fn LessonIndex() -> impl IntoView {
    let chapter = |text: &'static str| {
        let (title, summary) = text.lines().next().and_then(|line| line.split_once('|')).unwrap_or_default();
        let links = text
            .lines()
            .filter_map(parse_lesson)
            .map(|(technique, ..)| element("li", "", vec![link("button", address(technique), technique.name())]));
        element(
            "section",
            "stack tight",
            vec![labelled("h2", "", title), labelled("p", "muted", summary), element("ul", "actions", links.collect())],
        )
    };
    group("chapters", LESSONS.split("# ").skip(1).map(chapter).collect())
}

#[component]
pub fn Lesson(technique: Technique) -> impl IntoView {
    let play = state().play;
    let all: Vec<_> = lessons().collect();
    let place = all.iter().position(|lesson| lesson.0 == technique).unwrap_or(0);
    let (_, idea, spotting) = all[place];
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
        place
            .and_then(|place| all.get(place))
            .map_or_else(nothing, |&(other, ..)| link("", address(other), &format!("{word}: {other}")))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_taught_technique_has_one_lesson() {
        let mut covered: Vec<_> = lessons().map(|lesson| lesson.0).collect();
        covered.sort();
        assert_eq!(covered, Technique::taught().collect::<Vec<_>>());
    }
}
