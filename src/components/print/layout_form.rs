//! The part of the form that changes the pages and never the puzzles.

use super::{
    book_form::{BookForm, BookNames},
    words,
};
use crate::components::ui::{Checkbox, Fold, Select, TextField};
use crate::state::print::PrintState;
use leptos::prelude::*;
use ninefold_sheet::{Answers, AnswersPerPage, PerPage};
use ninefold_store::{Form, Kind, PageField};
use ninefold_text::{Language, PrintText, Text, t};
use std::sync::LazyLock;

static LANGUAGES: LazyLock<Vec<Option<Language>>> =
    LazyLock::new(|| [None].into_iter().chain(Language::all().map(Some)).collect());

#[component]
pub fn LayoutForm(print: PrintState) -> impl IntoView {
    let (form, is_held) = (print.form, move || print.generation.holds_form());
    view! {
        <fieldset class="stack" class:stale=is_held disabled=is_held>
            <legend>{t(PrintText::PagesHeading)}</legend>
            <PageText
                print
                field=PageField::Title
                label=PrintText::Title
                placeholder=PrintText::NoTitle
                place=|form| &mut form.pages.title
                on:focusin=move |_| print.batches.note_title_entered()
            />
            <Show when=move || form.read().pages.makes_book() && !print.batches.is_blank()>
                <BookNames print />
            </Show>
            <div class="fields">
                <Show when=move || !print.batches.is_column()>
                    <Select label=PrintText::PuzzlesAPage choices=PerPage::ALL name=|count| count.word().to_owned() value=print.fields.per_page() />
                </Show>
                <Checkbox label=PrintText::LargePrint value=print.fields.large_print() />
            </div>
            <Show when=move || !print.batches.is_blank() && !print.batches.are_daily() && form.read().kind != Kind::Daily>
                <div class="fields">
                    <Show when=move || form.read().pages.is_dated>
                        <PageText print field=PageField::FirstDay label=PrintText::FirstDay place=|form| &mut form.pages.first_day />
                    </Show>
                    <Checkbox label=PrintText::Dates value=print.fields.dates() />
                </div>
            </Show>
            <Show when=move || form.read().pages.has_large_grids && !print.batches.is_blank()>
                <Checkbox label=Text::LettersSetting value=form.bind(|form| &mut form.pages.has_letters) />
            </Show>
            <Select label=PrintText::Language choices=&LANGUAGES[..] name=words::language value=print.fields.language() />
            <div>
                <Show when=move || form.read().pages.has_solutions && !print.batches.is_blank() && !print.batches.is_column()>
                    <Solutions print />
                </Show>
                <Labels print />
                <BookForm print />
            </div>
        </fieldset>
    }
}

/// A field of the pages that takes typing.
#[component]
pub fn PageText(
    print: PrintState,
    field: PageField,
    label: PrintText<'static>,
    #[prop(optional, into)] placeholder: String,
    place: fn(&mut Form) -> &mut String,
) -> impl IntoView {
    let numeric = matches!(field, PageField::FirstPage | PageField::FirstPuzzle | PageField::BlankGrids);
    let is_date = field == PageField::FirstDay;
    view! { <TextField label placeholder numeric is_date value=print.form.bind(place) fault=move || print.pages.fault_of(field) /> }
}

#[component]
fn Solutions(print: PrintState) -> impl IntoView {
    let form = print.form;
    let note = move || words::answers(form.read().pages.answers);
    view! {
        <Fold name=t(PrintText::SolutionsFold) note>
            <Select
                label=PrintText::SolutionsGo
                choices=&[Answers::Under, Answers::End]
                name=words::answers
                value=form.bind(|form| &mut form.pages.answers)
            />
            <Show when=move || form.read().pages.has_key()>
                <Select
                    label=PrintText::AnswersAPage
                    choices=AnswersPerPage::ALL
                    name=words::answers_per_page
                    value=form.bind(|form| &mut form.pages.answers_per_page)
                />
            </Show>
        </Fold>
    }
}

#[component]
fn Labels(print: PrintState) -> impl IntoView {
    let form = print.form;
    let has_key = move || form.read().pages.has_key() && !print.batches.is_blank();
    let is_book = move || form.read().pages.makes_book() && !print.batches.is_blank();
    let has_pages = move || !print.batches.is_column();
    let note = move || match print.pages.number(0) {
        1 => String::new(),
        number => t(PrintText::FromPuzzle { number: &number }),
    };
    view! {
        <Fold name=t(PrintText::LayoutFold) note>
            <div class="fields checks">
                <Show when=move || !print.batches.is_blank()>
                    <Checkbox
                        label=PrintText::PuzzleNumbers
                        value=form.bind(|form| &mut form.pages.puzzle_numbers)
                        forced=has_key
                    />
                    <Checkbox label=PrintText::LevelLabels value=form.bind(|form| &mut form.pages.levels) />
                    <Checkbox label=PrintText::RulesOnEachPage value=form.bind(|form| &mut form.pages.rules) />
                    <Checkbox label=PrintText::QrCodes value=form.bind(|form| &mut form.pages.qr_codes) />
                    <Show when=move || !is_book() && has_pages()>
                        <Checkbox label=PrintText::CodeInFooter value=form.bind(|form| &mut form.pages.has_code) />
                    </Show>
                    <Show when=move || print.fields.can_use_shapes()>
                        <Checkbox label=PrintText::ShapesForDigits value=print.fields.shapes() />
                    </Show>
                </Show>
                <Show when=has_pages>
                    <Checkbox
                        label=PrintText::PageNumbers
                        value=form.bind(|form| &mut form.pages.page_numbers)
                        forced=is_book
                    />
                    <Checkbox label=PrintText::NameAndDate value=form.bind(|form| &mut form.pages.name_lines) />
                    <Checkbox
                        label=PrintText::BindingMargin
                        value=form.bind(|form| &mut form.pages.binding_margin)
                        forced=move || is_book() && !form.read().pages.booklet
                    />
                </Show>
            </div>
            <p class="muted">
                {move || (has_key() || is_book()).then(|| t(if is_book() { PrintText::BookNeedsThose } else { PrintText::KeyNeedsNumbers }))}
            </p>
            <div class="fields">
                <Show when=has_pages>
                    <PageText
                        print
                        field=PageField::FirstPage
                        label=PrintText::FirstPage
                        placeholder="1"
                        place=|form| &mut form.pages.first_page
                    />
                </Show>
                <PageText
                    print
                    field=PageField::FirstPuzzle
                    label=PrintText::FirstPuzzle
                    placeholder="1"
                    place=|form| &mut form.pages.first_puzzle
                />
                <Show when=has_pages>
                    <PageText
                        print
                        field=PageField::Margin
                        label=PrintText::Margins
                        placeholder=PrintText::MarginExample
                        place=|form| &mut form.pages.margin
                    />
                </Show>
                <Show when=move || !print.batches.is_blank() && has_pages()>
                    <PageText
                        print
                        field=PageField::BlankGrids
                        label=PrintText::BlankGridsAfter
                        placeholder="0"
                        place=|form| &mut form.pages.blank_grids
                    />
                </Show>
            </div>
        </Fold>
    }
}
