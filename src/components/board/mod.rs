//! The one board that draws play, the solver, hints and lessons, in any shape.

mod cell;
mod lines;
mod picture;
mod pointer;
#[cfg(all(test, target_arch = "wasm32"))]
mod tests;

pub use picture::BoardPicture;

use crate::platform::dom;
use crate::state::board_view::{BoardView, Flag, Press};
use cell::{BoardCell, CellSignals};
use leptos::{html, prelude::*};
use lines::{Arrows, Labels, Lines};
use ninefold_sheet::Shape;
use ninefold_text::{Text, t};

/// What makes a board a grid that takes focus and presses, and not just a table. Cells are
/// numbered in reading order.
#[derive(Clone, Copy)]
pub struct Interaction {
    pub cursor: Signal<usize>,
    pub on_press: Callback<(usize, Press)>,
    pub selects_several: Signal<bool>,
    /// Brings the focus to the cursor.
    pub take_focus: Trigger,
}

#[component]
pub fn Board(
    label: Text<'static>,
    #[prop(into)] view: Signal<BoardView>,
    #[prop(default = Shape::classic())] shape: Shape,
    #[prop(optional)] interaction: Option<Interaction>,
) -> impl IntoView {
    let (size, grid) = (shape.size(), NodeRef::<html::Div>::new());
    let view = move || {
        let mut view = view.get();
        if let Some(interaction) = interaction {
            view.cells[interaction.cursor.get()].flags |= Flag::Cursor;
        }
        view
    };
    let first = untrack(view);
    let cells = StoredValue::new(first.cells.iter().copied().map(CellSignals::new).collect::<Vec<_>>());
    let (arrows, is_labelled) = (RwSignal::new(first.arrows.clone()), RwSignal::new(first.is_labelled));
    let accent = RwSignal::new(first.accent);
    // One effect hands the view out, so that a move wakes only the cells that it changes.
    Effect::new(move |before: Option<BoardView>| {
        let (before, view) = (before.unwrap_or_else(|| first.clone()), view());
        for ((signals, before), shown) in cells.read_value().iter().zip(&before.cells).zip(&view.cells) {
            signals.show(before, shown);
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
        view
    });
    if let Some(Interaction { cursor, take_focus, .. }) = interaction {
        let focus_cursor = move || dom::focus(cells.read_value()[cursor.get_untracked()].node.get_untracked());
        Effect::watch(move || take_focus.track(), move |(), _, _| focus_cursor(), false);
        Effect::new(move || {
            cursor.track();
            if dom::has_focus(grid.get_untracked()) {
                focus_cursor();
            }
        });
    }
    let on_pointer = pointer::follow(size, interaction);
    let stored_shape = StoredValue::new(shape.clone());
    let cell = |index| view! { <BoardCell index signals=cells.read_value()[index] shape=stored_shape interaction /> };
    let row = |row: usize| {
        view! {
            <div class="row" role="row">
                {(row * size..(row + 1) * size).map(cell).collect_view()}
            </div>
        }
    };
    view! {
        <div class=frame_class(&shape) class:labelled=is_labelled>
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
            >
                {(0..size).map(row).collect_view()}
            </div>
            <Lines shape=shape.clone() />
            <Arrows size arrows=arrows.read_only() />
            <Show when=move || is_labelled.get()>
                <Labels size />
            </Show>
        </div>
    }
}

/// The page's policy allows no `style` attribute, so the size reaches the CSS as a class.
fn frame_class(shape: &Shape) -> String {
    let caged = if shape.sums().next().is_some() { " caged" } else { "" };
    format!("board-frame size-{}{caged}", shape.size())
}
