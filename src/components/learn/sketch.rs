use crate::state::learn::sketch::Sketch;
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Technique};

/// The drawing has ten units to a cell.
const GRID: &str = "M0 0h90v90H0zM30 0v90M60 0v90M0 30h90M0 60h90";

fn centre(cell: Cell) -> String {
    format!("{} {}", cell.column() * 10 + 5, cell.row() * 10 + 5)
}

/// The shape of a technique, without digits.
#[component]
pub fn TechniqueSketch(technique: Technique) -> impl IntoView {
    let Sketch { area, pattern, removed, placed, links } = Sketch::of(technique).unwrap_or_default();
    let each =
        |cells: CellSet, shape: &str| cells.iter().map(|cell| format!("M{}{shape}", centre(cell))).collect::<String>();
    let links: String = links.into_iter().map(|[from, to]| format!("M{}L{}", centre(from), centre(to))).collect();
    view! {
        <svg class="sketch" viewBox="-1 -1 92 92" aria-hidden="true">
            <path class="area" d=each(area, "m-5-5h10v10h-10z") />
            <path class="grid" d=GRID />
            <path class="joins" d=links />
            <path class="dots" d=each(pattern, "h0") />
            <path class="crosses" d=each(removed, "m-3-3l6 6m0-6l-6 6") />
            <path class="goal" d=each(placed, "m-4-4h8v8h-8z") />
        </svg>
    }
}
