use crate::state::learn::Figure;
use leptos::prelude::*;
use ninefold_course::Lesson;
use ninefold_engine::{Cell, CellSet, Diagram, Link, Role};

/// The drawing has ten units to a cell.
const GRID: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";

fn centre(cell: Cell) -> String {
    format!("{} {}", cell.column() * 10 + 5, cell.row() * 10 + 5)
}

/// The shape of a lesson's figure, without digits.
#[component]
pub fn Sketch(lesson: Lesson) -> impl IntoView {
    let Diagram { area, cells, marks, links } = Figure::of(lesson).map(|[idea, _]| idea.diagram()).unwrap_or_default();
    let marked = |role| marks.iter().filter(|mark| mark.1 == role).map(|mark| mark.0.cell).collect::<CellSet>();
    let (removed, placed) = (marked(Role::Removed), marked(Role::Placed));
    let pattern = (cells | marked(Role::Pattern) | marked(Role::Contrast)) - removed;
    let each =
        |cells: CellSet, shape: &str| cells.iter().map(|cell| format!("M{}{shape}", centre(cell))).collect::<String>();
    let join = |Link { from, to, .. }: &Link| format!("M{}L{}", centre(from.cell), centre(to.cell));
    let joins: String = links.iter().map(join).collect();
    view! {
        <svg class="sketch" viewBox="-1 -1 92 92" aria-hidden="true">
            <path class="area" d=each(area, "m-5-5h10v10h-10z") />
            <path class="grid" d=GRID />
            <path class="joins" d=joins />
            <path class="dots" d=each(pattern, "h0") />
            <path class="crosses" d=each(removed, "m-3-3l6 6m0-6l-6 6") />
            <path class="goal" d=each(placed, "m-4-4h8v8h-8z") />
        </svg>
    }
}
