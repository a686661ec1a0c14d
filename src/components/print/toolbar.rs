use super::results::{Progress, lacks_pages};
use super::{layout_form::PageText, words};
use crate::components::ui::{Button, Select};
use crate::state::print::PrintState;
use leptos::prelude::*;
use ninefold_sheet::{Paper, Part};
use ninefold_store::PageField;
use ninefold_text::{PrintText, t};

const PAPERS: &[Option<Paper>] = &[
    Some(Paper::A4),
    Some(Paper::Letter),
    Some(Paper::Legal),
    Some(Paper::A5),
    Some(Paper::FiveByEight),
    Some(Paper::Digest),
    Some(Paper::Trade),
    Some(Paper::EightByTen),
    None,
];

/// The paper, and the less common ways to take the batch away. `on_picture` gets a puzzle's place.
#[component]
pub fn Toolbar(print: PrintState, on_picture: Callback<usize>) -> impl IntoView {
    let about = move || match print.batches.is_blank() {
        true => String::new(),
        false if print.batches.is_sample() => t(PrintText::Sample),
        false => words::dotted([
            words::seed(print.batches.origin()),
            print.batches.code().map(|code| t(PrintText::CodeOfBatch { code: &code })),
        ]),
    };
    view! {
        <div class="stack panel toolbar">
            <div class="actions to-paper">
                <Show when=move || print.batches.is_column() fallback=move || view! { <PaperFields print /> }>
                    <PageText
                        print
                        field=PageField::ColumnWidth
                        label=PrintText::ColumnWidth
                        placeholder=PrintText::ColumnWidthExample
                        place=|form| &mut form.pages.column_width
                    />
                </Show>
                <span class="muted origin">{about}</span>
            </div>
            <Show when=move || !print.batches.is_blank()>
                <OtherWays print on_picture />
            </Show>
        </div>
    }
}

#[component]
fn PaperFields(print: PrintState) -> impl IntoView {
    let form = print.form;
    let paper = move || form.bind(|form| form.pages.paper_in_use());
    view! {
        <Select label=PrintText::Paper choices=PAPERS name=words::paper value=paper() />
        <Show when=move || paper().get().is_none()>
            <PageText
                print
                field=PageField::CustomSize
                label=PrintText::WidthAndHeight
                placeholder=PrintText::SizeExample
                place=|form| &mut form.pages.custom_size
            />
        </Show>
        <Show when=move || form.read().pages.has_key() && !print.batches.is_blank()>
            <Select label=PrintText::PagesToPrint choices=Part::ALL name=words::part value=form.bind(|form| &mut form.pages.part) />
        </Show>
    }
}

#[component]
fn OtherWays(print: PrintState, on_picture: Callback<usize>) -> impl IntoView {
    let (form, archive) = (print.form, print.archive);
    let is_busy = move || print.generation.holds_batch_back();
    let formats = Memo::new(move |_| print.export.formats());
    let text_format = move || {
        let choices = formats.get();
        view! { <Select label=PrintText::AsText choices name=words::format value=form.bind(|form| &mut form.format) /> }
    };
    let is_packing = Memo::new(move |_| archive.progress().is_some());
    let counts = Signal::derive(move || archive.progress().unwrap_or_default());
    view! {
        <div class="actions other-ways">
            {text_format}
            <Button small=true disabled=is_busy on_press=move || print.export.download_text()>
                {t(PrintText::DownloadText)}
            </Button>
            <Button small=true disabled=is_busy on_press=move || on_picture.run(0)>
                {t(PrintText::SavePicture)}
            </Button>
            <Button small=true disabled=move || lacks_pages(print) || is_packing.get() on_press=move || archive.download()>
                {t(PrintText::DownloadAll)}
            </Button>
        </div>
        <Show when=move || is_packing.get()>
            <Progress label=PrintText::PicturesDrawn counts on_cancel=move || archive.cancel() />
        </Show>
        <p class="muted">{move || form.read().printable.then(|| t(PrintText::PrintableAbout))}</p>
    }
}
