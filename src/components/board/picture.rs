use super::cell::{CellMarks, cell_class};
use super::{Bands, Lines, frame_class, rows};
use crate::state::board_view::BoardView;
use leptos::prelude::*;
use ninefold_engine::Cell;

/// A board that never changes, without the cost of a signal for each cell.
#[component]
pub fn BoardPicture(label: String, view: BoardView) -> impl IntoView {
    let cell = |cell: Cell| {
        let shown = &view.cells[cell];
        view! {
            <div class=cell_class(shown)>
                <div class="marks">
                    <CellMarks marks=shown.marks />
                </div>
            </div>
        }
    };
    let row = |cells: Vec<Cell>| view! { <div class="row">{cells.into_iter().map(cell).collect_view()}</div> };
    let rows = rows(view.layout.size()).map(row).collect_view();
    view! {
        <div class=frame_class(&view.layout, false, false)>
            <div class="board" role="img" aria-label=label><Bands layout=view.layout.clone() />{rows}</div>
            <Lines layout=view.layout.clone() />
        </div>
    }
}
