//! The part of the form that changes the pages and never the puzzles.

use crate::components::ui::{Checkbox, Select, TextField};
use crate::state::{failure::Failure, print::Studio};
use crate::words;
use leptos::prelude::*;
use ninefold_sheet::{Answers, Paper, Part, PerPage};
use ninefold_text::{Text, t};

#[component]
pub fn LayoutForm(studio: Studio) -> impl IntoView {
    let form = studio.form;
    let answers = move || form.read().options.answers;
    let title_fault = move || match studio.layout_failure() {
        Some(Failure::Title(fault)) => Some(fault),
        _ => None,
    };
    view! {
        <fieldset class="stack">
            <legend>{t(Text::PagesHeading)}</legend>
            <TextField
                label=t(Text::Title)
                placeholder=t(Text::NoTitle)
                value=form.bind(|form| &mut form.options.title)
                fault=title_fault
            />
            <div class="fields">
                <Select
                    label=Text::Paper
                    choices=Paper::ALL
                    name=words::paper
                    value=form.bind(|form| &mut form.options.paper)
                />
                <Select
                    label=Text::PuzzlesAPage
                    choices=PerPage::ALL
                    name=|count| count.word().to_owned()
                    value=form.bind(|form| &mut form.options.per_page)
                />
            </div>
            <Checkbox label=Text::IncludeSolutions value=studio.include_solutions() />
            <Show when=move || answers() != Answers::None>
                <Select
                    label=Text::SolutionsGo
                    choices=&[Answers::Under, Answers::End]
                    name=words::answers
                    value=form.bind(|form| &mut form.options.answers)
                />
            </Show>
            <Show when=move || answers() == Answers::End>
                <Select
                    label=Text::PagesToPrint
                    choices=Part::ALL
                    name=words::part
                    value=form.bind(|form| &mut form.options.part)
                />
            </Show>
            <div class="fields checks">
                <Checkbox label=Text::PuzzleNumbers value=form.bind(|form| &mut form.options.puzzle_numbers) />
                <Checkbox label=Text::LevelLabels value=form.bind(|form| &mut form.options.levels) />
                <Checkbox label=Text::PageNumbers value=form.bind(|form| &mut form.options.page_numbers) />
                <Checkbox label=Text::NameAndDate value=form.bind(|form| &mut form.options.name_lines) />
                <Checkbox label=Text::Rules value=form.bind(|form| &mut form.options.rules) />
                <Show when=move || studio.can_use_shapes()>
                    <Checkbox label=Text::ShapesForDigits value=studio.shapes() />
                </Show>
                <Checkbox label=Text::LargePrint value=studio.large_print() />
                <Checkbox label=Text::BindingMargin value=form.bind(|form| &mut form.options.binding_margin) />
                <Checkbox label=Text::QrCodes value=form.bind(|form| &mut form.qr_codes) />
            </div>
        </fieldset>
    }
}
