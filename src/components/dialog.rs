use super::button::Button;
use super::icons;
use super::pieces::{element, group, labelled};
use crate::platform::dom;
use leptos::{html, prelude::*};
use std::rc::Rc;

/// A modal dialog that is open for as long as it is in the view.
pub fn dialog(title: &str, on_close: Rc<dyn Fn()>, content: Vec<AnyView>) -> AnyView {
    let node = NodeRef::<html::Dialog>::new();
    Effect::new(move || _ = node.get().map(|dialog| dialog.show_modal()));
    let close = move || _ = node.try_get_untracked().flatten().map(|dialog| dialog.close());
    // Only a whole click outside closes it: not a selection dragged out, and not half a tap.
    let is_press_outside = StoredValue::new(false);
    let opener = dom::Focused::remember();
    on_cleanup(move || opener.restore());
    let header =
        element("header", "", vec![labelled("h2", "", title), Button::icon(icons::CLOSE, "Close", close).view()]);
    view! {
        <dialog
            node_ref=node
            aria-label=title.to_owned()
            on:close=move |_| on_close()
            on:pointerdown=move |event| is_press_outside.set_value(!dom::is_within(&event, "dialog > *"))
            on:click=move |event| if is_press_outside.try_get_value() == Some(true) && !dom::is_within(&event, "dialog > *") { close() }
        >
            {group("dialog-body", std::iter::once(header).chain(content).collect())}
        </dialog>
    }
    .into_any()
}
