use super::pad::UndoButton;
use crate::components::ui::{Button, Keypad, Kind, Notice, Tone};
use crate::state::editor::{self, Drawing, Editor};
use leptos::prelude::*;
use ninefold_engine::{Digit, Rule, Size};
use ninefold_text::{Text, t};

/// In place of the digit keys: the grid's size, its rules, and a tool for each rule whose clues are drawn.
#[component]
pub fn DrawingTools(editor: Editor) -> impl IntoView {
    let tools = editor.tools;
    let drawing = Memo::new(move |_| tools.drawing().unwrap_or_else(|| Drawing::new(editor::tools()[0])));
    let size = move |&size: &Size| {
        view! {
            <Button pressed=move || Some(editor.layout().size() == size) on_press=move || tools.set_size(size)>
                {size.to_string()}
            </Button>
        }
    };
    let tool = move |rule: Rule| {
        view! {
            <Button pressed=move || Some(drawing.read().rule == rule) on_press=move || tools.choose(rule)>
                {rule.label()}
            </Button>
        }
    };
    let switch = move |rule: Rule| {
        view! {
            <Button pressed=move || Some(editor.layout().has(rule)) on_press=move || tools.toggle(rule)>
                {rule.label()}
            </Button>
        }
    };
    let number_key = move |digit: Option<Digit>| {
        view! {
            <Button repeats=true on_press=move || tools.type_digit(digit)>
                <b>{digit.map_or(0, Digit::get).to_string()}</b>
            </Button>
        }
    };
    view! {
        <div class="entry-pad drawing-tools">
            <div class="segments" role="group" aria-label=t(Text::SizeOfGrid)>
                {Size::ALL.iter().map(size).collect_view()}
            </div>
            <Button on_press=move || tools.finish_and_close()>{t(Text::DoneDrawing)}</Button>
            <div class="rule-choices">
                <div class="segments" role="group" aria-label=t(Text::WhatToDraw)>
                    {editor::tools().into_iter().map(tool).collect_view()}
                </div>
                <div class="segments" role="group" aria-label=t(Text::RulesOfGrid)>
                    {editor::switches().map(switch).collect_view()}
                </div>
            </div>
            <div class="prompt">
                <p role="status">{move || drawing.read().prompt(editor.layout().size())}</p>
                <UndoButton editor />
            </div>
            <Show when=move || drawing.read().takes_number()>
                <Keypad size=Size::Nine key=move |digit| number_key(Some(digit))>{number_key(None)}</Keypad>
            </Show>
            <div class="actions offers">
                <Button kind=Kind::Primary disabled=move || !drawing.read().is_ready() on_press=move || tools.finish()>
                    {move || t(drawing.read().words().finish)}
                </Button>
                <Button disabled=move || drawing.read().cell_set().is_empty() on_press=move || tools.deselect()>
                    {t(Text::Deselect)}
                </Button>
                <Button
                    disabled=move || drawing.read().removed_from(&editor.layout()).is_none()
                    on_press=move || tools.remove()
                >
                    {move || t(drawing.read().words().remove)}
                </Button>
            </div>
        </div>
        <Notice tone=Tone::Error text=move || drawing.read().fault.clone() />
    }
}
