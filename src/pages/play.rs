use crate::components::PlayBoard;
use crate::state::state;
use leptos::prelude::*;
use leptos_router::hooks::use_location;

#[component]
pub fn PlayPage() -> impl IntoView {
    let (play, fragment) = (state().play, use_location().hash);
    // The first call is not left to the effect, so that a link's puzzle is in the first paint.
    let first = fragment.get_untracked();
    untrack(|| play.arrive(&first));
    Effect::new(move |previous: Option<String>| {
        let current = fragment.get();
        if current != *previous.as_ref().unwrap_or(&first) {
            untrack(|| play.follow(&current));
        }
        current
    });
    super::page("Play Sudoku", vec![view! { <h1 class="unseen">"Play Sudoku"</h1> }.into_any(), PlayBoard().into_any()])
}
