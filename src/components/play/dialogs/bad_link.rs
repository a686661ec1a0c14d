use crate::components::ui::{Button, Dialog, Kind};
use crate::state::{Page, play::Play, use_state};
use leptos::prelude::*;
use ninefold_engine::{NotAPuzzle, Worksheet};
use ninefold_game::link::LinkError;
use ninefold_text::{Text, t};

#[component]
pub fn BadLinkDialog(play: Play, #[prop(into)] error: Signal<Option<LinkError>>) -> impl IntoView {
    let state = use_state();
    let close = move || {
        play.panels.close_overlay();
        play.opener.go_home();
    };
    let way_on = move || match error.get()? {
        LinkError::NotAPuzzle(_, NotAPuzzle::Undecided) => Some(t(Text::LookInSolve)),
        LinkError::NotAPuzzle(..) => Some(t(Text::FindTheSlip)),
        LinkError::Position(_) => Some(t(Text::PlayFromStart)),
        _ => None,
    };
    let go_on = move || match error.get() {
        Some(LinkError::NotAPuzzle(setup, _)) => {
            state.solver().examine(Worksheet::from(*setup));
            state.navigator.go(&Page::Solve.path());
        }
        Some(LinkError::Position(setup)) => play.opener.play_sheet(&Worksheet::from(*setup)),
        _ => {}
    };
    view! {
        <Dialog title=Text::LinkDidNotOpen on_close=close>
            <p class="error">{move || error.get().map(|error| error.to_string())}</p>
            <p>{t(Text::OwnGameIntact)}</p>
            <Show when=move || way_on().is_some()>
                <Button kind=Kind::Primary on_press=go_on>{way_on}</Button>
            </Show>
        </Dialog>
    }
}
