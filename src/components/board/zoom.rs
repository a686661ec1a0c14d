//! A large board enlarged within its frame, which then scrolls.

use crate::components::ui::{Button, Glyph, Icon, Kind};
use crate::state::board_view::{BoardView, Flag};
use crate::state::use_state;
use leptos::{html, prelude::*};
use ninefold_engine::{Cell, CellSet, Size};
use ninefold_text::{Text, t};
use std::time::Duration;

/// So many cells stay in sight beyond those that are followed.
const MARGIN: f64 = 1.4;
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
pub fn subject(view: &BoardView) -> CellSet {
    let with = |flag| view.layout.cells().iter().filter(|&cell| view.cells[cell].flags.contains(flag)).collect();
    let mut flagged = [Flag::Goal, Flag::Pattern, Flag::Area, Flag::Cursor].into_iter().map(with);
    flagged.find(|cells: &CellSet| !cells.is_empty()).unwrap_or_default()
}

/// Scrolls the frame whenever other cells are to be in sight.
pub fn follow(frame: NodeRef<html::Div>, size: Memo<Size>, cells: Memo<CellSet>) {
    Effect::new(move || {
        let (cells, side) = (cells.get(), size.get().side() as f64);
        let scroll = move || {
            let frame = frame.try_get_untracked().flatten()?;
            let along = |line: fn(Cell) -> usize, start: i32, seen: i32, whole: i32| {
                let (lines, pitch) = (cells.iter().map(line), f64::from(whole) / side);
                let wanted = [lines.clone().min()? as f64, lines.max()? as f64 + 1.0];
                Some(first_seen(f64::from(start) / pitch, f64::from(seen) / pitch, wanted) * pitch)
            };
            frame.scroll_to_with_x_and_y(
                along(Cell::column, frame.scroll_left(), frame.client_width(), frame.scroll_width())?,
                along(Cell::row, frame.scroll_top(), frame.client_height(), frame.scroll_height())?,
            );
            Some(())
        };
        if !cells.is_empty() {
            set_timeout(move || _ = scroll(), DELAY);
        }
    });
}

/// Where a window of so many cells starts once it shows a stretch. It stays if it does so already, and is else centred.
fn first_seen(start: f64, length: f64, [from, to]: [f64; 2]) -> f64 {
    let is_in_sight = start <= from - MARGIN && to + MARGIN <= start + length;
    if is_in_sight { start } else { (from + to - length) / 2.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_moves_only_for_a_cell_near_its_edge() {
        let after = |cell: f64| first_seen(4.0, 8.0, [cell, cell + 1.0]);
        assert_eq!([6.0, 9.0, 5.0, 10.0].map(after), [4.0, 4.0, 1.5, 6.5]);
    }
}
