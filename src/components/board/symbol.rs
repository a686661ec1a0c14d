use leptos::{either::Either, prelude::*};
use ninefold_engine::{Digit, Symbols};
use ninefold_sheet::symbol_path;

/// A digit, or the shape or the letter that stands for it.
#[component]
pub fn Symbol(digit: Digit, symbols: Symbols) -> impl IntoView {
    if symbols == Symbols::Shapes {
        Either::Left(
            view! { <svg class="symbol" viewBox="12 12 76 76" aria-hidden="true"><path d=symbol_path(digit) /></svg> },
        )
    } else {
        Either::Right(symbols.of(digit))
    }
}
