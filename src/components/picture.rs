//! Taking a grid away as a picture, from any page.

use super::ui::{Button, Dialog, Kind, Waiting};
use crate::state::picture::{Picture, PictureSubject};
use crate::state::use_state;
use leptos::prelude::*;
use ninefold_text::{PrintText, Text, t};

/// The children stand above the picture.
#[component]
pub fn PictureDialog(
    #[prop(into)] subject: Signal<Option<PictureSubject>>,
    #[prop(into)] on_close: Callback<()>,
    /// Called when a file has been downloaded or copied.
    #[prop(default = Callback::new(drop), into)]
    on_taken: Callback<()>,
    #[prop(optional)] starts_solved: bool,
    /// Whether the solution can be taken but not seen, as it would spoil a game.
    #[prop(optional)]
    hides_solution: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let picture = Picture::new(subject, starts_solved, on_taken, use_state().notices);
    let is_hidden = move || hides_solution && picture.is_solved();
    // A solution that was drawn a moment ago must not show under "Puzzle" either.
    let svg = move || if hides_solution { picture.files.current() } else { picture.files.latest() };
    let is_waiting = move || picture.files.current().is_none();
    let has_solution = move || subject.read().as_ref().is_none_or(|subject| subject.puzzle.has_solution());
    let side = move |is_solved, name: String| {
        view! {
            <Button pressed=move || Some(picture.is_solved() == is_solved) on_press=move || picture.show_solved(is_solved)>
                {name}
            </Button>
        }
    };
    view! {
        <Dialog title=PrintText::SavePicture on_close>
            <div class="actions picture-choice">
                <div class="segments grow" role="group" aria-label=t(PrintText::WhatToDraw)>
                    {side(false, t(Text::Puzzle))}
                    <Show when=has_solution>{side(true, t(PrintText::Solution))}</Show>
                </div>
                {children.map(|children| children())}
            </div>
            <div class="picture-preview">
                <Show when=move || !is_hidden() fallback=|| view! { <p class="muted">{t(PrintText::SolutionHidden)}</p> }>
                    <div
                        role="img"
                        aria-label=t(PrintText::Picture)
                        class:stale=is_waiting
                        inner_html=move || svg().map(|files| files.svg.clone()).unwrap_or_default()
                    ></div>
                </Show>
            </div>
            <div class="actions picture-ways">
                <Button kind=Kind::Primary disabled=is_waiting on_press=move || picture.download_png()>
                    {t(PrintText::DownloadPng)}
                </Button>
                <Button disabled=is_waiting on_press=move || picture.download_svg()>{t(PrintText::DownloadSvg)}</Button>
                <Button disabled=is_waiting on_press=move || picture.copy()>{t(PrintText::CopyPicture)}</Button>
            </div>
            <Waiting query=picture.files text=PrintText::DrawingPicture />
        </Dialog>
    }
}
