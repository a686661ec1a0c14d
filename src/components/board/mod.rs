//! The one board that draws play, the solver, hints and lessons, in any shape.

mod cell;
mod figures;
mod lines;
mod picture;
mod pointer;
mod symbol;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;
mod zoom;

pub use lines::{Lines, RulePicture};
pub use picture::BoardPicture;
pub use symbol::Symbol;
pub use zoom::ZoomButton;

use crate::platform::dom;
use crate::state::board_view::{BoardView, Flag, Press};
use cell::{BoardCell, CellSignals};
use leptos::{html, prelude::*};
use lines::{Arrows, Bands, Labels};
use ninefold_engine::{Candidate, Cell, Layout, Point, Size};
use ninefold_text::{Text, t};
use std::collections::HashMap;

/// What makes a board a grid that takes focus and presses, and not just a table.
#[derive(Clone, Copy)]
pub struct Interaction {
    pub cursor: Signal<Cell>,
    pub on_press: Callback<(Cell, Press)>,
    /// Hears of the note or candidate that is nearest to a tap.
    pub on_candidate: Option<Callback<Candidate>>,
    /// Hears where a tap or a drag has ended, in the grid or around it; or `None`, if the browser has taken it over.
    pub on_lift: Option<Callback<Option<Point>>>,
    pub selects_several: Signal<bool>,
    /// Brings the focus to the cursor.
    pub take_focus: Trigger,
}

#[component]
pub fn Board(
    label: Text<'static>,
    #[prop(into)] view: Signal<BoardView>,
    #[prop(optional)] interaction: Option<Interaction>,
    /// Whether a large board is enlarged.
    #[prop(default = false.into(), into)]
    zoom: Signal<bool>,
) -> impl IntoView {
    let (frame, grid) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let view = move || {
        let mut view = view.get();
        if let Some(interaction) = interaction {
            view.cells[interaction.cursor.get()].flags |= Flag::Cursor;
        }
        view
    };
    let first = untrack(view);
    let (arrows, is_labelled) = (RwSignal::new(first.arrows.clone()), RwSignal::new(first.is_labelled));
    let (accent, layout) = (RwSignal::new(first.accent), RwSignal::new(first.layout.clone()));
    let size = Memo::new(move |_| layout.read().size());
    let is_zoomed = Memo::new(move |_| size.get().is_large() && zoom.get());
    zoom::follow(frame, move || is_zoomed.get().then(view));
    // The cells that are drawn get their signals with their rows.
    let (shown, cells) = (StoredValue::new(first), StoredValue::new(HashMap::<Cell, CellSignals>::new()));
    // One effect hands the view out, so that a move wakes only the cells that it changes.
    Effect::new(move || {
        let (view, mut before) = (view(), shown.write_value());
        cells.read_value().iter().for_each(|(&cell, signals)| signals.show(&before.cells[cell], &view.cells[cell]));
        if view.layout != before.layout {
            layout.set(view.layout.clone());
        }
        if view.arrows != before.arrows {
            arrows.set(view.arrows.clone());
        }
        if view.accent != before.accent {
            accent.set(view.accent);
        }
        if view.is_labelled != before.is_labelled {
            is_labelled.set(view.is_labelled);
        }
        *before = view;
    });
    let signals_of = move |cell| cells.read_value().get(&cell).copied();
    if let Some(Interaction { cursor, take_focus, .. }) = interaction {
        let focus_cursor =
            move || dom::focus(signals_of(cursor.get_untracked()).and_then(|own| own.node.get_untracked()));
        Effect::watch(move || take_focus.track(), move |(), _, _| focus_cursor(), false);
        Effect::new(move || {
            cursor.track();
            if dom::has_focus(grid.get_untracked()) {
                focus_cursor();
                // A zoomed board is taller than the window.
                dom::reveal(dom::focused().filter(|cell| cell.matches(":focus-visible") == Ok(true)));
            }
        });
    }
    let on_pointer = pointer::follow(size, interaction);
    let on_release = pointer::pick_candidate(size, interaction, signals_of);
    let on_lift = pointer::await_lift(size, grid, interaction);
    let cell = move |cell: Cell| {
        let signals = CellSignals::new(shown.read_value().cells[cell]);
        cells.write_value().insert(cell, signals);
        view! { <BoardCell cell signals layout=layout.read_only() interaction /> }
    };
    let row = move |cells: Vec<Cell>| view! { <div class="row" role="row">{cells.into_iter().map(cell).collect_view()}</div> };
    view! {
        <div
            node_ref=frame
            class=move || frame_class(&layout.read(), is_labelled.get(), is_zoomed.get())
            on:pointerdown=on_lift
            on:pointerup=on_lift
            on:pointerleave=on_lift
            on:pointercancel=on_lift
        >
            <div
                node_ref=grid
                class=move || accent.get().map_or("board".into(), |digit| format!("board accent-{digit}"))
                role=if interaction.is_some() { "grid" } else { "table" }
                aria-label=t(label)
                aria-multiselectable=move || {
                    interaction.map(|interaction| interaction.selects_several.get().to_string())
                }
                on:pointerdown=on_pointer
                on:pointermove=on_pointer
                on:pointercancel=on_pointer
                on:pointerup=move |event| {
                    on_pointer(event.clone());
                    on_release(event);
                }
            >
                {move || view! { <Bands layout=layout.get() /> }}
                {move || {
                    cells.write_value().clear();
                    rows(size.get()).map(row).collect_view()
                }}
            </div>
            {move || view! { <Lines layout=layout.get() /> }}
            <Arrows layout=layout.read_only() arrows=arrows.read_only() />
            <Show when=move || is_labelled.get() || is_zoomed.get()>
                {move || view! { <Labels size=size.get().side() /> }}
            </Show>
        </div>
    }
}

fn rows(size: Size) -> impl Iterator<Item = Vec<Cell>> {
    (0..size.side()).map(move |row| size.cells().iter().filter(|cell| cell.row() == row).collect())
}

/// The page's policy allows no `style` attribute, so the size reaches the CSS as a class.
fn frame_class(layout: &Layout, is_labelled: bool, is_zoomed: bool) -> String {
    let classes = [
        (!layout.has_boxes(), " irregular"),
        (layout.has_labels(), " corner-labels"),
        (layout.has_margin(), " margined"),
        (layout.size().is_large(), " large"),
        (is_labelled || is_zoomed, " labelled"),
        (is_zoomed, " zoomed"),
    ];
    let own: String = classes.into_iter().filter_map(|(has, class)| has.then_some(class)).collect();
    format!("board-frame size-{}{own}", layout.size().side())
}
