use super::pad::UndoButton;
use crate::components::ui::{Button, Keypad, Kind, Notice, Tone};
use crate::state::editor::{Editor, Tool};
use leptos::prelude::*;
use ninefold_engine::{Digit, Size};
use ninefold_text::{Text, t};

/// In place of the digit keys: the grid's size and diagonals, and the tools that draw regions and cages.
#[component]
pub fn DrawingTools(editor: Editor) -> impl IntoView {
    let drawing = Memo::new(move |_| editor.drawing().unwrap_or_default());
    let size = move |&size: &Size| {
        view! {
            <Button pressed=move || Some(editor.layout().size() == size) on_press=move || editor.set_size(size)>
                {size.to_string()}
            </Button>
        }
    };
    let tool = move |(tool, name): (Tool, Text<'static>)| {
        view! {
            <Button pressed=move || Some(drawing.get().tool == tool) on_press=move || editor.choose_tool(tool)>
                {t(name)}
            </Button>
        }
    };
    let sum_key = move |digit: Option<Digit>| {
        view! {
            <Button repeats=true on_press=move || editor.type_sum(digit)>
                <b>{digit.map_or(0, Digit::get).to_string()}</b>
            </Button>
        }
    };
    let draws_cages = move || drawing.get().tool == Tool::Cages;
    let has_something_to_remove =
        move || if draws_cages() { drawing.get().original.is_some() } else { editor.layout().has_regions() };
    let remove = move || if draws_cages() { editor.remove_cage() } else { editor.remove_regions() };
    view! {
        <div class="entry-pad drawing-tools">
            <div class="segments" role="group" aria-label=t(Text::SizeOfGrid)>
                {Size::ALL.iter().map(size).collect_view()}
            </div>
            <Button on_press=move || editor.stop_drawing()>{t(Text::DoneDrawing)}</Button>
            <div class="segments" role="group" aria-label=t(Text::WhatToDraw)>
                {[(Tool::Cages, Text::Cages), (Tool::Regions, Text::Regions)].map(tool)}
            </div>
            <div class="segments">
                <Button pressed=move || Some(editor.layout().has_diagonals()) on_press=move || editor.toggle_diagonals()>
                    {t(Text::Diagonals)}
                </Button>
            </div>
            <div class="prompt">
                <p role="status">{move || drawing.get().prompt(editor.layout().size())}</p>
                <UndoButton editor />
            </div>
            <Show when=draws_cages>
                <Keypad size=Size::Nine key=move |digit| sum_key(Some(digit))>{sum_key(None)}</Keypad>
            </Show>
            <div class="actions offers">
                <Button kind=Kind::Primary disabled=move || !drawing.get().is_ready() on_press=move || editor.finish_shape()>
                    {move || t(if draws_cages() { Text::MakeCage } else { Text::MakeRegion })}
                </Button>
                <Button disabled=move || drawing.get().cells.is_empty() on_press=move || editor.deselect()>
                    {t(Text::Deselect)}
                </Button>
                <Button disabled=move || !has_something_to_remove() on_press=remove>
                    {move || t(if draws_cages() { Text::RemoveCage } else { Text::BackToBoxes })}
                </Button>
            </div>
        </div>
        <Notice tone=Tone::Error text=move || drawing.get().fault() />
    }
}
