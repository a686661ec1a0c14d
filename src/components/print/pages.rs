use crate::platform::dom;
use crate::state::print::Studio;
use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};
use ninefold_text::{Text, t};

/// Pages go into the document a few at a time, so that no task is long.
const PAGES_AT_ONCE: usize = 6;

/// The pages, which are all that prints. `set_drawn` is told whether they are all in the document.
#[component]
pub fn PageImages(studio: Studio, set_drawn: WriteSignal<bool>) -> impl IntoView {
    // A page's element stays when its SVG changes, which keeps the scroll position.
    let shown = RwSignal::new(Vec::<ArcRwSignal<String>>::new());
    let up_to_date = RwSignal::new(0);
    let draw = move |most: usize| {
        let (pages, first) = (untrack(|| studio.pages()).unwrap_or_default(), up_to_date.get_untracked());
        let end = pages.len().min(most.saturating_add(first));
        shown.update(|shown| {
            shown.truncate(pages.len());
            shown.resize_with(shown.len().max(end), ArcRwSignal::default);
            (first..end).for_each(|index| shown[index].set(pages[index].clone()));
        });
        up_to_date.set(end);
        set_drawn.set(end == pages.len());
    };
    Effect::new(move || {
        studio.pages();
        up_to_date.set(0);
        draw(PAGES_AT_ONCE);
    });
    // The effect holds the timer, which ends when the effect runs again or is disposed of.
    Effect::new(move |_| {
        let is_behind = up_to_date.get() < studio.pages().map_or(0, |pages| pages.len());
        is_behind.then(|| Timeout::new(0, move || draw(PAGES_AT_ONCE)))
    });
    dom::listen(ev::beforeprint, move |_| draw(usize::MAX));
    let page = move |index: usize| {
        let svg = shown.read_untracked()[index].clone();
        // The worker has escaped the title in the SVG.
        view! { <div inner_html=move || svg.get()></div> }
    };
    let class = move || {
        let form = studio.form.read();
        let hidden = if form.printable { "" } else { " print-only" };
        format!(
            "pages paper-{}{hidden}{}",
            form.options.paper.word(),
            if studio.is_laying_out() { " stale" } else { "" }
        )
    };
    view! {
        <div class=class role="img" aria-label=t(Text::PagesAsPrinted) data-wait=t(Text::LayingOut)>
            <For each=move || 0..shown.read().len() key=|&index| index children=page />
        </div>
    }
}
