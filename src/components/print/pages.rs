use crate::platform::dom;
use crate::state::print::{PrintState, Printer};
use leptos::{ev, html, prelude::*};
use ninefold_sheet::{Face, Part};
use ninefold_text::{PrintText, t};
use std::ops::Range;

/// So many pages are drawn at the start, and on either side of those near the view. A row has fewer.
const SPARE_PAGES: usize = 3;

/// The pages, which are all that prints. Each has its box, but is drawn only near the view or for printing.
#[component]
pub fn PageImages(print: PrintState, printer: Printer) -> impl IntoView {
    let (pages, list) = (print.pages, NodeRef::<html::Div>::new());
    let count = Memo::new(move |_| pages.document().map_or(0, |document| document.page_count()));
    let size = Memo::new(move |_| pages.document().map(|document| document.paper_size()).unwrap_or_default());
    let is_hidden = Memo::new(move |_| !print.form.read().printable && !print.batches.is_blank());
    let near_view = near_view(list, count, is_hidden);
    let page = move |index: usize| {
        let is_wanted =
            Memo::new(move |_| index < SPARE_PAGES.max(printer.ready_count()) || near_view.read().contains(&index));
        view! { <PageImage svg=Memo::new(move |_| if is_wanted.get() { pages.document()?.svg_page(index) } else { None }) /> }
    };
    let is_facing = move || {
        let form = &print.form.read().pages;
        form.is_bound_book() && form.part != Part::Key && !print.batches.is_blank()
    };
    view! {
        <div
            node_ref=list
            class="pages"
            class:print-only=is_hidden
            class:facing=is_facing
            class:serif=move || print.form.read().pages.face_in_use() == Face::Serif
            class:stale=move || pages.current().is_none()
            style=("--width", move || size.get().0.to_string())
            style=("--height", move || size.get().1.to_string())
            role="img"
            aria-label=t(PrintText::PagesAsPrinted)
            data-instead=move || pages.fault().unwrap_or_else(|| t(PrintText::FetchingFont))
        >
            <For each=move || 0..count.get() key=|&index| index children=page />
        </div>
    }
}

/// The layout has escaped the user's text in `svg`.
#[component]
fn PageImage(svg: Memo<Option<String>>) -> impl IntoView {
    let page = NodeRef::<html::Div>::new();
    // Firefox copies the document for printing before any effect can run.
    dom::listen(ev::beforeprint, move |_| {
        if let Some(page) = page.get_untracked().filter(|page| page.first_element_child().is_none()) {
            page.set_inner_html(&svg.get_untracked().unwrap_or_default());
        }
    });
    view! { <div node_ref=page inner_html=move || svg.get().unwrap_or_default()></div> }
}

/// The places of the pages that are in view, or soon could be.
fn near_view(list: NodeRef<html::Div>, count: Memo<usize>, is_hidden: Memo<bool>) -> Memo<Range<usize>> {
    let places = RwSignal::new(0..0);
    // The pages are all of one size, so a share of the list's height is the same share of them. It is turned into places
    // at once: all of a short list may be in view, and all of the next batch's is not.
    let measure = move || {
        let stretch = list.try_get_untracked().flatten().and_then(|list| dom::stretch_near_view(&list));
        let place = |share: f64| (share * count.try_get_untracked().unwrap_or(0) as f64) as usize;
        places.try_set(
            stretch.map_or(0..0, |(top, bottom)| place(top).saturating_sub(SPARE_PAGES)..place(bottom) + SPARE_PAGES),
        );
    };
    dom::listen(ev::scroll, move |_| measure());
    dom::listen(ev::resize, move |_| measure());
    Effect::watch(move || (count.get(), is_hidden.get()), move |_, _, _| request_animation_frame(measure), true);
    Memo::new(move |_| places.get())
}
