use super::button::Button;
use super::fields::slider;
use super::icons;
use super::pieces::{Getter, dynamic, element, group, message, when};
use leptos::prelude::*;
use std::sync::Arc;

const PAGE: usize = 12;

pub type Item = Arc<dyn Fn(usize) -> AnyView + Send + Sync>;

/// A long list, shown a page at a time so that its length costs nothing.
pub fn pager(class: &'static str, count: Getter<usize>, item: Item) -> AnyView {
    let count = Memo::new(move |_| count());
    let wanted = RwSignal::new(0);
    let first = move || wanted.get().min(count.get().saturating_sub(1) / PAGE * PAGE);
    let end = move || count.get().min(first() + PAGE);
    let slider = move || {
        let last = move || count.get().saturating_sub(1) / PAGE;
        slider(
            "Place in the list",
            Arc::new(last),
            Arc::new(move || first() / PAGE),
            Box::new(move |page| wanted.set(page * PAGE)),
        )
    };
    let buttons = move || {
        group(
            "pager",
            vec![
                Button::icon(icons::PREVIOUS, "Previous page", move || wanted.set(first() - PAGE))
                    .enabled(move || first() > 0)
                    .view(),
                slider(),
                Button::icon(icons::NEXT, "Next page", move || wanted.set(end()))
                    .enabled(move || end() < count.get())
                    .view(),
                message("muted", move || format!("{}–{} of {}", first() + 1, end(), count.get())),
            ],
        )
    };
    let items = dynamic(move || element("ul", class, (first()..end()).map(|index| item(index)).collect()));
    group("stack", vec![when(move || count.get() > PAGE, buttons), items])
}
