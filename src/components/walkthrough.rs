//! How hard a puzzle is, and its steps to go back and forth in.

use super::button::{Button, button};
use super::fields::slider;
use super::lesson::{legend, lesson_link};
use super::pieces::{dynamic, element, group, labelled, message, nothing, term, when, words};
use super::{counted, icons};
use crate::state::solver::Solver;
use leptos::prelude::*;
use ninefold_engine::Technique;
use std::sync::Arc;

pub fn grade_summary(solver: Solver) -> AnyView {
    dynamic(move || {
        let explained = solver.explained.read();
        let Some(explained) = explained.as_ref() else {
            return if solver.failure.read().is_empty() {
                labelled("p", "muted", "Working out the steps…")
            } else {
                nothing()
            };
        };
        let grade = explained.grade;
        let facts = vec![
            term("Level", &grade.level.to_string()),
            term("Rating", &format!("{}{}", grade.rating, if grade.solved_by_logic { "" } else { "+" })),
            term("Effort", &format!("about {} min", grade.effort.div_ceil(60))),
        ];
        let uses = |technique| explained.steps.iter().enumerate().filter(move |(_, step)| step.technique == technique);
        let chip = |technique: Technique| {
            let (first, _) = uses(technique).next()?;
            let label = format!("{technique} × {}", uses(technique).count());
            Some(element("li", "", vec![button("small", &label, move || solver.step.set(Some(first)))]))
        };
        group(
            "stack",
            vec![
                element("dl", "facts", facts),
                labelled(
                    "p",
                    "note",
                    if grade.solved_by_logic {
                        ""
                    } else {
                        "This puzzle is beyond Ninefold's logic. The walk-through goes as far as it can without a guess."
                    },
                ),
                labelled("h3", "", "Techniques needed"),
                element("ul", "actions", Technique::taught().filter_map(chip).collect()),
            ],
        )
    })
}

pub fn walkthrough(solver: Solver) -> AnyView {
    let total = move || solver.explained.read().as_ref().map_or(0, |explained| explained.steps.len());
    let place = move || solver.step.get().unwrap_or(0);
    let go = move |step: usize| solver.step.set(Some(step));
    let sentence = move || match (solver.current_step(), solver.explained.read().as_ref()) {
        (Some(step), _) => format!("Step {} of {}: {}. {}", place() + 1, total(), step.technique, step.explanation),
        (None, Some(explained)) if explained.end.clue_count() < 81 => {
            "Ninefold's logic stops here. Going on would take a guess.".to_owned()
        }
        _ => format!("Solved in {}, with no guess.", counted(total(), "step")),
    };
    let stepping = move || {
        let slider = slider("Step", Arc::new(total), Arc::new(place), Box::new(go));
        group(
            "stack panel",
            vec![
                group(
                    "pager",
                    vec![
                        Button::icon(icons::PREVIOUS, "Previous step", move || go(place() - 1))
                            .enabled(move || place() > 0)
                            .view(),
                        slider,
                        Button::icon(icons::NEXT, "Next step", move || go(place() + 1))
                            .enabled(move || place() < total())
                            .view(),
                    ],
                ),
                message("sentence", sentence),
                dynamic(move || {
                    solver.current_step().map_or_else(nothing, |step| {
                        group("stack tight", vec![legend(&step), lesson_link(step.technique)])
                    })
                }),
            ],
        )
    };
    let toggle = move || solver.step.update(|step| *step = step.xor(Some(0)));
    let label =
        dynamic(move || words(if solver.step.read().is_some() { "Show the answer" } else { "Walk through the steps" }));
    group(
        "stack",
        vec![
            when(move || solver.step.read().is_some(), stepping),
            Button::new("primary", vec![label], toggle)
                .enabled(move || total() > 0 || solver.step.read().is_some())
                .view(),
        ],
    )
}
