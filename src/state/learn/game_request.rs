use crate::state::{State, play::Opener, use_state};
use leptos::prelude::*;

/// A new game that is asked for from a page of Learn. Leaving that page gives it up.
#[derive(Clone, Copy)]
pub struct GameRequest {
    state: State,
    /// Play's state is not built for a page that is only read.
    has_asked: RwSignal<bool>,
}

impl GameRequest {
    pub fn new() -> Self {
        let request = Self { state: use_state(), has_asked: RwSignal::new(false) };
        on_cleanup(move || {
            if untrack(|| request.is_waiting()) {
                request.state.play().opener.stop_making_game();
            }
        });
        request
    }

    /// What makes the game.
    pub fn ask(self) -> Opener {
        self.has_asked.set(true);
        *self.state.play().opener
    }

    pub fn is_waiting(self) -> bool {
        self.has_asked.get() && self.state.play().opener.is_making_game()
    }
}
