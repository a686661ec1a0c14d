use super::button::Button;
use super::pieces::{group, labelled};
use leptos::prelude::*;
use ninefold_engine::Digit;

/// Nine buttons, so that a phone's own keyboard never has to open. `key` makes each one from its face.
pub fn keypad(key: &dyn Fn(Digit, AnyView) -> Button) -> AnyView {
    group("keypad", Digit::all().map(|digit| key(digit, labelled("b", "", &digit.to_string())).view()).collect())
}
