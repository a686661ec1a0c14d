use crate::components::ui::{Button, Glyph, Icon, IconButton, Keypad};
use crate::state::editor::{Editor, Layer};
use leptos::{ev::MouseEvent, prelude::*};
use ninefold_engine::{Digit, Symbols};
use ninefold_text::{Text, t};

#[component]
pub fn Pad(editor: Editor, symbols: Memo<Symbols>, take_focus: Trigger) -> impl IntoView {
    // After a click or a tap, typing goes on in the grid. Someone who tabbed here stays here.
    let back_to_grid = move |event: MouseEvent| {
        if event.detail() > 0 {
            take_focus.notify();
        }
    };
    let key = move |digit: Digit| {
        view! {
            <Button repeats=true on_press=move || editor.typing.press_pad(digit)>
                <b>{move || symbols.get().of(digit)}</b>
            </Button>
        }
    };
    view! {
        <div
            class="entry-pad"
            class:of-entries=move || editor.typing.layer() == Layer::Entries
            class:of-notes=move || editor.typing.layer() == Layer::Notes
            on:click=back_to_grid
        >
            <Keypad size=move || editor.layout().size() key />
            <div class="segments" role="group" aria-label=t(Text::WhatKeysWrite)>
                <LayerButton editor layer=Layer::Givens name=Text::Givens />
                <LayerButton editor layer=Layer::Entries name=Text::MyEntries />
                <LayerButton editor layer=Layer::Notes name=Text::ModeCentre />
            </div>
            <Button repeats=true on_press=move || editor.typing.type_blank()>
                <Icon glyph=Glyph::Space />
                {t(Text::Blank)}
            </Button>
            <IconButton glyph=Glyph::Erase label=Text::Backspace repeats=true on_press=move || editor.typing.take_back() />
            <UndoButton editor />
        </div>
    }
}

#[component]
fn LayerButton(editor: Editor, layer: Layer, name: Text<'static>) -> impl IntoView {
    view! {
        <Button pressed=move || Some(editor.typing.layer() == layer) on_press=move || editor.typing.set_layer(layer)>
            {t(name)}
        </Button>
    }
}

#[component]
pub fn UndoButton(editor: Editor) -> impl IntoView {
    view! {
        <IconButton
            glyph=Glyph::Undo
            label=Text::UndoChange
            repeats=true
            disabled=move || !editor.can_undo()
            on_press=move || editor.undo()
        />
    }
}
