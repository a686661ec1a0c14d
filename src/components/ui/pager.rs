use super::{Glyph, IconButton, Slider};
use crate::state::binding::Binding;
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// A long list, shown a page at a time so that its length costs nothing.
#[component]
pub fn Pager<Item: IntoView + 'static>(
    class: &'static str,
    #[prop(into)] count: Signal<usize>,
    /// The list item at an index.
    item: impl Fn(usize) -> Item + Clone + Send + 'static,
    /// An index whose page is shown, whenever this notifies.
    #[prop(optional, into)]
    turn_to: Option<Signal<usize>>,
    #[prop(default = 12)] page_size: usize,
) -> impl IntoView {
    let wanted = RwSignal::new(0);
    if let Some(index) = turn_to {
        Effect::new(move || wanted.set(index.get() / page_size));
    }
    let last_page = move || count.get().saturating_sub(1) / page_size;
    let page = move || wanted.get().min(last_page());
    let shown = move || page() * page_size..count.get().min((page() + 1) * page_size);
    let place = move || t(Text::PagerPlace { first: &(shown().start + 1), last: &shown().end, count: &count.get() });
    let is_long = move || count.get() > page_size;
    view! {
        <div class="stack">
            <Show when=is_long>
                <div class="pager">
                    <IconButton
                        glyph=Glyph::Previous
                        label=Text::PreviousPage
                        repeats=true
                        disabled=move || page() == 0
                        on_press=move || wanted.set(page() - 1)
                    />
                    <Slider
                        label=Text::PlaceInList
                        last=last_page
                        value=Binding::new(page, move |page| wanted.set(page))
                    />
                    <IconButton
                        glyph=Glyph::Next
                        label=Text::NextPage
                        repeats=true
                        disabled=move || page() == last_page()
                        on_press=move || wanted.set(page() + 1)
                    />
                    <span class="muted" role="status">{place}</span>
                </div>
            </Show>
            <ul class=class>
                <For each=shown key=|&index| index children=item />
            </ul>
        </div>
    }
}
