use crate::platform::dom;
use leptos::{html, prelude::*};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Note,
    Error,
}

/// A message in its place on the page. Screen readers speak it, it is scrolled into view when it
/// appears, and it takes no room while there is none.
#[component]
pub fn Notice(
    tone: Tone,
    #[prop(into)] text: Signal<Option<String>>,
    /// Whether it changes as the user types, and so must not move the page.
    #[prop(optional)]
    follows_typing: bool,
) -> impl IntoView {
    let node = NodeRef::<html::Div>::new();
    let text = Memo::new(move |_| text.get());
    Effect::new(move |has_run: Option<()>| {
        if text.read().is_some() && has_run.is_some() && !follows_typing {
            reveal(node);
        }
    });
    let (class, role) = if tone == Tone::Error { ("error", "alert") } else { ("note", "status") };
    view! { <div node_ref=node class=class role=role>{move || text.get()}</div> }
}

/// Scrolls to the answer to a tap, once the page has been redrawn.
pub fn reveal(node: NodeRef<html::Div>) {
    request_animation_frame(move || dom::reveal(node.try_get_untracked().flatten()));
}
