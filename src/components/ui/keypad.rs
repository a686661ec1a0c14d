use leptos::prelude::*;
use ninefold_engine::{Digit, Size};

/// A key for each digit, so that a phone's own keyboard never has to open. The children follow them.
#[component]
pub fn Keypad<Key: IntoView + 'static>(
    #[prop(into)] size: Signal<Size>,
    key: impl Fn(Digit) -> Key + Send + 'static,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let size = Memo::new(move |_| size.get());
    view! {
        <div class=move || format!("keypad keys-{}", size.get().side())>
            {move || size.get().digits().iter().map(&key).collect_view()}
            {children.map(|children| children())}
        </div>
    }
}
