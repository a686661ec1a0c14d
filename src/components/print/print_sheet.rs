use super::{cards::Cards, pages::PageImages};
use crate::components::ui::{Button, Checkbox, Kind, Notice, Select, Tone, reveal};
use crate::platform::dom;
use crate::state::{failure::Failure, print::Studio};
use crate::words;
use leptos::{html, prelude::*};
use ninefold_engine::text::Format;
use ninefold_text::{Text, t};

/// The batch: its making, its pages, and the ways to take it away.
#[component]
pub fn PrintSheet(studio: Studio) -> impl IntoView {
    let output = NodeRef::<html::Div>::new();
    let is_generating = Memo::new(move |_| studio.progress().is_some());
    Effect::new(move |was_generating: Option<bool>| {
        if is_generating.get() || was_generating == Some(true) {
            reveal(output);
        }
        is_generating.get()
    });
    let has_batch = move || studio.count() > 0;
    let is_drawn = RwSignal::new(false);
    view! {
        <div node_ref=output class="stack studio-output" tabindex="-1">
            <Show when=move || is_generating.get()>
                <Progress studio />
            </Show>
            <Notice tone=Tone::Error text=move || studio.generation_problem() />
            <Show when=has_batch fallback=|| view! { <p class="empty">{t(Text::PrintEmpty)}</p> }>
                <Toolbar studio is_drawn=is_drawn.read_only() />
                <Show when=move || !studio.form.read().printable>
                    <Cards studio />
                </Show>
                <PageImages studio set_drawn=is_drawn.write_only() />
            </Show>
        </div>
    }
}

#[component]
fn Progress(studio: Studio) -> impl IntoView {
    let counts = move || studio.progress().unwrap_or_default();
    view! {
        <div class="pager panel">
            <progress
                aria-label=t(Text::PuzzlesMade)
                value=move || counts().0.to_string()
                max=move || counts().1.to_string()
            ></progress>
            <span class="muted">
                {move || t(Text::MadeOfWanted {
                    made: &counts().0,
                    wanted: &counts().1,
                })}
            </span>
            <Button small=true on_press=move || studio.cancel()>
                {t(Text::Cancel)}
            </Button>
        </div>
    }
}

#[component]
fn Toolbar(studio: Studio, is_drawn: ReadSignal<bool>) -> impl IntoView {
    let form = studio.form;
    // While these hold, what is shown is about to change.
    let is_generating = move || studio.progress().is_some();
    let lacks_pages = move || is_generating() || studio.is_laying_out() || studio.pages().is_none();
    let summary = move || {
        let puzzles = Text::Puzzles { count: studio.count() };
        match studio.pages() {
            Some(pages) if !studio.is_laying_out() => t(Text::PuzzlesOnPages { puzzles: &puzzles, pages: pages.len() }),
            _ => t(puzzles),
        }
    };
    let can_retry = move || studio.layout_failure().is_some_and(|failure| !matches!(failure, Failure::Title(_)));
    let needs_json = Memo::new(move |_| studio.needs_json());
    let text_format = move || {
        let choices = if needs_json.get() { &[Format::Json] } else { Format::ALL };
        view! { <Select label=Text::AsText choices name=words::format value=form.bind(|form| &mut form.format) /> }
    };
    view! {
        <div class="stack panel toolbar">
            <div class="actions">
                <div class="grow" role="status">
                    <span class="summary">{summary}</span>
                    <Show when=move || studio.is_laying_out() || !is_drawn.get()>
                        <span class="muted late">{t(Text::LayingOut)}</span>
                    </Show>
                </div>
                <Button kind=Kind::Primary disabled=move || lacks_pages() || !is_drawn.get() on_press=dom::print>
                    {t(Text::Print)}
                </Button>
                <Button disabled=move || lacks_pages() || studio.is_making_pdf() on_press=move || studio.download_pdf()>
                    {move || t(if studio.is_making_pdf() { Text::MakingPdf } else { Text::DownloadPdf })}
                </Button>
            </div>
            <Notice tone=Tone::Error follows_typing=true text=move || Some(studio.layout_failure()?.message()) />
            <Show when=can_retry>
                <Button on_press=move || studio.lay_out_again()>{t(Text::TryAgain)}</Button>
            </Show>
            <div class="actions">
                <div class="grow">
                    <Checkbox label=Text::PrintableFormat value=form.bind(|form| &mut form.printable) />
                </div>
                {text_format}
                <Button disabled=is_generating on_press=move || studio.copy_all()>
                    {t(Text::CopyAll)}
                </Button>
                <Button disabled=is_generating on_press=move || studio.download_text()>
                    {t(Text::DownloadText)}
                </Button>
            </div>
            <p class="muted">{move || form.read().printable.then(|| t(Text::PrintableAbout))}</p>
        </div>
    }
}
