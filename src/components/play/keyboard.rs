//! Which key presses are the game's.

use crate::platform::{dom, keyboard::Keystroke};
use crate::state::{high_digits::HighDigits, keys::Command, play::Play};
use leptos::{ev, html, prelude::*};

/// The game starts with the focus. Its keys act while it has it, but not on a link. With the focus
/// nowhere, digits and arrows act too, and bring it back; letters never do.
pub fn listen(play: Play, game: NodeRef<html::Div>, high_digits: HighDigits, take_focus: Trigger) {
    game.on_load(|game| dom::focus(Some(game)));
    dom::listen(ev::keydown, move |event| {
        let stroke = Keystroke::from(&event);
        let is_unfocused = dom::focused().is_none();
        let is_in_game =
            if is_unfocused { play.panels.overlay().is_none() } else { dom::has_focus(game.get_untracked()) };
        if is_in_game && high_digits.take(&stroke, play.session.layout().size(), play.aids.symbols()) {
            return event.prevent_default();
        }
        let Some(command) = Command::of(&stroke) else { return };
        let is_ours = if is_unfocused {
            stroke.control || matches!(command, Command::Digit(..) | Command::Move { .. })
        } else {
            // Space belongs to a focused button.
            let others = if command == Command::NextMode { "a, button" } else { "a" };
            !dom::is_within(&event, others)
        };
        if is_in_game && is_ours {
            event.prevent_default();
            play.run(command);
            if is_unfocused || matches!(command, Command::Move { .. }) {
                take_focus.notify();
            }
        }
    });
}
