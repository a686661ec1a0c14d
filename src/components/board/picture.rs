use super::cell::{CellMarks, cell_class};
use super::{frame_class, lines::Lines};
use crate::state::board_view::{BoardView, CellView};
use leptos::prelude::*;
use ninefold_sheet::Shape;

/// A board that never changes, without the cost of a signal for each cell.
#[component]
pub fn BoardPicture(label: String, view: BoardView, #[prop(default = Shape::classic())] shape: Shape) -> impl IntoView {
    let cell = |shown: &CellView| {
        view! {
            <div class=cell_class(shown)>
                <div class="marks">
                    <CellMarks marks=shown.marks />
                </div>
            </div>
        }
    };
    let row = |cells: &[CellView]| view! { <div class="row">{cells.iter().map(cell).collect_view()}</div> };
    let rows = view.cells.chunks(shape.size()).map(row).collect_view();
    view! {
        <div class=frame_class(&shape)>
            <div class="board" role="img" aria-label=label>{rows}</div>
            <Lines shape=shape.clone() />
        </div>
    }
}
