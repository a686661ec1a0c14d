//! A large board enlarged within its frame, which then scrolls.

use crate::components::ui::{Button, Glyph, Icon, Kind};
use crate::state::board_view::{BoardView, Flag};
use crate::state::use_state;
use leptos::{html, prelude::*};
use ninefold_engine::{Cell, CellSet, Role};
use ninefold_text::{Text, t};
use std::time::Duration;

/// So many cells stay in sight beyond those that are followed.
const MARGIN: f64 = 0.9;
/// About so many cells fit the frame.
const SEEN: f64 = 8.0;
/// The board keeps still until a tap has given its cell the focus.
const DELAY: Duration = Duration::from_millis(80);

#[component]
pub fn ZoomButton() -> impl IntoView {
    let zoom = use_state().zoom;
    view! {
        <Button kind=Kind::Quiet small=true label=t(Text::Zoom) pressed=move || Some(zoom.is_on()) on_press=move || zoom.toggle()>
            {move || view! { <Icon glyph=if zoom.is_on() { Glyph::ZoomOut } else { Glyph::ZoomIn } /> }}
            <span class="word">{t(Text::Zoom)}</span>
        </Button>
    }
}

/// The cells that a view is about: those of its step, or else the cursor.
fn subject(view: &BoardView) -> CellSet {
    let with = |flag| cells_where(view, |cell| view.cells[cell].flags.contains(flag));
    let is_changed = |role: &Option<Role>| matches!(role, Some(Role::Removed | Role::Placed));
    let result = with(Flag::Goal) | cells_where(view, |cell| view.cells[cell].marks.roles.iter().any(is_changed));
    let whole = result | with(Flag::Pattern);
    let fits = |cells: CellSet| {
        [Cell::row, Cell::column].map(|line| stretch(cells, line)).iter().flatten().all(|[from, to]| to - from <= SEEN)
    };
    let step = if fits(whole) || result.is_empty() { whole } else { result };
    [step, with(Flag::Area), with(Flag::Cursor)].into_iter().find(|cells| !cells.is_empty()).unwrap_or_default()
}

fn cells_where(view: &BoardView, is_wanted: impl Fn(Cell) -> bool) -> CellSet {
    view.layout.cells().iter().filter(|&cell| is_wanted(cell)).collect()
}

/// What must be in sight after a change: another subject, or else what was written. Automatic notes change many cells
/// beside the one that a move was in.
fn to_show(before: &BoardView, view: &BoardView) -> CellSet {
    let own = subject(view);
    let written = cells_where(view, |cell| {
        let [then, now] = [before, view].map(|view| &view.cells[cell]);
        then.marks != now.marks || then.colour != now.colour
    });
    let entered = cells_where(view, |cell| before.cells[cell].marks.digit != view.cells[cell].marks.digit);
    match written.len() {
        _ if own != subject(before) || (!(own & written).is_empty() && entered.is_empty()) => own,
        _ if entered.len() == 1 => entered,
        1 => written,
        _ => CellSet::EMPTY,
    }
}

/// Scrolls the frame whenever other cells are to be in sight. There is a view only while the board is enlarged.
pub fn follow(frame: NodeRef<html::Div>, view: impl Fn() -> Option<BoardView> + 'static) {
    Effect::new(move |before: Option<Option<BoardView>>| {
        let view = view()?;
        let cells = before.flatten().map_or_else(|| subject(&view), |before| to_show(&before, &view));
        let side = view.layout.size().side() as f64;
        let scroll = move || {
            let frame = frame.try_get_untracked().flatten()?;
            let board = frame.first_element_child()?;
            let (pitch, labels) = (f64::from(board.client_width()) / side, frame.scroll_width() - board.client_width());
            let along = |line, start: i32, seen: i32| {
                Some(
                    first_seen(f64::from(start) / pitch, f64::from(seen - labels) / pitch, stretch(cells, line)?)
                        * pitch,
                )
            };
            frame.scroll_to_with_x_and_y(
                along(Cell::column, frame.scroll_left(), frame.client_width())?,
                along(Cell::row, frame.scroll_top(), frame.client_height())?,
            );
            Some(())
        };
        if !cells.is_empty() {
            set_timeout(move || _ = scroll(), DELAY);
        }
        Some(view)
    });
}

/// From the start of the cells' first row or column to the end of their last.
fn stretch(cells: CellSet, line: fn(Cell) -> usize) -> Option<[f64; 2]> {
    Some([cells.iter().map(line).min()? as f64, cells.iter().map(line).max()? as f64 + 1.0])
}

/// Where a window of so many cells starts once it shows a stretch. It stays if it does so already. Else it is centred, as
/// nearly as it can be without cutting a number in two.
fn first_seen(start: f64, length: f64, [from, to]: [f64; 2]) -> f64 {
    let is_in_sight = start <= from - MARGIN && to + MARGIN <= start + length;
    if is_in_sight { start } else { ((from + to - length) / 2.0).round() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::{Digit, Grid, Layout, Setup, Size};

    #[test]
    fn the_window_moves_only_for_a_cell_near_its_edge() {
        let after = |cell: f64| first_seen(4.0, 8.0, [cell, cell + 1.0]);
        assert_eq!([5.0, 10.0, 4.0, 11.0].map(after), [4.0, 4.0, 1.0, 8.0]);
    }

    #[test]
    fn a_digit_that_is_written_or_taken_back_comes_into_sight() {
        let (size, mut digits) = (Size::Sixteen, Grid::EMPTY);
        let (setup, cell) = (Setup::new(Layout::new(size), digits), size.cell(200).unwrap());
        let empty = BoardView::new(&digits, &setup);
        digits.set(cell, Digit::new(14));
        let written = BoardView::new(&digits, &setup);
        let shown = [to_show(&empty, &written), to_show(&written, &empty), to_show(&empty, &empty)];
        assert_eq!(shown, [CellSet::of(cell), CellSet::of(cell), CellSet::EMPTY]);
    }
}
