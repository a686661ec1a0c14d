use crate::components::ui::{Button, Kind, Waiting};
use crate::state::{picture::Picture, play::Play, use_state};
use leptos::prelude::*;
use ninefold_text::{PrintText, Text, t};

/// A picture of the result, over the puzzle as it began.
#[component]
pub fn ResultCard(play: Play) -> impl IntoView {
    let subject = Signal::derive(move || Some(play.results.card(play.aids.symbols())));
    let picture = Picture::new(subject, false, Callback::new(drop), use_state().notices);
    let is_waiting = move || picture.files.current().is_none();
    let share = move || play.results.share_result(picture.files.current().as_ref().map(|files| &files.png[..]));
    view! {
        <div class="picture-preview">
            <div
                role="img"
                aria-label=move || play.results.shared_text()
                inner_html=move || picture.files.latest().map(|files| files.svg.clone()).unwrap_or_default()
            ></div>
        </div>
        <div class="actions picture-ways">
            <Button kind=Kind::Primary on_press=share>{t(Text::ShareWithLink)}</Button>
            <Button disabled=is_waiting on_press=move || picture.download_png()>{t(PrintText::DownloadPng)}</Button>
            <Button disabled=is_waiting on_press=move || picture.copy()>{t(PrintText::CopyPicture)}</Button>
        </div>
        <Waiting query=picture.files text=PrintText::DrawingPicture />
    }
}
