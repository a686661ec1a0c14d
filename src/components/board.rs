//! The one board that draws play, the solver, hints and lessons.

use super::board_markup;
use super::pieces::{Getter, live};
use crate::platform::dom;
use crate::state::cell_view::{BoardView, CellView, Flag};
use crate::state::play::Press;
use leptos::{ev::PointerEvent, prelude::*};
use ninefold_engine::{Cell, Link};

/// What makes a board a grid that takes focus and presses, and not just a table.
#[derive(Clone, Copy)]
pub struct Interaction {
    pub cursor: RwSignal<Cell>,
    pub on_press: Callback<(Cell, Press)>,
}

/// Each cell has signals of its own, so a move touches only the cells that it changes.
#[derive(Clone, Copy)]
struct CellSignals {
    look: RwSignal<CellView>,
    /// The same without highlights, which sweep over many cells and change only their class.
    view: RwSignal<CellView>,
}

impl CellSignals {
    fn new(shown: &CellView) -> Self {
        Self { look: RwSignal::new(*shown), view: RwSignal::new(shown.without_highlights()) }
    }

    fn show(self, shown: &CellView) {
        if self.look.get_untracked() != *shown {
            self.look.set(*shown);
            if self.view.get_untracked() != shown.without_highlights() {
                self.view.set(shown.without_highlights());
            }
        }
    }
}

/// Moves the keyboard's focus to the cell under the cursor.
pub fn focus_cell(cell: Cell) {
    dom::focus(&format!("[role=grid] > :nth-child({}) > :nth-child({})", cell.row() + 1, cell.column() + 1));
}

pub fn board(
    label: &'static str,
    view: Getter<BoardView>,
    links: Getter<Vec<Link>>,
    interaction: Option<Interaction>,
) -> AnyView {
    let view = move || {
        let mut view = view();
        view.flag(interaction.map(|interaction| interaction.cursor.get()).into_iter().collect(), Flag::Cursor);
        view
    };
    let cells: Vec<_> = Cell::all().zip(untrack(&view).iter().map(CellSignals::new)).collect();
    let signals = cells.clone();
    Effect::new(move || signals.iter().zip(view().iter()).for_each(|((_, signals), shown)| signals.show(shown)));
    let row = |cells: &[(Cell, CellSignals)]| {
        let cells: Vec<_> = cells.iter().map(|&(cell, signals)| board_cell(cell, signals, interaction)).collect();
        view! { <div class="row" role="row">{cells}</div> }.into_any()
    };
    let is_dragging = StoredValue::new(false);
    let on_pointer = move |event: PointerEvent| {
        let is_down = event.type_() == "pointerdown";
        is_dragging.set_value(event.buttons() == 1 && (is_down || is_dragging.get_value()));
        let Some(Interaction { cursor, on_press }) = interaction.filter(|_| is_dragging.get_value()) else { return };
        let is_adding = event.shift_key() || event.ctrl_key() || event.meta_key();
        match cell_at(&event, is_down) {
            Some(cell) if is_down => on_press.run((cell, if is_adding { Press::Toggle } else { Press::Tap })),
            Some(cell) if cell != cursor.get() => on_press.run((cell, Press::Drag)),
            _ => {}
        }
    };
    view! {
        <div class="board-frame">
            <div
                class="board"
                role=if interaction.is_some() { "grid" } else { "table" }
                aria-label=label
                aria-multiselectable=interaction.map(|_| "true")
                on:pointerdown=on_pointer
                on:pointermove=on_pointer
            >
                {cells.chunks(9).map(row).collect::<Vec<_>>()}
            </div>
            <div class="links" aria-hidden="true" inner_html=live(move || board_markup::links(&links()))></div>
        </div>
    }
    .into_any()
}

/// A drag takes a cell only well inside it, so that a shaky tap or a diagonal takes no neighbour.
fn cell_at(event: &PointerEvent, anywhere: bool) -> Option<Cell> {
    let (across, down) = dom::pointer_position(event)?;
    let line = |share: f64| {
        (share >= 0.0 && (anywhere || ((share * 9.0).fract() - 0.5).abs() < 0.38)).then_some((share * 9.0) as usize)
    };
    Cell::from_row_column(line(down)?, line(across)?)
}

fn board_cell(cell: Cell, CellSignals { look, view }: CellSignals, interaction: Option<Interaction>) -> AnyView {
    let content = Memo::new(move |_| board_markup::cell(&view.read()));
    let on_focus = move |_| {
        if let Some(Interaction { on_press, .. }) = interaction.filter(|interaction| interaction.cursor.get() != cell) {
            on_press.run((cell, Press::Focus));
        }
    };
    view! {
        <div
            role=if interaction.is_some() { "gridcell" } else { "cell" }
            class=live(move || look.read().classes())
            tabindex=live(move || interaction.map(|_| if view.read().has(Flag::Cursor) { "0" } else { "-1" }.to_owned()))
            aria-label=live(move || Some(view.read().description(cell)))
            aria-selected=live(move || interaction.map(|_| view.read().has(Flag::Selected).to_string()))
            aria-invalid=live(move || view.read().has(Flag::Conflict).then(|| "true".to_owned()))
            inner_html=live(move || content.get())
            on:focus=on_focus
        ></div>
    }
    .into_any()
}

pub fn thumbnail(label: String, view: &BoardView) -> AnyView {
    view! { <div class="board-frame"><div class="board" role="img" aria-label=label inner_html=board_markup::still(view)></div></div> }.into_any()
}
