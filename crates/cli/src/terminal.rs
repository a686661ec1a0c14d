//! What a person at a terminal gets, where a pipe or a file gets one line for each grid.

use ninefold_engine::text::{self, Format};
use ninefold_engine::{Grid, Layout};
use std::io::{self, IsTerminal};

pub fn is_watched() -> bool {
    io::stdout().is_terminal()
}

/// How puzzles are written if no format is asked for.
pub fn usual_format() -> Format {
    if is_watched() { Format::Boxed } else { Format::Line }
}

/// The digits in their boxes, which a jigsaw has not.
pub fn grid(layout: &Layout, digits: &Grid) -> String {
    if layout.has_boxes() { text::boxed(digits, layout.size()) } else { text::rows(digits, layout.size()) }
}
