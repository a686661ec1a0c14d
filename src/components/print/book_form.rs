//! The part of the form that makes a book, a booklet or a newsletter's column.

use super::{layout_form::PageText, words};
use crate::components::ui::{Checkbox, Fold, Select, TextArea};
use crate::state::print::PrintState;
use leptos::prelude::*;
use ninefold_sheet::{BookText, Design, Face, Palette, Stock};
use ninefold_store::{Form, PageField};
use ninefold_text::{PrintText, t};

#[component]
pub fn BookForm(print: PrintState) -> impl IntoView {
    let (form, has_puzzles) = (print.form, move || !print.batches.is_blank());
    let note = move || match &form.read().pages {
        _ if print.batches.is_column() => t(PrintText::PresetNewsletter),
        pages if pages.booklet => t(PrintText::Booklet),
        pages if pages.is_book && has_puzzles() => t(PrintText::PresetBook),
        _ => String::new(),
    };
    view! {
        <Fold name=t(PrintText::BookFold) note>
            <Show when=has_puzzles>
                <Switch print label=PrintText::MakeColumn about=PrintText::MakeColumnAbout place=|form| &mut form.pages.is_column />
            </Show>
            <Show when=move || !print.batches.is_column()>
                <Switch print label=PrintText::Booklet about=PrintText::BookletAbout place=|form| &mut form.pages.booklet />
                <Show when=has_puzzles>
                    <Switch print label=PrintText::MakeBook about=PrintText::MakeBookAbout place=|form| &mut form.pages.is_book />
                    <Show when=move || form.read().pages.is_book>
                        <BookTexts print />
                    </Show>
                </Show>
            </Show>
        </Fold>
        <Show when=move || form.read().pages.is_bound_book() && has_puzzles()>
            <CoverFields print />
        </Show>
    }
}

#[component]
fn Switch(
    print: PrintState,
    label: PrintText<'static>,
    about: PrintText<'static>,
    place: fn(&mut Form) -> &mut bool,
) -> impl IntoView {
    view! {
        <div>
            <Checkbox label value=print.form.bind(place) />
            <p class="muted">{t(about)}</p>
        </div>
    }
}

#[component]
fn BookTexts(print: PrintState) -> impl IntoView {
    let copyright = move || print.pages.usual_copyright().unwrap_or_else(|| t(PrintText::CopyrightExample));
    view! {
        <Prose print text=BookText::Copyright label=PrintText::Copyright placeholder=copyright place=|form| &mut form.pages.book.copyright />
        <Prose
            print
            text=BookText::Introduction
            label=PrintText::Introduction
            placeholder=t(PrintText::IntroductionExample)
            place=|form| &mut form.pages.book.introduction
        />
        <Select label=PrintText::Typeface choices=Face::ALL name=words::face value=print.form.bind(|form| &mut form.pages.face) />
    }
}

/// They stand with the title.
#[component]
pub fn BookNames(print: PrintState) -> impl IntoView {
    view! {
        <PageText print field=PageField::InBook(BookText::Subtitle) label=PrintText::Subtitle place=|form| &mut form.pages.book.subtitle />
        <PageText print field=PageField::InBook(BookText::Author) label=PrintText::Author place=|form| &mut form.pages.book.author />
    }
}

#[component]
fn Prose(
    print: PrintState,
    text: BookText,
    label: PrintText<'static>,
    #[prop(into)] placeholder: Signal<String>,
    place: fn(&mut Form) -> &mut String,
) -> impl IntoView {
    view! { <TextArea label placeholder value=print.form.bind(place) fault=move || print.pages.fault_of(PageField::InBook(text)) /> }
}

#[component]
fn CoverFields(print: PrintState) -> impl IntoView {
    let form = print.form;
    let note = move || {
        let cover = &form.read().pages.book.cover;
        words::dotted([words::design(cover.design), words::palette(cover.palette), words::stock(cover.stock)].map(Some))
    };
    view! {
        <Fold name=t(PrintText::CoverFold) note>
            <div class="fields">
                <Select label=PrintText::Design choices=Design::ALL name=words::design value=form.bind(|form| &mut form.pages.book.cover.design) />
                <Select label=PrintText::Palette choices=Palette::ALL name=words::palette value=form.bind(|form| &mut form.pages.book.cover.palette) />
            </div>
            <CoverImage print />
            <Prose
                print
                text=BookText::BackText
                label=PrintText::BackText
                placeholder=t(PrintText::BackTextExample)
                place=|form| &mut form.pages.book.cover.back_text
            />
            <Select label=PrintText::Stock choices=Stock::ALL name=words::stock value=form.bind(|form| &mut form.pages.book.cover.stock) />
            <p class="muted">{t(PrintText::CoverAbout)}</p>
        </Fold>
    }
}

/// The layout has escaped the user's text in the picture.
#[component]
pub fn CoverImage(print: PrintState) -> impl IntoView {
    let svg = Memo::new(move |_| print.pages.document()?.svg_cover());
    view! {
        <Show when=move || svg.read().is_some()>
            <div class="book-cover" role="img" aria-label=t(PrintText::CoverAsPrinted) inner_html=move || svg.get().unwrap_or_default()></div>
        </Show>
    }
}
