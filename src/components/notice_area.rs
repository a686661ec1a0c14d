use super::button::Button;
use super::pieces::{dynamic, element, group, labelled, message, nothing, when};
use super::{dialog::dialog, icons};
use crate::state::state;
use leptos::{html, prelude::*};
use std::rc::Rc;

#[component]
pub fn NoticeArea() -> impl IntoView {
    let notices = state().notices;
    let dismiss = move || Button::icon(icons::CLOSE, "Dismiss", move || notices.problem.set(String::new())).view();
    let by_hand = move |text: String| {
        let node = NodeRef::<html::Textarea>::new();
        Effect::new(move || {
            if let Some(area) = node.get() {
                request_animation_frame(move || _ = (area.focus(), area.select()));
            }
        });
        let area =
            view! { <textarea node_ref=node readonly rows="12" aria-label="Text to copy" prop:value=text></textarea> };
        let advice = labelled(
            "p",
            "",
            "This browser did not let Ninefold use the clipboard. The text is selected: copy it from here.",
        );
        dialog("Copy this text", Rc::new(move || notices.to_copy_by_hand.set(None)), vec![advice, area.into_any()])
    };
    element(
        "aside",
        "notices",
        vec![
            group(
                "problem",
                vec![
                    message("error", move || notices.problem.get()),
                    when(move || !notices.problem.read().is_empty(), dismiss),
                ],
            ),
            message("toast", move || notices.toast.get()),
            message("unseen spoken", move || notices.spoken.get()),
            dynamic(move || notices.to_copy_by_hand.get().map_or_else(nothing, by_hand)),
        ],
    )
}
