use crate::components::ui::{Button, Glyph, IconButton, Kind};
use crate::state::{play::Play, use_state};
use leptos::prelude::*;
use ninefold_text::{Text, t};

/// So many letters fill the sheet in its smallest type.
const LONGEST_TEXT: f32 = 210.0;

/// Something to be read. Where there is no room beside the keys, it lies over them, and a tap on the board folds it
/// into one line. It is in the page even while it is closed, so that a screen reader hears what comes into it.
#[component]
pub fn Sheet(
    play: Play,
    class: &'static str,
    #[prop(into)] is_open: Signal<bool>,
    /// What there is to read, whose length limits the size of its type.
    #[prop(into)]
    text: Signal<String>,
    /// What the folded line says.
    #[prop(into)]
    brief: Signal<String>,
    /// The name of the button that closes it. Without one, the children have such a button.
    #[prop(into)]
    close_label: Signal<Option<Text<'static>>>,
    #[prop(into)] on_close: Callback<()>,
    children: Children,
) -> impl IntoView {
    let is_open = Memo::new(move |_| is_open.get());
    let close_label = Memo::new(move |_| close_label.get().map(t));
    let close =
        move || close_label.get().map(|label| view! { <IconButton glyph=Glyph::Close label on_press=on_close /> });
    let class = move || match (is_open.get(), play.panels.is_folded()) {
        (false, _) => format!("{class} sheet"),
        (true, false) => format!("{class} sheet open"),
        (true, true) => format!("{class} sheet open folded"),
    };
    let room = move || (LONGEST_TEXT / text.read().chars().count().max(1) as f32).sqrt().to_string();
    view! {
        <div class=class style=("--room", room)>
            <div class="whole">{children()}</div>
            <Show when=move || is_open.get()>
                <Show when=move || play.panels.is_folded()>
                    <div class="brief">
                        <Button kind=Kind::Quiet on_press=move || play.panels.unfold()>{move || brief.get()}</Button>
                    </div>
                </Show>
                {close}
            </Show>
        </div>
    }
}

/// Back closes a panel for as long as this is in the view.
#[component]
pub fn ClosedByBack(#[prop(into)] on_close: Callback<()>) -> impl IntoView {
    use_state().back.closes(on_close);
}
