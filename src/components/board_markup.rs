//! The insides of a cell, and the links over a board, as markup. Only digits and numbers go in.

use crate::state::cell_view::{BoardView, CellView};
use ninefold_engine::{Candidate, Digit, DigitSet, Link, Role};

pub fn cell(view: &CellView) -> String {
    if let Some(digit) = view.digit {
        return digit.to_string();
    }
    if let Some(digit) = view.candidates.only().filter(|digit| view.roles[digit.index()] == Some(Role::Placed)) {
        return format!(r#"<span class="single">{digit}</span>"#);
    }
    if !view.candidates.is_empty() {
        let slot = |digit: Digit| {
            let class = match view.roles[digit.index()] {
                None => "",
                Some(Role::Pattern) => "on",
                Some(Role::Contrast) => "off",
                Some(Role::Placed) => "placed",
                Some(Role::Removed) => "removed",
            };
            if view.candidates.contains(digit) {
                format!(r#"<i class="{class}">{digit}</i>"#)
            } else {
                "<i></i>".to_owned()
            }
        };
        return format!(r#"<span class="candidates">{}</span>"#, Digit::all().map(slot).collect::<String>());
    }
    let notes = |class: &str, digits: DigitSet| {
        let note = |digit| format!(r#"<i class="n{digit}">{digit}</i>"#);
        let notes: String = digits.iter().map(note).collect();
        if notes.is_empty() { notes } else { format!(r#"<span class="{class} count-{}">{notes}</span>"#, digits.len()) }
    };
    notes("corner", view.corner) + &notes("centre", view.centre)
}

/// A board that never changes, without the cost of 81 signals.
pub fn still(view: &BoardView) -> String {
    let row = |cells: &[CellView]| {
        let cells: String =
            cells.iter().map(|view| format!(r#"<div class="{}">{}</div>"#, view.classes(), cell(view))).collect();
        format!(r#"<div class="row">{cells}</div>"#)
    };
    view.chunks(9).map(row).collect()
}

/// Arrows from candidate to candidate, on a board 2700 units wide.
pub fn links(links: &[Link]) -> String {
    const CLEARANCE: i32 = 46;
    let centre = |Candidate { cell, digit }| {
        let along = |line: usize, slot: usize| (line * 300 + 58 + slot * 92) as i32;
        (along(cell.column(), digit.index() % 3), along(cell.row(), digit.index() / 3))
    };
    let arrow = |link: &Link| {
        let ((x1, y1), (x2, y2)) = (centre(link.from), centre(link.to));
        let length = (((x2 - x1).pow(2) + (y2 - y1).pow(2)) as u32).isqrt().max(1) as i32;
        let scaled = |by: i32| ((x2 - x1) * by / length, (y2 - y1) * by / length);
        // A slight bow keeps links along one line apart.
        let ((dx, dy), (bow_y, bow_x)) = (scaled(CLEARANCE.min(length / 3)), scaled((length / 7).clamp(40, 130)));
        let (class, mid_x, mid_y) =
            (if link.strong { "strong" } else { "weak" }, (x1 + x2) / 2 + bow_x, (y1 + y2) / 2 - bow_y);
        format!(
            r#"<path class="{class}" d="M{} {}Q{mid_x} {mid_y} {} {}" marker-end="url(#arrow)"/>"#,
            x1 + dx,
            y1 + dy,
            x2 - dx,
            y2 - dy
        )
    };
    if links.is_empty() {
        return String::new();
    }
    const HEAD: &str = r#"<marker id="arrow" viewBox="0 0 6 6" refX="5" refY="3" markerWidth="4" markerHeight="4" orient="auto"><path d="M0 0 6 3 0 6z"/></marker>"#;
    format!(r#"<svg viewBox="0 0 2700 2700">{HEAD}{}</svg>"#, links.iter().map(arrow).collect::<String>())
}
