use crate::components::board::{Board, Interaction};
use crate::components::ui::{Button, Glyph, Icon, Keypad};
use crate::platform::{dom, keyboard::Keystroke};
use crate::state::solve::Solver;
use leptos::{ev::KeyboardEvent, prelude::*};
use ninefold_engine::{Cell, Digit};
use ninefold_text::{Text, t};

#[component]
pub fn EntryGrid(solver: Solver) -> impl IntoView {
    let interaction = Interaction {
        cursor: Signal::derive(move || solver.cursor().index()),
        on_press: Callback::new(move |(index, _)| solver.move_to(Cell::new(index).unwrap_or(Cell::FIRST))),
        selects_several: false.into(),
        take_focus: Trigger::new(),
    };
    let on_key = move |event: KeyboardEvent| {
        if dom::is_within(&event, "[role=grid]") && solver.take_key(&Keystroke::from(&event)) {
            event.prevent_default();
        }
    };
    let key = move |digit: Digit| {
        view! {
            <Button repeats=true on_press=move || solver.type_cell(Some(digit))>
                <b>{digit.to_string()}</b>
            </Button>
        }
    };
    view! {
        <section class="stack entry" on:keydown=on_key>
            <h2>{t(Text::TypeItIn)}</h2>
            <Board label=Text::PuzzleToSolve view=move || solver.entry_view() interaction />
            <Keypad key />
            <Button repeats=true on_press=move || solver.type_cell(None)>
                <Icon glyph=Glyph::Erase />
                {t(Text::Blank)}
            </Button>
        </section>
    }
}
