//! The part of the print form that changes the pages and never the puzzles.

use super::fields::{checkbox, input};
use super::generator_form::{form_checkbox, form_select};
use super::pieces::{element, group, labelled, when};
use crate::state::print::{Form, Studio};
use leptos::prelude::*;
use ninefold_sheet::{Answers, Paper, Part, PerPage};
use std::sync::Arc;

pub fn layout_form(studio: Studio) -> AnyView {
    let answers = move || studio.form.signal().read().options.answers;
    let include =
        move |is_on| studio.edit(&|form| form.options.answers = if is_on { Answers::Under } else { Answers::None });
    let large_print = move |is_on| studio.edit(&|form| set_large_print(form, is_on));
    let title = input(
        "Title",
        "text",
        "None",
        Arc::new(move || studio.form.signal().read().options.title.clone()),
        Box::new(move |title| studio.edit(&|form| form.options.title.clone_from(&title))),
        Arc::new(move || {
            Some(studio.layout_problem.get()).filter(|problem| problem.to_ascii_lowercase().contains("title"))
        }),
    );
    let placement = move || {
        form_select(studio, "Solutions go", &[Answers::Under, Answers::End], Answers::name, |form| {
            &mut form.options.answers
        })
    };
    let part = move || form_select(studio, "Pages to print", Part::ALL, Part::name, |form| &mut form.options.part);
    element(
        "fieldset",
        "stack",
        vec![
            labelled("legend", "", "Pages"),
            title,
            group(
                "fields",
                vec![
                    form_select(studio, "Paper", Paper::ALL, Paper::name, |form| &mut form.options.paper),
                    form_select(studio, "Puzzles a page", PerPage::ALL, PerPage::name, |form| {
                        &mut form.options.per_page
                    }),
                ],
            ),
            checkbox("Include solutions", Arc::new(move || answers() != Answers::None), Box::new(include)),
            when(move || answers() != Answers::None, placement),
            when(move || answers() == Answers::End, part),
            group(
                "fields checks",
                vec![
                    form_checkbox(studio, "Puzzle numbers", |form| &mut form.options.puzzle_numbers),
                    form_checkbox(studio, "Level labels", |form| &mut form.options.levels),
                    form_checkbox(studio, "Page numbers", |form| &mut form.options.page_numbers),
                    form_checkbox(studio, "Name and date", |form| &mut form.options.name_lines),
                    checkbox(
                        "Large print",
                        Arc::new(move || studio.form.signal().read().options.large_print),
                        Box::new(large_print),
                    ),
                    form_checkbox(studio, "Binding margin", |form| &mut form.options.binding_margin),
                    form_checkbox(studio, "QR codes", |form| &mut form.qr_codes),
                ],
            ),
        ],
    )
}

/// Four or six to a page are small whatever the type.
fn set_large_print(form: &mut Form, is_on: bool) {
    form.options.large_print = is_on;
    if is_on && form.options.per_page != PerPage::Two {
        form.options.per_page = PerPage::One;
    }
}
