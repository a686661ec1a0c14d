use leptos::prelude::*;
use ninefold_engine::Digit;

/// A key for each digit, so that a phone's own keyboard never has to open.
#[component]
pub fn Keypad<Key: IntoView>(key: impl Fn(Digit) -> Key) -> impl IntoView {
    view! { <div class="keypad">{Digit::all().map(key).collect_view()}</div> }
}
