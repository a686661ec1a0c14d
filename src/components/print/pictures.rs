use crate::components::picture::PictureDialog;
use crate::components::ui::{Glyph, IconButton};
use crate::state::print::PrintState;
use leptos::prelude::*;
use ninefold_text::{PrintText, Text, t};

/// The batch's puzzles as pictures, from the one at the place that `pictured` holds.
#[component]
pub fn Pictures(print: PrintState, pictured: RwSignal<Option<usize>>) -> impl IntoView {
    let index = move || pictured.get().unwrap_or(0).min(print.batches.count().saturating_sub(1));
    view! {
        <Show when=move || pictured.read().is_some()>
            <PictureDialog
                subject=move || print.export.picture_subject(index())
                on_taken=move || untrack(|| print.batches.note_picture_taken())
                on_close=move || pictured.set(None)
            >
                <div class="pager">
                    <IconButton
                        glyph=Glyph::Previous
                        label=PrintText::PreviousPuzzle
                        repeats=true
                        disabled=move || index() == 0
                        on_press=move || pictured.set(Some(index() - 1))
                    />
                    <span role="status">{move || t(Text::PuzzleNumber { number: &print.pages.number(index()) })}</span>
                    <IconButton
                        glyph=Glyph::Next
                        label=PrintText::NextPuzzle
                        repeats=true
                        disabled=move || print.batches.count() <= index() + 1
                        on_press=move || pictured.set(Some(index() + 1))
                    />
                </div>
            </PictureDialog>
        </Show>
    }
}
