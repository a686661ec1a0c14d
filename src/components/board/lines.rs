//! What is drawn over and around the cells. Lines drawn once across the whole board cannot be clipped by a cell.

use super::figures::{figures, through};
use crate::state::board_view::Arrow;
use leptos::prelude::*;
use ninefold_engine::{Candidate, Layout, Rules, Shape, Size, Stroke};

/// Arrows are drawn on a finer scale than the grid, with a cell so many units wide.
const ARROW_CELL: i32 = 300;
/// The places of a cell's small digits, as `style/marks.css` has them.
struct Places {
    columns: usize,
    /// So many at the start are left to a label.
    skipped: usize,
    /// Across and down: where the first has its centre, and how far apart they are.
    lines: [(i32, i32); 2],
}

const PLACES: Places = Places { columns: 3, skipped: 0, lines: [(58, 92); 2] };
const PLACES_BY_LABELS: Places = Places { columns: 4, skipped: 3, lines: [(58, 61), (68, 82)] };
const LARGE_PLACES: Places = Places { columns: 4, skipped: 0, lines: [(42, 72); 2] };
/// An arrow stops so far short of a candidate's centre.
const CLEARANCE: i32 = 46;

fn view_box(side: i32) -> String {
    format!("0 0 {side} {side}")
}

fn path(drawing: &[Shape], stroke: Stroke) -> String {
    Shape::lines(drawing, stroke).map(through).collect()
}

/// The part of a layout's drawing that lies over the digits.
#[component]
pub fn Lines(layout: Layout) -> impl IntoView {
    view! { <UpperPart side=layout.size().side() drawing=layout.drawing() /> }
}

#[component]
fn UpperPart(side: usize, drawing: Vec<Shape>) -> impl IntoView {
    let lines = |stroke| {
        let class = match stroke {
            Stroke::Faint => "faint",
            Stroke::Dashed => "dashed",
            Stroke::Thin => "thin",
            Stroke::Heavy => "heavy",
        };
        view! { <path class=class d=path(&drawing, stroke) /> }
    };
    let label = |shape: &Shape| {
        let Shape::Label([x, y], text) = shape.clone() else { return None };
        Some(view! { <text x=x.to_string() y=y.to_string()>{text}</text> })
    };
    view! {
        <svg class="lines" viewBox=view_box(side as i32 * Shape::CELL) aria-hidden="true">
            {Stroke::ALL.into_iter().map(lines).collect_view()}
            {drawing.iter().filter_map(label).collect_view()}
            {figures(&drawing, true)}
        </svg>
    }
}

/// The part that lies under the digits, if there is one.
#[component]
pub fn Bands(layout: Layout) -> impl IntoView {
    lower_part(layout.size().side(), &layout.drawing_of_clues())
}

fn lower_part(side: usize, drawing: &[Shape]) -> impl IntoView + use<> {
    let in_frame = |figures| {
        view! { <svg class="bands" viewBox=view_box(side as i32 * Shape::CELL) aria-hidden="true">{figures}</svg> }
    };
    figures(drawing, false).map(in_frame)
}

/// A small grid that shows a rule, or a kind.
#[component]
pub fn RulePicture(rules: Rules) -> impl IntoView {
    let (side, drawing) = (Size::Four.side(), rules.picture());
    view! {
        <span class=if rules.iter().any(|rule| rule.place().is_outside()) { "rule-picture margined" } else { "rule-picture" }>
            {lower_part(side, &drawing)}
            <UpperPart side drawing />
        </span>
    }
}

/// The numbers of the rows and columns. A screen reader hears them in each cell.
#[component]
pub fn Labels(size: usize) -> impl IntoView {
    let numbers = move || (1..=size).map(|number| view! { <span>{number.to_string()}</span> }).collect_view();
    view! {
        <div class="labels of-columns" aria-hidden="true">{numbers()}</div>
        <div class="labels of-rows" aria-hidden="true">{numbers()}</div>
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
    let Places { columns, skipped, lines: [across, down] } = match (layout.size().is_large(), layout.has_labels()) {
        (true, _) => LARGE_PLACES,
        (_, true) => PLACES_BY_LABELS,
        _ => PLACES,
    };
    let centre = |Candidate { cell, digit }| {
        let along = |line: usize, place: usize, (first, pitch): (i32, i32)| {
            line as i32 * ARROW_CELL + first + place as i32 * pitch
        };
        let place = skipped + digit.index();
        (along(cell.column(), place % columns, across), along(cell.row(), place / columns, down))
    };
    let [(x1, y1), (x2, y2)] = arrow.ends.map(centre);
    let length = ((x2 - x1).pow(2) + (y2 - y1).pow(2)).isqrt().max(1);
    let scaled = |to: i32| ((x2 - x1) * to / length, (y2 - y1) * to / length);
    // A slight bow keeps links along one line apart.
    let ((dx, dy), (bow_y, bow_x)) = (scaled(CLEARANCE.min(length / 3)), scaled((length / 7).clamp(40, 130)));
    let (middle_x, middle_y) = ((x1 + x2) / 2 + bow_x, (y1 + y2) / 2 - bow_y);
    format!("M{} {}Q{middle_x} {middle_y} {} {}", x1 + dx, y1 + dy, x2 - dx, y2 - dy)
}
