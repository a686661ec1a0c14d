//! From presses and drags on the board to cells.

use super::{Interaction, cell::CellSignals};
use crate::platform::{dom, gesture::DOUBLE_TAP_MS};
use crate::state::board_view::Press;
use leptos::{ev::PointerEvent, html, prelude::*};
use ninefold_engine::{Candidate, Cell, Shape, Size};

/// A drag takes a cell only within this share of its side from its centre, so that a shaky tap or
/// a diagonal takes no neighbour.
const DRAG_REACH: f64 = 0.38;
const HOLD_MS: f64 = 400.0;

/// The handler of a pointer's going down, moving, going up, and being taken over by the browser.
pub fn follow(size: Memo<Size>, interaction: Option<Interaction>) -> impl Fn(PointerEvent) + Copy {
    let (is_dragging, down_at) = (StoredValue::new(false), StoredValue::new(0.0));
    move |event| {
        let Some(Interaction { cursor, on_press, .. }) = interaction else { return };
        // A second finger is pinching the page.
        if event.pointer_type() == "touch" && !event.is_primary() {
            return is_dragging.set_value(false);
        }
        let is_down = event.type_() == "pointerdown";
        // A finger pans an enlarged board, so its tap counts only once it has not. A longer press adds a cell.
        if event.pointer_type() != "mouse" && dom::is_within(&event, ".zoomed:not(.drawing *)") {
            let was_down = is_dragging.get_value();
            is_dragging.set_value(is_down || (was_down && event.type_() == "pointermove"));
            let tapped =
                cell_at(&event, size.get_untracked(), 0.5).filter(|_| was_down && event.type_() == "pointerup");
            if is_down {
                down_at.set_value(event.time_stamp());
            }
            let press = if event.time_stamp() - down_at.get_value() > HOLD_MS { Press::Toggle } else { Press::Tap };
            return tapped.into_iter().for_each(|cell| on_press.run((cell, press)));
        }
        is_dragging.set_value(event.buttons() == 1 && (is_down || is_dragging.get_value()));
        if !is_dragging.get_value() {
            return;
        }
        let is_adding = event.shift_key() || event.ctrl_key() || event.meta_key();
        match cell_at(&event, size.get_untracked(), if is_down { 0.5 } else { DRAG_REACH }) {
            Some(cell) if is_down => on_press.run((cell, if is_adding { Press::Toggle } else { Press::Tap })),
            Some(cell) if cell != cursor.get_untracked() => on_press.run((cell, Press::Drag)),
            _ => {}
        }
    }
}

/// The handler of `pointerup`, which does not come if the finger has scrolled the page.
pub fn pick_candidate(
    size: Memo<Size>,
    interaction: Option<Interaction>,
    signals: impl Fn(Cell) -> Option<CellSignals> + Copy,
) -> impl Fn(PointerEvent) + Copy {
    let last_tap = StoredValue::new(None);
    move |event| {
        let Some(Interaction { on_candidate: Some(on_candidate), .. }) = interaction else { return };
        let Some(cell) = cell_at(&event, size.get_untracked(), 0.5).filter(|_| event.button() == 0) else {
            return;
        };
        let Some(candidate) =
            signals(cell).and_then(|own| own.digit_near(&event)).map(|digit| Candidate { cell, digit })
        else {
            return;
        };
        let last = last_tap.write_value().replace((candidate, event.time_stamp()));
        if last.is_none_or(|(earlier, time)| earlier != candidate || event.time_stamp() - time > DOUBLE_TAP_MS) {
            on_candidate.run(candidate);
        }
    }
}

/// The handler of the frame's `pointerdown`, and of all that can end a press.
pub fn await_lift(
    size: Memo<Size>,
    grid: NodeRef<html::Div>,
    interaction: Option<Interaction>,
) -> impl Fn(PointerEvent) + Copy {
    let is_pressed = StoredValue::new(false);
    move |event| {
        let Some(Interaction { on_lift: Some(on_lift), .. }) = interaction else { return };
        let is_down = event.type_() == "pointerdown";
        if std::mem::replace(&mut *is_pressed.write_value(), is_down && event.button() == 0) && !is_down {
            let units = f64::from(size.get_untracked().side() as i32 * Shape::CELL);
            let shares = grid.get_untracked().map(|grid| dom::position_in(&grid, &event));
            let point = shares.map(|(across, down)| [across, down].map(|share| (share * units) as i32));
            on_lift.run(point.filter(|_| event.type_() != "pointercancel"));
        }
    }
}

fn cell_at(event: &PointerEvent, size: Size, reach: f64) -> Option<Cell> {
    let (across, down) = dom::pointer_position(event)?;
    let line = |share: f64| {
        let place = share * size.side() as f64;
        ((0.0..1.0).contains(&share) && (place.fract() - 0.5).abs() <= reach).then_some(place as usize)
    };
    size.cell_at(line(down)?, line(across)?)
}
