use super::{cautions::Cautions, words};
use crate::components::ui::{Button, Glyph, Icon, Kind, Notice, Tone, Waiting, reveal};
use crate::state::print::{File, PrintState, Printer};
use leptos::{html, prelude::*};
use ninefold_sheet::Check;
use ninefold_text::{PrintText, Text, t};
use ninefold_worker::PdfOf;

/// What the batch is, and the three ways to take it away that most people want.
#[component]
pub fn Results(print: PrintState, printer: Printer) -> impl IntoView {
    let (results, generation) = (NodeRef::<html::Div>::new(), print.generation);
    let is_generating = Memo::new(move |_| generation.progress().is_some());
    Effect::new(move |was_generating: Option<bool>| {
        // The page keeps still under someone who is typing.
        if (is_generating.get() || was_generating == Some(true)) && !generation.is_unasked() {
            reveal(results);
        }
        is_generating.get()
    });
    let counts = Signal::derive(move || generation.progress().unwrap_or_default());
    view! {
        <div node_ref=results class="stack panel results" tabindex="-1">
            <Show when=move || is_generating.get() fallback=move || view! { <Summary print /> }>
                <Progress label=PrintText::PuzzlesMade counts on_cancel=move || generation.cancel() />
            </Show>
            <Show when=move || generation.is_outdated()>
                <div class="note" role="status">
                    {t(PrintText::Outdated)} " "
                    <Button small=true on_press=move || generation.keep_batch()>{t(PrintText::KeepThese)}</Button>
                </div>
            </Show>
            <div class="actions">
                <Button kind=Kind::Primary disabled=move || lacks_pages(print) || printer.is_readying() on_press=move || printer.print()>
                    {t(Text::Print)}
                </Button>
                <Download print file=File::Pdf(PdfOf::Pages) name=PrintText::DownloadPdf />
                <Show when=move || !print.batches.is_blank()>
                    <Button disabled=move || generation.holds_batch_back() || print.batches.count() == 0 on_press=move || print.export.copy_all()>
                        {t(PrintText::CopyAll)}
                    </Button>
                </Show>
            </div>
            <Notice tone=Tone::Error text=move || generation.problem() />
            <Show when=move || printer.is_readying()>
                <p class="muted late" role="status">{t(PrintText::Drawing)}</p>
            </Show>
            <Waiting query=print.pages.supplies text=PrintText::FetchingFont />
            <Cautions print />
            <Show when=move || print.batches.is_column()>
                <Issue print />
            </Show>
            <Checklist print />
        </div>
    }
}

pub fn lacks_pages(print: PrintState) -> bool {
    print.generation.holds_batch_back() || print.pages.current().is_none()
}

#[component]
fn Summary(print: PrintState) -> impl IntoView {
    let paper = move || {
        let paper = *print.form.read().pages.clone().paper_in_use();
        (!print.batches.is_column()).then(|| words::paper(paper))
    };
    view! {
        <div class="holdings" role="status">
            <span class="summary">{move || (print.batches.count() > 0 || print.batches.is_blank()).then(|| summary(print))}</span>
            <span class="muted">{paper}</span>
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
        _ if print.batches.is_column() && print.batches.count() == 1 => {
            t(Text::PuzzleNumber { number: &print.pages.number(0) })
        }
        Some(sides) if !print.batches.is_column() && form.pages.booklet => {
            t(PrintText::PuzzlesOnSheets { puzzles, sheets: sides / 2 })
        }
        Some(pages) => t(PrintText::PuzzlesOnPages { puzzles, pages }),
        None => puzzles.clone(),
    }
}

#[component]
pub fn Progress(
    label: PrintText<'static>,
    counts: Signal<(usize, usize)>,
    #[prop(into)] on_cancel: Callback<()>,
) -> impl IntoView {
    view! {
        <div class="pager">
            <progress aria-label=t(label) value=move || counts.get().0.to_string() max=move || counts.get().1.to_string()></progress>
            <span class="muted">{move || t(PrintText::MadeOfWanted { made: &counts.get().0, wanted: &counts.get().1 })}</span>
            <Button small=true on_press=on_cancel>{t(Text::Cancel)}</Button>
        </div>
    }
}

#[component]
fn Download(print: PrintState, file: File, name: PrintText<'static>) -> impl IntoView {
    let being_made = move || print.export.file_being_made();
    view! {
        <Button disabled=move || lacks_pages(print) || being_made().is_some() on_press=move || print.export.download(file)>
            {move || t(if being_made() == Some(file) { PrintText::MakingFile } else { name })}
        </Button>
    }
}

/// A newsletter's column as a picture, and the way on to the next.
#[component]
fn Issue(print: PrintState) -> impl IntoView {
    let has_next = Memo::new(move |_| print.generation.has_next_issue());
    view! {
        <Show when=move || print.batches.count() == 1>
            <div class="actions">
                <Download print file=File::ColumnPng name=PrintText::DownloadPng />
                <Download print file=File::ColumnSvg name=PrintText::DownloadSvg />
            </div>
        </Show>
        <Button disabled=move || !has_next.get() || print.generation.is_busy() on_press=move || print.generation.next_issue()>
            {t(PrintText::NextIssue)}
        </Button>
        <p class="muted">{move || t(if has_next.get() { PrintText::NextIssueAbout } else { PrintText::NextIssueWaits })}</p>
    }
}

/// What a printer asks of a bound book, and the two files that it takes.
#[component]
fn Checklist(print: PrintState) -> impl IntoView {
    let checks = Memo::new(move |_| print.pages.document()?.checklist());
    let row = |Check { fact, fault }| {
        let is_unmet = fault.is_some();
        view! {
            <li class:unmet=is_unmet>
                <Icon glyph=if is_unmet { Glyph::Close } else { Glyph::Check } />
                <span>{fact} {fault.map(|fault| view! { <br /> {fault} })}</span>
            </li>
        }
    };
    view! {
        <Show when=move || checks.read().is_some()>
            <section class="stack tight checklist" aria-label=t(PrintText::ForPrinter)>
                <b>{t(PrintText::ForPrinter)}</b>
                <ul>{move || checks.get().into_iter().flatten().map(row).collect_view()}</ul>
                <div class="actions">
                    <Download print file=File::Pdf(PdfOf::Interior) name=PrintText::DownloadInterior />
                    <Download print file=File::Pdf(PdfOf::Cover) name=PrintText::DownloadCover />
                </div>
            </section>
        </Show>
    }
}
