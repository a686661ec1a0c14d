use super::board::thumbnail;
use super::button::{Button, button};
use super::generator_form::{form_checkbox, form_select};
use super::pieces::{element, group, labelled, live, message, nothing, text, when, words};
use super::{counted, pager::pager};
use crate::platform::{clock, dom};
use crate::state::cell_view::BoardView;
use crate::state::print::Studio;
use crate::state::{State, spawn, state};
use leptos::{html, prelude::*};
use ninefold_engine::text::Format;
use ninefold_sheet::Answers;
use std::sync::Arc;

/// Pages go into the document a few at a time, so that no task is long.
const PAGES_AT_ONCE: usize = 6;

#[component]
pub fn PrintSheet() -> impl IntoView {
    let state = state();
    let studio = state.studio;
    let count = move || studio.batch.signal().read().entries.len();
    let empty =
        || labelled("p", "empty", "Pick a job above, or fill in the form and generate. Your pages appear here.");
    let batch = move || {
        let cards = move || pager("cards", Arc::new(count), Arc::new(move |index| card(state, index)));
        let is_printable = move || studio.form.signal().read().printable;
        group(
            "stack",
            vec![
                toolbar(studio),
                message("note", move || {
                    if state.library.is_saved() { "" } else { "Not saving: this browser's storage is full or blocked. Print or download the batch before you close this tab." }.to_owned()
                }),
                message("error", move || studio.layout_problem.get()),
                when(move || !is_printable(), cards),
                pages(studio),
            ],
        )
    };
    element("section", "studio-output", vec![when(move || count() == 0, empty), when(move || count() > 0, batch)])
}

fn toolbar(studio: Studio) -> AnyView {
    let has_pages = move || !studio.pages.read().is_empty();
    let summary = move || {
        let pages =
            if has_pages() { format!(" on {}", counted(studio.pages.read().len(), "page")) } else { String::new() };
        counted(studio.batch.signal().read().entries.len(), "puzzle") + &pages
    };
    let pdf_label =
        text(move || if studio.is_making_pdf.get() { "Making the PDF…" } else { "Download PDF" }.to_owned());
    group(
        "stack panel toolbar",
        vec![
            group(
                "actions",
                vec![
                    message("summary grow", summary),
                    Button::new("primary", vec![words("Print")], dom::print).enabled(has_pages).view(),
                    Button::new("", vec![pdf_label], move || studio.download_pdf())
                        .enabled(move || has_pages() && !studio.is_making_pdf.get())
                        .view(),
                ],
            ),
            group(
                "actions",
                vec![
                    group("grow", vec![form_checkbox(studio, "Printable format", |form| &mut form.printable)]),
                    form_select(studio, "As text", Format::ALL, Format::name, |form| &mut form.format),
                    button("", "Copy all", move || studio.copy_all()),
                    button("", "Download text", move || studio.download_text()),
                ],
            ),
            when(
                move || studio.form.signal().read().printable,
                || labelled("p", "muted", "Turn off “Printable format” to play or replace single puzzles."),
            ),
        ],
    )
}

fn card(state: State, index: usize) -> AnyView {
    let studio = state.studio;
    let Some(entry) = studio.batch.signal().read().entries.get(index).copied() else { return nothing() };
    let (puzzle, grade, number) = (entry.puzzle, entry.grade, index + 1);
    let clues = *puzzle.clues();
    let solution = move || {
        group("solution", vec![thumbnail(format!("Solution {number}"), &BoardView::new(puzzle.solution(), &clues))])
    };
    let action = |name: &'static str, action: Box<dyn Fn()>| {
        Button::new("small", vec![words(name)], action).named(move || format!("{name} puzzle {number}")).view()
    };
    element(
        "li",
        "stack tight",
        vec![
            labelled("b", "", &format!("{number}. {}", grade.level)),
            labelled(
                "span",
                "muted",
                &format!(
                    "{} clues, rated {}, about {} min",
                    clues.clue_count(),
                    grade.rating,
                    grade.effort.div_ceil(60)
                ),
            ),
            thumbnail(format!("Puzzle {number}"), &BoardView::new(&clues, &clues)),
            when(move || studio.form.signal().read().options.answers != Answers::None, solution),
            group(
                "actions",
                vec![
                    action("Play", Box::new(move || state.play.play_grid(&clues))),
                    action("Replace", Box::new(move || studio.replace(index))),
                ],
            ),
        ],
    )
}

/// The pages, which are all that prints. The worker has escaped the title in their SVG.
fn pages(studio: Studio) -> AnyView {
    let node = NodeRef::<html::Div>::new();
    // How many of the container's pages are up to date.
    let drawn = StoredValue::new(0_usize);
    let draw = move |most: usize| {
        let (container, pages) = (node.try_get_untracked()??, studio.pages.read_untracked());
        let (first, end) = (drawn.get_value(), pages.len().min(drawn.get_value().saturating_add(most)));
        dom::replace_children(&container, first, &pages[first.min(end)..end], pages.len());
        drawn.set_value(end);
        (end < pages.len()).then_some(())
    };
    Effect::new(move || {
        studio.pages.track();
        node.track();
        drawn.set_value(0);
        spawn(async move {
            while draw(PAGES_AT_ONCE).is_some() {
                clock::sleep(0).await;
            }
        });
    });
    dom::listen("beforeprint", Box::new(move |_| _ = draw(usize::MAX)));
    let class = move || {
        let form = studio.form.signal().read();
        format!("pages paper-{}{}", form.options.paper.word(), if form.printable { "" } else { " print-only" })
    };
    view! { <div node_ref=node class=live(class) role="img" aria-label="The pages as they will print"></div> }
        .into_any()
}
