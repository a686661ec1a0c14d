use super::{layout_form::PageText, words};
use crate::components::ui::{Button, Kind, Notice, Select, Tone, Waiting};
use crate::platform::dom;
use crate::state::print::{PrintState, Printer};
use leptos::prelude::*;
use ninefold_sheet::{Answers, Paper, Part};
use ninefold_store::PageField;
use ninefold_text::{PrintText, SheetText, Text, t};

const PAPERS: &[Option<Paper>] = &[
    Some(Paper::A4),
    Some(Paper::Letter),
    Some(Paper::Legal),
    Some(Paper::A5),
    Some(Paper::FiveByEight),
    Some(Paper::Trade),
    Some(Paper::EightByTen),
    None,
];

/// What is shown, and the ways to take it away. `on_picture` gets a puzzle's place.
#[component]
pub fn Toolbar(print: PrintState, printer: Printer, on_picture: Callback<usize>) -> impl IntoView {
    let form = print.form;
    let lacks_pages = move || print.generation.progress().is_some() || print.pages.current().is_none();
    let paper = form.bind(|form| form.pages.paper_in_use());
    let is_custom = {
        let paper = paper.clone();
        move || paper.get().is_none()
    };
    let about = move || match print.batches.is_blank() {
        true => None,
        false if print.batches.is_sample() => Some(t(PrintText::Sample)),
        false => words::seed(print.batches.origin()),
    };
    view! {
        <div class="stack panel toolbar">
            <div class="holdings" role="status">
                <span class="summary">{move || summary(print)}</span>
                <span class="muted">{about}</span>
                <span class="muted">{move || print.batches.code().filter(|_| !print.batches.is_sample()).map(|code| t(PrintText::CodeOfBatch { code: &code }))}</span>
            </div>
            <div class="actions to-paper">
                <Select label=PrintText::Paper choices=PAPERS name=words::paper value=paper />
                <Show when=is_custom>
                    <PageText
                        print
                        field=PageField::CustomSize
                        label=PrintText::WidthAndHeight
                        placeholder=PrintText::SizeExample
                        place=|form| &mut form.pages.custom_size
                    />
                </Show>
                <Show when=move || form.read().pages.has_key() && !print.batches.is_blank()>
                    <Select
                        label=PrintText::PagesToPrint
                        choices=Part::ALL
                        name=words::part
                        value=form.bind(|form| &mut form.pages.part)
                    />
                </Show>
                <div class="actions">
                    <Button
                        kind=Kind::Primary
                        disabled=move || lacks_pages() || printer.is_readying()
                        on_press=move || printer.print()
                    >
                        {t(Text::Print)}
                    </Button>
                    <Button disabled=move || lacks_pages() || print.export.is_making_pdf() on_press=move || print.export.download_pdf()>
                        {move || t(if print.export.is_making_pdf() { PrintText::MakingPdf } else { PrintText::DownloadPdf })}
                    </Button>
                </div>
            </div>
            <Show when=move || printer.is_readying()>
                <p class="muted late" role="status">{t(PrintText::Drawing)}</p>
            </Show>
            <Waiting query=print.pages.supplies text=PrintText::FetchingFont />
            <Cautions print />
            <Show when=move || !print.batches.is_blank()>
                <OtherWays print on_picture />
            </Show>
        </div>
    }
}

fn summary(print: PrintState) -> String {
    let form = print.form.read();
    let puzzles = &match form.count() {
        _ if !print.batches.is_blank() => t(Text::Puzzles { count: print.batches.count() }),
        Ok(count) => t(PrintText::BlankGrids { count }),
        Err(_) => t(PrintText::KindBlank),
    };
    match print.pages.current().map(|document| document.page_count()) {
        Some(sides) if form.pages.booklet => t(PrintText::PuzzlesOnSheets { puzzles, sheets: sides / 2 }),
        Some(pages) => t(PrintText::PuzzlesOnPages { puzzles, pages }),
        None => puzzles.clone(),
    }
}

/// What stops the pages from being printed, and what to know before they are.
#[component]
fn Cautions(print: PrintState) -> impl IntoView {
    let (form, pages) = (print.form, print.pages);
    // The size's own field is here, and says what is wrong with it.
    let fault = move || pages.fault().filter(|_| pages.faulty_field() != Some(PageField::CustomSize));
    let small_answers = move || Some(t(SheetText::SmallAnswers { millimetres: &pages.current()?.small_answers()? }));
    let small_sums = move || pages.current()?.has_small_sums().then(|| t(SheetText::SmallSums));
    let outdated = move || print.generation.is_outdated().then(|| t(PrintText::Outdated));
    view! {
        <Notice tone=Tone::Note follows_typing=true text=outdated />
        <Notice tone=Tone::Error follows_typing=true text=fault />
        <Show when=move || fault().is_some() && pages.faulty_field().is_some()>
            <Button on_press=|| dom::go_to_field(".print-controls > fieldset [aria-invalid]")>{t(PrintText::GoToField)}</Button>
        </Show>
        <Notice tone=Tone::Note follows_typing=true text=small_sums />
        <Notice tone=Tone::Note follows_typing=true text=small_answers />
        <Show when=move || small_answers().is_some() && form.read().pages.answers == Answers::Under>
            <Button on_press=move || print.fields.move_answers_to_key()>{t(PrintText::MoveToKey)}</Button>
        </Show>
        <Notice tone=Tone::Note follows_typing=true text=move || form.read().pages.booklet.then(|| t(PrintText::BookletHow)) />
    }
}

#[component]
fn OtherWays(print: PrintState, on_picture: Callback<usize>) -> impl IntoView {
    let form = print.form;
    let is_generating = move || print.generation.progress().is_some();
    let formats = Memo::new(move |_| print.export.formats());
    let text_format = move || {
        let choices = formats.get();
        view! { <Select label=PrintText::AsText choices name=words::format value=form.bind(|form| &mut form.format) /> }
    };
    view! {
        <div class="actions other-ways">
            {text_format}
            <Button small=true disabled=is_generating on_press=move || print.export.copy_all()>
                {t(PrintText::CopyAll)}
            </Button>
            <Button small=true disabled=is_generating on_press=move || print.export.download_text()>
                {t(PrintText::DownloadText)}
            </Button>
            <Button small=true disabled=is_generating on_press=move || on_picture.run(0)>
                {t(PrintText::SavePicture)}
            </Button>
        </div>
        <p class="muted">{move || form.read().printable.then(|| t(PrintText::PrintableAbout))}</p>
    }
}
