//! What is drawn over and around the cells. Lines drawn once across the whole board cannot be clipped by a cell.

use crate::state::board_view::Arrow;
use leptos::prelude::*;
use ninefold_engine::{Candidate, Layout};
use ninefold_sheet::{Shape, Stroke};
use ninefold_text::{Text, t};

/// Arrows are drawn on a finer scale than the grid, with a cell so many units wide.
const ARROW_CELL: i32 = 300;
/// Across and down: where the first of a cell's three candidates in a line has its centre, and how far apart they
/// are. In a cage they keep clear of its sum, as `style/marks.css` has it.
const CANDIDATES: [(i32, i32); 2] = [(58, 92); 2];
const CAGED_CANDIDATES: [(i32, i32); 2] = [(70, 80), (113, 64)];
/// An arrow stops so far short of a candidate's centre.
const CLEARANCE: i32 = 46;

fn view_box(side: i32) -> String {
    format!("0 0 {side} {side}")
}

#[component]
pub fn Lines(shape: Shape) -> impl IntoView {
    let strokes =
        [(Stroke::Diagonal, "diagonal"), (Stroke::Cage, "cage"), (Stroke::Thin, "thin"), (Stroke::Heavy, "heavy")];
    let path = |(stroke, class): (Stroke, &'static str)| {
        let segments = shape.segments(stroke).into_iter().map(|[x1, y1, x2, y2]| format!("M{x1} {y1}L{x2} {y2}"));
        let path: String = segments.collect();
        view! { <path class=class d=path /> }
    };
    let sum = |(sum, [x, y]): (u32, [i32; 2])| view! { <text x=x.to_string() y=y.to_string()>{sum.to_string()}</text> };
    view! {
        <svg class="lines" viewBox=view_box(shape.size() as i32 * Shape::CELL) aria-hidden="true">
            {strokes.into_iter().map(path).collect_view()}
            {shape.sums().map(sum).collect_view()}
        </svg>
    }
}

/// The names of the rows and columns. A screen reader hears them in each cell.
#[component]
pub fn Labels(size: usize) -> impl IntoView {
    let label = |text: Text| view! { <span>{t(text)}</span> };
    view! {
        <div class="labels of-columns" aria-hidden="true">
            {(1..=size).map(|column| label(Text::ColumnLabel { column: &column })).collect_view()}
        </div>
        <div class="labels of-rows" aria-hidden="true">
            {(1..=size).map(|row| label(Text::RowLabel { row: &row })).collect_view()}
        </div>
    }
}

#[component]
pub fn Arrows(layout: ReadSignal<Layout>, arrows: ReadSignal<Vec<Arrow>>) -> impl IntoView {
    let path = move |arrow: Arrow| {
        view! { <path class=if arrow.is_strong { "strong" } else { "weak" } d=curve(&layout.read(), arrow) /> }
    };
    view! {
        <svg class="links" viewBox=move || view_box(layout.read().size().side() as i32 * ARROW_CELL) aria-hidden="true">
            <marker id="arrow" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4" markerHeight="4" orient="auto">
                <path d="M0 0 6 3 0 6z" />
            </marker>
            <g marker-end="url(#arrow)">{move || arrows.get().into_iter().map(path).collect_view()}</g>
        </svg>
    }
}

fn curve(layout: &Layout, arrow: Arrow) -> String {
    let [across, down] = if layout.has_cages() { CAGED_CANDIDATES } else { CANDIDATES };
    let centre = |Candidate { cell, digit }| {
        let along = |line: usize, place: usize, (first, pitch): (i32, i32)| {
            line as i32 * ARROW_CELL + first + place as i32 * pitch
        };
        (along(cell.column(), digit.index() % 3, across), along(cell.row(), digit.index() / 3, down))
    };
    let [(x1, y1), (x2, y2)] = arrow.ends.map(centre);
    let length = ((x2 - x1).pow(2) + (y2 - y1).pow(2)).isqrt().max(1);
    let scaled = |to: i32| ((x2 - x1) * to / length, (y2 - y1) * to / length);
    // A slight bow keeps links along one line apart.
    let ((dx, dy), (bow_y, bow_x)) = (scaled(CLEARANCE.min(length / 3)), scaled((length / 7).clamp(40, 130)));
    let (middle_x, middle_y) = ((x1 + x2) / 2 + bow_x, (y1 + y2) / 2 - bow_y);
    format!("M{} {}Q{middle_x} {middle_y} {} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy)
}
